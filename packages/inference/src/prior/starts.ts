import { ModelError } from "@tenor/dsl";
import { unique } from "../collections";
import { add, less, min, not, select, subtract, sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { isNode, type Scalar } from "../graph/node";
import { logDensityAtDate } from "../lower/factor";
import type { JointPrior } from "../lower/joint-prior";
import type { Random } from "../random/random";
import { priorSampler } from "./draw";

const PLAIN_DRAWS = 30;
const MOST_TRIES = 12_000;
/** The search starts again after this many tries that bring it no nearer. */
const PATIENCE = 600;

/** How far a condition is from holding: 0 where it does. */
export function shortfall(condition: Scalar): Scalar {
  if (!isNode(condition)) return not(condition);
  const { op, args } = condition;
  if (op === "or") return min(shortfall(args[0]), shortfall(args[1]));
  if (op === "and") return add(shortfall(args[0]), shortfall(args[1]));
  const gap = op === "less" || op === "lessEqual" ? add(subtract(args[0], args[1]), 1e-9) : 1;
  return select(condition, 0, gap);
}

/**
 * Gives params that meet the constraints: a draw from the prior where they keep much of it, and
 * otherwise the end of a random search down their shortfall, with steps the size of the prior.
 */
export function startingParams({ priors, constraints }: JointPrior): (random: Random) => number[] {
  const draw = priorSampler(priors);
  const required = constraints.filter(({ kind }) => kind === "require");
  const shortfalls = interpreter(required.map(({ condition }) => shortfall(condition)));
  const support = interpreter([
    sum(priors.flatMap(({ factors }) => factors.map(logDensityAtDate))),
    ...constraints.filter(({ kind }) => kind !== "require").map(({ condition }) => condition),
    // Where its alpha is 1, a cell of a simplex is not in the density.
    ...priors.flatMap(({ law }) =>
      law.kind === "dirichlet" ? law.value.map((cell) => not(less(cell, 0))) : [],
    ),
  ]);
  const distance = (params: number[]): number => {
    const total = shortfalls(({ index }) => params[index]).reduce((a, b) => a + b, 0);
    return Number.isNaN(total) ? Infinity : total;
  };
  const isPossible = (params: number[]): boolean => {
    const [logDensity, ...conditions] = support(({ index }) => params[index]);
    return Number.isFinite(logDensity) && conditions.every(Boolean);
  };

  function neighbour(params: number[], random: Random): number[] {
    const [from, to] = [draw(random), draw(random)];
    const size = Math.exp(2 - 7 * random.uniform());
    const share = Math.max(random.uniform() ** 2, 1 / priors.length);
    const moved = [...params];
    for (const { cells } of priors.filter(() => random.uniform() < share)) {
      for (const { index } of cells) moved[index] += size * (to[index] - from[index]);
    }
    return moved;
  }

  return (random) => {
    let [params, gap, idle] = [draw(random), Infinity, 0];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const afresh = tries < PLAIN_DRAWS || ++idle > PATIENCE;
      if (idle > PATIENCE) [gap, idle] = [Infinity, 0];
      const candidate = afresh ? draw(random) : neighbour(params, random);
      const nearness = distance(candidate);
      if (nearness >= gap || !(afresh || isPossible(candidate))) continue;
      if (nearness < 0.99 * gap) idle = 0;
      [params, gap] = [candidate, nearness];
      if (gap === 0) return params;
    }
    const spans = unique(required.map(({ span }) => span));
    const message = `no params were found that meet this condition${spans.length > 1 ? " and the others" : ""}`;
    const hint = "the conditions may exclude each other, or all that the priors allow";
    throw new ModelError(spans.map((span) => ({ span, message, hint })));
  };
}
