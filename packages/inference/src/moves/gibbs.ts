import type { Program } from "../emit/program";
import type { Machine } from "../kernel/instantiate";
import type { Random } from "../random/random";
import { ConjugateBatch } from "./conjugate";

/** The part of a sweep that needs no tuning: one joint draw of the states, then the conjugate blocks. */
export class Gibbs {
  private readonly batches: ConjugateBatch[];

  constructor(
    private readonly machine: Machine,
    program: Program,
  ) {
    this.batches = program.batches.map((blocks, i) => new ConjugateBatch(machine, blocks, i));
  }

  /** Returns false if a draw lost too many digits; the params it would have changed then stay. */
  step(random: Random): boolean {
    const { arrays, kernels } = this.machine;
    random.fillNormal(arrays.noise);
    kernels.drawStates();
    if (arrays.imprecise[0] !== 0) return false;
    let sound = true;
    for (const batch of this.batches) sound = batch.step(random) && sound;
    return sound;
  }
}
