import { REFERENCE } from "../analyse/stand-in";
import { type FilterProgram, Noise } from "../emit/filter/program";
import { REGIMES } from "../graph/node";
import type { Random } from "../random/random";
import type { Breeder } from "./breeder";
import { type Brood, type NoiseSource, placeOfGreatest } from "./brood";
import { type FilterPath, scatterOf, widthOfStates } from "./guide";
import { MIRRORED } from "./sizes";

/** With no guide: how often a date's reference is moved to the mean of trial children, and of how many parents. */
const SCOUT = { rounds: 4, parents: 8 };
/** Steps of the golden ratio spread the mixture's parts evenly over any stride of children. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Draws the children's states from the stand-in about a guide's paths or, with none, about trial children. */
export class Drawing implements Breeder, NoiseSource {
  readonly expected = Float64Array.of(1);
  private readonly noise: Float64Array;
  private readonly reference: Float64Array;
  private readonly centre: Float64Array;
  private readonly width: number;
  private random!: Random;
  private part = 0;
  private isMirror = false;

  constructor(
    private readonly program: FilterProgram,
    private readonly brood: Brood,
    private readonly paths: FilterPath[],
  ) {
    const { arrays } = brood.machine;
    this.noise = arrays.noise.subarray(0, program.code.layout.series.noise);
    this.reference = arrays[REFERENCE];
    this.width = widthOfStates(program);
    this.centre = this.reference.map((_, i) =>
      paths.reduce((total, { states }) => total + states[i] / paths.length, 0),
    );
    if (program.defence.learnt > 0) arrays.scatter.set(scatterOf(program, paths, this.centre));
    brood.logLengths[0] = -Math.log(MIRRORED);
  }

  begin(): void {
    const { arrays, kernels } = this.brood.machine;
    arrays.potentials.fill(0);
    arrays.lookAhead.fill(0);
    arrays.share[0] = 1 / this.paths.length;
    for (const { states, regimes } of this.paths) {
      this.reference.set(states);
      arrays[REGIMES].set(regimes);
      kernels.gather();
    }
    this.reference.set(this.centre);
    if (this.paths.length > 0) kernels.lookBack();
    if (!arrays.lookAhead.every(Number.isFinite)) arrays.lookAhead.fill(0);
  }

  breed(t: number, random: Random): void {
    this.random = random;
    if (this.paths.length === 0) this.scout(t);
    this.part = random.uniform();
    this.brood.breed(1, this);
  }

  next(): void {
    const { noise, random } = this;
    if (this.isMirror) {
      for (let i = Noise.variates; i < noise.length; i++) noise[i] = -noise[i];
    } else {
      const { guided, learnt, wide, df } = this.program.defence;
      const part = (this.part = (this.part + GOLDEN) % 1);
      const isHeavy = part < wide + learnt + guided;
      const scale = isHeavy ? Math.sqrt(df / 2 / random.gamma(df / 2)) : 1;
      noise[Noise.isWide] = Number(part < wide);
      noise[Noise.isLearnt] = Number(part < wide + learnt);
      for (let i = Noise.variates; i < noise.length; i++) noise[i] = scale * random.normal();
    }
    this.isMirror = !this.isMirror;
  }

  private scout(t: number): void {
    const { brood, reference, width } = this;
    const { logWeights, children } = brood;
    const best = placeOfGreatest(brood.parentLogWeights, brood.parentCount);
    const to = Math.min(brood.parentCount, best + SCOUT.parents);
    reference.copyWithin(t * width, (t - 1) * width, t * width);
    for (let round = 0; round < SCOUT.rounds; round++) {
      brood.enterDate(t);
      this.part = this.random.uniform();
      brood.breed(1, this, Math.max(0, to - SCOUT.parents), to);
      const top = logWeights[placeOfGreatest(logWeights, brood.size)];
      if (top === -Infinity) continue;
      for (const { column, place } of this.program.values) {
        let [total, sum] = [0, 0];
        for (let child = 0; child < brood.size; child++) {
          const weight = Math.exp(logWeights[child] - top);
          total += weight;
          if (weight > 0) sum += weight * children[child * brood.width + place];
        }
        reference[t * width + column] = sum / total;
      }
    }
    brood.enterDate(t);
  }
}
