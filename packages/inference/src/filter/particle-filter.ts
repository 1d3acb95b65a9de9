import { type FilterProgram, Head } from "../emit/filter/program";
import type { Random } from "../random/random";
import { Ancestry } from "./ancestry";
import type { Breeder } from "./breeder";
import { Brood, placeOfGreatest } from "./brood";
import { Drawing } from "./drawing";
import { type FilterPath, labellingShares } from "./guide";
import { Lattice } from "./lattice";
import { Merging } from "./merging";
import { Pruning } from "./pruning";
import { countHistories, isDrawn, isExact, mostParticles } from "./sizes";

/** Plain data. It changes the estimate's variance and its cost, never its mean. */
export interface FilterTuning {
  particles: number;
  /** Paths like those of the posterior. With none, each date is searched afresh, which is slower and noisier. */
  guide?: FilterPath[];
  /** Whether a run remembers enough for `drawPath`. */
  keepsPaths?: boolean;
}

/** Added to the guide's share of each labelling, as other params may read the regimes otherwise. */
const DOUBT = 0.2;

function makeBreeder(program: FilterProgram, brood: Brood, guide: FilterPath[]): Breeder {
  if (program.lattice) return new Lattice(program, brood, guide);
  if (isDrawn(program)) return new Drawing(program, brood, guide);
  return { expected: Float64Array.of(1), begin: () => {}, breed: () => brood.breed(1) };
}

/** An unbiased estimate of the density of the data given the params, for any model. */
export class ParticleFilter {
  /** Of the last run: whether chance had a part in it, and about how far rounding may have moved it. */
  wasRandom = false;
  rounding = 0;
  readonly brood: Brood;
  private readonly breeder: Breeder;
  private readonly pruning: Pruning;
  private readonly merging?: Merging;
  private readonly ancestry?: Ancestry;
  private readonly shares: Float64Array;
  private readonly looksAhead: boolean;

  constructor(
    private readonly program: FilterProgram,
    { particles, guide = [], keepsPaths }: FilterTuning,
  ) {
    const capacity = isExact(program) ? countHistories(program) : particles;
    this.brood = new Brood(program, Math.min(capacity, mostParticles(program)));
    this.breeder = makeBreeder(program, this.brood, guide);
    this.pruning = new Pruning(this.brood);
    this.shares = labellingShares(program, guide);
    this.looksAhead = isDrawn(program) && guide.length > 0;
    if (keepsPaths) this.ancestry = new Ancestry(program, this.brood);
    if (program.isDiscrete && isExact(program)) this.merging = new Merging(program, this.brood);
  }

  /**
   * The log of the estimate; minus infinity if no particle lasts. `watch` is called after each date,
   * when the brood's parents stand for the law of the states given the data so far.
   */
  logLikelihood(params: ArrayLike<number>, random: Random, watch?: (t: number) => void): number {
    const { brood, breeder, pruning } = this;
    const { dates, values } = this.program;
    this.wasRandom = values.length > 0;
    this.rounding = 0;
    brood.begin(params);
    breeder.begin();
    let total = 0;
    for (let t = dates.from; t < dates.to; t++) {
      brood.enterDate(t);
      breeder.breed(t, random);
      this.merging?.merge(this.ancestry && random);
      total += pruning.weigh();
      if (total === -Infinity) return total;
      this.expect(t);
      if (pruning.prune(random, this.looksAhead)) this.wasRandom = true;
      const heaviest = placeOfGreatest(brood.parentLogWeights, brood.parentCount);
      this.rounding += brood.parents[heaviest * brood.width + Head.rounding];
      this.ancestry?.record(t, pruning.chosen);
      watch?.(t);
    }
    // The last pruning counts too, so that the estimate and a path that is drawn belong together.
    let kept = 0;
    for (let i = 0; i < brood.parentCount; i++) kept += Math.exp(brood.parentLogWeights[i]);
    return total + Math.log(kept);
  }

  /** A path of the regimes and of the program's `values`, from the last run, which must have had a finite result. */
  drawPath(random: Random, { loose = false } = {}): FilterPath {
    return this.ancestry!.draw(random, loose);
  }

  private expect(t: number): void {
    const { labellings, strata } = this.brood;
    const { expected } = this.pruning;
    for (let candidate = 0, stratum = 0; stratum < strata; candidate++) {
      for (let k = 0; k < labellings; k++) {
        expected[stratum++] = Math.sqrt(
          this.breeder.expected[candidate] * (DOUBT + this.shares[t * labellings + k]),
        );
      }
    }
  }
}
