import { interpreter } from "../graph/interpret";
import { PARAMS } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import type { Constraint } from "../lower/constraints";
import type { JointPrior, Prior } from "../lower/joint-prior";
import { argumentsOf } from "../lower/laws";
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

/** The priors of the params that a `require` reads, and of those that their priors read. */
export function decidingPriors({ priors, constraints }: JointPrior): Prior[] {
  const conditions = constraints.flatMap(({ kind, condition }) =>
    kind === "require" ? [condition] : [],
  );
  const read = new Set(loadsOf(conditions, PARAMS));
  const deciding: Prior[] = [];
  for (const prior of priors.toReversed()) {
    if (!prior.cells.some((cell) => read.has(cell))) continue;
    deciding.unshift(prior);
    for (const cell of loadsOf(argumentsOf(prior.law), PARAMS)) read.add(cell);
  }
  return deciding;
}
