import { ModelError, type Regime } from "@tenor/dsl";
import { range } from "../collections";
import { and, negate, sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { type Matrix, matrixOf, times, type Vector } from "../graph/matrix";
import { inverse } from "../graph/matrix-functions";
import { type Node, PARAMS, type Scalar } from "../graph/node";
import { lagged } from "../kernel/kernel";
import { holds } from "./cases";
import type { CategoricalFactor } from "./factor";

/** The stationary distribution p of a transition matrix P, which solves (I - P' + 11') p = 1. */
export function stationaryLabels(transition: Matrix): Vector {
  const size = transition.length;
  const system = matrixOf(size, size, (i, j) =>
    sum([Number(i === j) + 1, negate(transition[j][i])]),
  );
  return times(
    inverse(system),
    transition.map(() => 1),
  );
}

export function firstLabels({ start, transition }: Regime<Scalar>): Vector {
  return start === "stationary" ? stationaryLabels(transition) : start;
}

/** The factor of a chain's first date, and one for each row of its transition matrix. */
export function markovFactors(
  regime: Regime<Scalar>,
  now: Node,
): { start: CategoricalFactor; rows: CategoricalFactor[] } {
  const { name, span } = regime;
  const factor = (
    role: "start" | "transition",
    given: Scalar,
    probabilities: Vector,
  ): CategoricalFactor => ({
    kind: "categorical",
    role,
    name,
    span,
    outcomes: probabilities.map((probability, k) => ({
      when: and(given, holds(now, k + 1)),
      probability,
    })),
  });
  return {
    start: factor("start", 1, firstLabels(regime)),
    rows: regime.transition.map((row, j) =>
      factor("transition", holds(lagged(now, 1), j + 1), row),
    ),
  };
}

/** Refuses a chain whose probabilities do not sum to 1 at some params, with made-up data and states. */
export function checkRowSums(
  { name, span, transition, start }: Regime<Scalar>,
  draws: number[][],
): void {
  const sums = interpreter([...transition, ...(start === "stationary" ? [] : [start])].map(sum));
  for (const i of range(draws.length)) {
    const totals = sums((leaf) => (leaf.symbol === PARAMS ? draws[i][leaf.index] : 1 + (i % 2)));
    const row = totals.findIndex((total) => Math.abs(total - 1) > 1e-6);
    if (row < 0) continue;
    const part = row < transition.length ? `row ${row + 1} of the transition matrix` : "the start";
    const message = `${part} of \`${name}\` does not always sum to 1: it can be ${totals[row].toPrecision(3)}`;
    throw new ModelError([
      { span, message, hint: "give each row a dirichlet prior, or build it with softmax" },
    ]);
  }
}
