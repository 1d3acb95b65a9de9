import { greatest } from "../collections";
import type { Program } from "../emit/program";
import { Mirrors } from "../modes/mirrors";
import type { Ellipsoid } from "../modes/mode";
import { dot } from "../numerics/dense";
import { Whitening } from "../numerics/whitening";
import { type Guide, guideSetter } from "../paths/guide";
import type { Random } from "../random/random";
import { Hamiltonian } from "./hamiltonian";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

/** The surroundings of one mode. */
export interface Region extends Ellipsoid {
  /** What a pilot chain learnt there. Without it, the rest of the sweep moves the chain within the region. */
  tuning?: Tuning;
  guide?: Guide;
}

export type TunedRegion = Region & { tuning: Tuning };

/** For each other region, and in all. */
const JUMPS = { exact: { each: 1, most: 3 }, transport: { each: 16, most: 32 } };
/** Jumps from one point mostly fail together, so under transport their number follows a trajectory's steps. */
const JUMPS_FOR_A_STEP = 0.5;
/** Heavy tails keep a far region from claiming the outskirts of a near one. */
const DEGREES_OF_FREEDOM = 7;

function jumpsAmong(regions: Region[], { transport }: Program): number {
  const { each, most } = transport ? JUMPS.transport : JUMPS.exact;
  const steps = greatest(regions.map(({ tuning }) => (tuning ? tuning.duration / tuning.step : 0)));
  const worthwhile = Math.min(each, Math.max(1, Math.floor(JUMPS_FOR_A_STEP * steps)));
  return Math.min(most, worthwhile * (regions.length - 1));
}

const NO_MOVE: Outcome = { acceptance: 1, allowed: true, diverged: false };

/**
 * Samples a posterior with several modes (Pompe, Holmes and Łatuszyński 2020). The point gets a
 * region and a labelling, drawn by the regions' densities there, and the pair is then moved: by that
 * region's own Hamiltonian move, and by jumps to the same whitened radius in another region.
 */
export class BetweenModes implements TunedMove {
  /** How many steps have ended in each region. */
  readonly visits: number[];
  private readonly whitenings: Whitening[];
  private readonly moves: (Hamiltonian | undefined)[];
  private readonly guides: ((() => void) | undefined)[];
  private readonly mirrors: Mirrors;
  /** For each region, the relabelling that makes it most like the first. */
  private readonly alignments: number[];
  private readonly shares: Float64Array;
  private readonly jumps: number;

  constructor(
    private readonly target: Target,
    program: Program,
    regions: Region[],
    private readonly random: Random,
    /** Of a step's jumps being tried. */
    private readonly chance = 1,
  ) {
    this.visits = regions.map(() => 0);
    this.whitenings = regions.map(
      ({ centre, root, tuning }) => new Whitening(centre, root, tuning),
    );
    this.moves = regions.map(({ tuning }) => tuning && new Hamiltonian(target, tuning, random));
    this.guides = regions.map(({ guide }) => guide && guideSetter(target.machine, program, guide));
    this.mirrors = new Mirrors(target, program);
    this.shares = new Float64Array(regions.length * this.mirrors.count);
    this.jumps = jumpsAmong(regions, program);
    target.locate();
    this.alignments = regions.map(({ centre }) => {
      target.constrain(centre);
      return this.mirrors.nearest(this.whitenings[0]).place;
    });
    target.goBack();
  }

  step(): Outcome {
    const { target, random, visits, mirrors, alignments } = this;
    target.unconstrain();
    const drawn = random.category(this.sharesAtPoint()) || 0;
    const [region, image] = [drawn % visits.length, Math.floor(drawn / visits.length)];
    mirrors.reflect(image);
    this.guides[region]?.();
    const outcome = this.moves[region]?.step(() => Math.log(this.sharesAtPoint()[region]));
    const reached = this.jumps > 0 && random.uniform() < this.chance ? this.jump(region) : region;
    visits[reached]++;
    // The rest of a sweep is tuned to the chain's own labels, so they are given back.
    if (reached !== region) {
      mirrors.reflect(alignments[reached]);
      mirrors.reflect(mirrors.inverseOf(alignments[region]));
    }
    mirrors.reflect(mirrors.inverseOf(image));
    return outcome ?? NO_MOVE;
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
