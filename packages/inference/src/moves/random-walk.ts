import { multiplyLower } from "../numerics/dense";
import type { Random } from "../random/random";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

/** Random-walk Metropolis with a normal proposal (Roberts, Gelman and Gilks 1997). */
export class RandomWalk implements TunedMove {
  private readonly root: Float64Array;
  private readonly jump: Float64Array;

  constructor(
    private readonly target: Target,
    private readonly tuning: Tuning,
    private readonly random: Random,
  ) {
    this.root = Float64Array.from(tuning.root);
    this.jump = new Float64Array(tuning.coordinates.length);
  }

  step(): Outcome {
    const { target, jump, random } = this;
    const { coordinates, step } = this.tuning;
    target.locate();
    const current = target.logDensity();

    random.fillNormal(jump);
    multiplyLower(this.root, jump, jump, jump.length);
    for (let i = 0; i < jump.length; i++) target.point[coordinates[i]] += step * jump[i];
    const ratio = Math.exp(target.logDensity() - current);
    const { allowed } = target;
    const acceptance = allowed && ratio > 0 ? Math.min(1, ratio) : 0;
    if (random.uniform() >= acceptance) target.goBack();
    return { acceptance, allowed, diverged: false };
  }
}
