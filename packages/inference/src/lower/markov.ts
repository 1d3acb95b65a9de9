import type { Regime } from "@tenor/dsl";
import { and, negate, select, sum } from "../graph/algebra";
import { type Matrix, matrixOf, times, type Vector } from "../graph/matrix";
import { inverse } from "../graph/matrix-functions";
import type { Node, Scalar } from "../graph/node";
import { lagged } from "../kernel/kernel";
import { holds } from "./cases";
import type { CategoricalFactor } from "./factor";

/** The stationary distribution p of a transition matrix P, which solves (I - P' + 11') p = 1. */
function stationaryLabels(transition: Matrix): Vector {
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

/** The chance of each label at the present date, given the one before. */
export function nextLabels({ transition }: Regime<Scalar>, now: Node): Vector {
  return transition.reduce((rest, row, j) =>
    row.map((chance, k) => select(holds(lagged(now, 1), j + 1), chance, rest[k])),
  );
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
