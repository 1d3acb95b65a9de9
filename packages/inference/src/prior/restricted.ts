import { interpreter } from "../graph/interpret";
import type { Constraint } from "../lower/constraints";
import type { JointPrior } from "../lower/joint-prior";
import type { Random } from "../random/random";
import { priorSampler } from "./draw";

/** Draws from the priors, and says which parts of the `require`s the draw breaks. */
export function restrictedSampler({
  priors,
  constraints,
}: JointPrior): (random: Random) => { params: number[]; broken: Constraint[] } {
  const draw = priorSampler(priors);
  const required = constraints.filter(({ kind }) => kind === "require");
  const evaluate = interpreter(required.map(({ condition }) => condition));
  return (random) => {
    const params = draw(random);
    const met = evaluate(({ index }) => params[index]);
    return { params, broken: required.filter((_, i) => !met[i]) };
  };
}
