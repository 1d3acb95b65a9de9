import { WEIGHTS } from "../analyse/conditional";
import { Drawn, type Program } from "../emit/program";
import type { Machine } from "../kernel/instantiate";
import type { Random } from "../random/random";
import { ConjugateBatch } from "./conjugate";

/** The draws that need no tuning. Each returns false if it lost too many digits to be made. */
export class Gibbs {
  private readonly batches: ConjugateBatch[];

  constructor(
    private readonly machine: Machine,
    program: Program,
  ) {
    this.batches = program.batches.map((blocks, i) => new ConjugateBatch(machine, blocks, i));
  }

  /** The linear states, then the conjugate blocks. */
  step(random: Random): boolean {
    return this.drawStates(random) && this.drawParams(random);
  }

  drawStates(random: Random): boolean {
    const { arrays, kernels } = this.machine;
    random.fillNormal(arrays.noise);
    kernels.drawStates();
    return arrays.drawn[Drawn.impreciseDates] === 0;
  }

  drawParams(random: Random): boolean {
    let sound = true;
    for (const batch of this.batches) sound = batch.step(random) && sound;
    return sound;
  }

  get logVolume(): number {
    return this.batches.reduce((total, batch) => total + batch.logVolume, 0);
  }

  /** The roots of the gamma precisions by which Student-t errors are normal (Geweke 1993). */
  drawWeights(random: Random): void {
    const { gammas, [WEIGHTS]: weights } = this.machine.arrays;
    this.machine.kernels.weightLaws();
    for (let i = 0; i < weights.length; i++) {
      const shape = gammas[2 * i];
      weights[i] = shape > 0 ? Math.sqrt(random.gamma(shape) / gammas[2 * i + 1]) : 1;
    }
  }
}
