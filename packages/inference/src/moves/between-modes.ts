import type { Program } from "../emit/program";
import { Mirrors } from "../modes/mirrors";
import { type Ellipsoid, Whitening } from "../modes/mode";
import { dot } from "../numerics/dense";
import { type Guide, guideSetter } from "../paths/guide";
import type { Random } from "../random/random";
import { Hamiltonian } from "./hamiltonian";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

/** The surroundings of one mode, with the tuning that a pilot chain learnt there. */
export interface Region extends Ellipsoid {
  tuning: Tuning;
  guide?: Guide;
}

/** A jump costs a third of a leapfrog step, and trajectories under transport have many of those. */
const JUMPS = { exact: { each: 1, most: 3 }, transport: { each: 16, most: 32 } };
/** Heavy tails keep a far region from claiming the outskirts of a near one. */
const DEGREES_OF_FREEDOM = 7;

/**
 * Samples a posterior with several modes (Pompe, Holmes and Łatuszyński 2020). The point gets a
 * region and a labelling, drawn by the regions' densities there, and the pair is then moved: by that
 * region's own Hamiltonian move, and by jumps to the same whitened radius in another region.
 */
export class BetweenModes implements TunedMove {
  /** How many steps have ended in each region. */
  readonly visits: number[];
  private readonly whitenings: Whitening[];
  private readonly moves: Hamiltonian[];
  private readonly guides: ((() => void) | undefined)[];
  private readonly mirrors: Mirrors;
  private readonly shares: Float64Array;
  private readonly jumps: number;

  constructor(
    private readonly target: Target,
    program: Program,
    regions: Region[],
    private readonly random: Random,
  ) {
    this.visits = regions.map(() => 0);
    this.whitenings = regions.map(
      ({ centre, root, tuning }) => new Whitening(centre, root, tuning),
    );
    this.moves = regions.map(({ tuning }) => new Hamiltonian(target, tuning, random));
    this.guides = regions.map(({ guide }) => guide && guideSetter(target.machine, program, guide));
    this.mirrors = new Mirrors(target, program);
    this.shares = new Float64Array(regions.length * this.mirrors.count);
    const { each, most } = program.transport ? JUMPS.transport : JUMPS.exact;
    this.jumps = Math.min(most, each * (regions.length - 1));
  }

  step(): Outcome {
    const { target, random, visits } = this;
    target.unconstrain();
    const drawn = random.category(this.sharesAtPoint()) || 0;
    const region = drawn % visits.length;
    this.mirrors.reflect(Math.floor(drawn / visits.length));
    this.guides[region]?.();
    const outcome = this.moves[region].step(() => Math.log(this.sharesAtPoint()[region]));
    visits[this.jumps > 0 ? this.jump(region) : region]++;
    // The rest of a sweep does not treat the labels alike, so it must not see them folded.
    this.mirrors.reflect(Math.floor(this.mirrors.count * random.uniform()));
    return outcome;
  }

  /** Every other jump also draws a new direction, and every fourth new standardised states. */
  private jump(start: number): number {
    const { target, random, whitenings } = this;
    const { standardised } = target;
    const weigh = (region: number, offset: Float64Array): number => {
      this.guides[region]?.();
      whitenings[region].restore(offset, target.point);
      const logDensity = target.logDensityAt(target.point) + dot(standardised, standardised) / 2;
      return (
        logDensity +
        Math.log(this.sharesAtPoint()[region]) +
        whitenings[region].logVolume +
        whitenings[region].logStretch
      );
    };
    target.locate();
    const here = { region: start, offset: target.point.slice(), states: standardised.slice() };
    whitenings[start].whiten(target.point, here.offset);
    let [current, hasMoved] = [weigh(start, here.offset), false];
    const offset = here.offset.slice();
    for (let i = 0; i < this.jumps; i++) {
      const others = whitenings.length - 1;
      const region = (here.region + 1 + Math.floor(others * random.uniform())) % (others + 1);
      offset.set(here.offset);
      standardised.set(here.states);
      if (i % 2 === 1) this.turn(offset);
      if (i % 4 === 3) random.fillNormal(standardised);
      const proposed = weigh(region, offset);
      if (!(Math.log(random.uniform()) < proposed - current)) continue;
      [here.region, current, hasMoved] = [region, proposed, true];
      here.offset.set(offset);
      here.states.set(standardised);
    }
    standardised.set(here.states);
    if (hasMoved) {
      weigh(here.region, here.offset);
      target.settle?.(random);
    } else {
      this.guides[start]?.();
      target.goBack();
    }
    return here.region;
  }

  private turn(offset: Float64Array): void {
    const squaredRadius = dot(offset, offset);
    this.random.fillNormal(offset);
    const scale = Math.sqrt(squaredRadius / dot(offset, offset));
    for (let i = 0; i < offset.length; i++) offset[i] *= scale;
  }

  /** The share of the point that each region has under each labelling, by Student-t densities. */
  private sharesAtPoint(): Float64Array {
    const { shares, target, whitenings } = this;
    const exponent = (DEGREES_OF_FREEDOM + target.point.length) / 2;
    let at = 0;
    for (const point of this.mirrors.imagesOfPoint()) {
      for (const whitening of whitenings) {
        const distance = whitening.squaredDistance(point);
        shares[at++] = -exponent * Math.log1p(distance / DEGREES_OF_FREEDOM) - whitening.logVolume;
      }
    }
    const top = shares.reduce((a, b) => Math.max(a, b));
    let total = 0;
    for (let i = 0; i < shares.length; i++) total += shares[i] = Math.exp(shares[i] - top);
    for (let i = 0; i < shares.length; i++) shares[i] /= total;
    return shares;
  }
}
