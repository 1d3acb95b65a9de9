import { type Ellipsoid, Whitening } from "../modes/mode";
import type { Random } from "../random/random";
import { Hamiltonian } from "./hamiltonian";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

/** The surroundings of one mode, with the tuning that a pilot chain learnt there. */
export interface Region extends Ellipsoid {
  tuning: Tuning;
}

const JUMPS = 3;
/** Heavy tails keep a far region from claiming the outskirts of a near one. */
const DEGREES_OF_FREEDOM = 7;

/**
 * Samples a posterior with several modes (Pompe, Holmes and Łatuszyński 2020). The point gets a
 * region, drawn by the regions' densities there, and the pair is then moved: by that region's own
 * Hamiltonian move, and by jumps to the same whitened place in another region.
 */
export class BetweenModes implements TunedMove {
  /** How many steps have ended in each region. */
  readonly visits: number[];
  private readonly whitenings: Whitening[];
  private readonly moves: Hamiltonian[];
  private readonly shares: Float64Array;
  private readonly offset: Float64Array;
  private readonly before: Float64Array;

  constructor(
    private readonly target: Target,
    regions: Region[],
    private readonly random: Random,
  ) {
    this.visits = regions.map(() => 0);
    this.whitenings = regions.map(({ centre, root }) => new Whitening(centre, root));
    this.moves = regions.map(({ tuning }) => new Hamiltonian(target, tuning, random));
    this.shares = new Float64Array(regions.length);
    this.offset = target.point.slice();
    this.before = target.params.slice();
  }

  step(): Outcome {
    const { target, random } = this;
    target.locate();
    let region = random.category(this.sharesAtPoint()) || 0;
    const share = this.shares[region];
    this.before.set(target.params);
    const outcome = this.moves[region].step();
    target.locate();
    if (!(random.uniform() * share < this.sharesAtPoint()[region])) target.params.set(this.before);
    region = this.jump(region);
    this.visits[region]++;
    return outcome;
  }

  private jump(from: number): number {
    const { target, random, whitenings, offset } = this;
    const logWeight = (region: number): number =>
      target.logDensityAt(target.point) +
      Math.log(this.sharesAtPoint()[region]) +
      whitenings[region].logVolume;
    this.before.set(target.params);
    target.locate();
    whitenings[from].whiten(target.point, offset);
    let current = logWeight(from);
    for (let i = 0; i < JUMPS && i < whitenings.length - 1; i++) {
      const to =
        (from + 1 + Math.floor((whitenings.length - 1) * random.uniform())) % whitenings.length;
      whitenings[to].restore(offset, target.point);
      const proposed = logWeight(to);
      if (Math.log(random.uniform()) < proposed - current) {
        [from, current] = [to, proposed];
        this.before.set(target.params);
      }
    }
    target.params.set(this.before);
    return from;
  }

  /** Each region's share of the point, by Student-t densities. */
  private sharesAtPoint(): Float64Array {
    const { shares, target } = this;
    const exponent = (DEGREES_OF_FREEDOM + target.point.length) / 2;
    this.whitenings.forEach((whitening, i) => {
      const distance = whitening.squaredDistance(target.point);
      shares[i] = -exponent * Math.log1p(distance / DEGREES_OF_FREEDOM) - whitening.logVolume;
    });
    const top = Math.max(...shares);
    let total = 0;
    for (let i = 0; i < shares.length; i++) total += shares[i] = Math.exp(shares[i] - top);
    for (let i = 0; i < shares.length; i++) shares[i] /= total;
    return shares;
  }
}
