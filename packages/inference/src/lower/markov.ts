import type { Regime } from "@tenor/dsl";
import { add, and, divide, multiply, select, sum } from "../graph/algebra";
import type { Matrix, Vector } from "../graph/matrix";
import type { Node, Scalar } from "../graph/node";
import { lagged } from "../kernel/kernel";
import { holds } from "./cases";
import type { CategoricalFactor } from "./factor";

/** Stands in for a chance of leaving that is 0, where it divides chances that are 0 too. */
const TINY = 1e-300;

/**
 * The stationary distribution of a transition matrix, by state reduction (Grassmann, Taksar and
 * Heyman 1985). Nothing is subtracted, so it keeps its digits however small the chances of leaving are.
 */
function stationaryLabels(transition: Matrix): Vector {
  const last = transition.length - 1;
  if (last === 0) return [1];
  const [others, exits] = [transition.slice(0, last), transition[last].slice(0, last)];
  const leaving = sum(exits);
  const onward = exits.map((chance) => divide(chance, add(leaving, TINY)));
  // The chain as it is seen at the dates when it does not hold the last label.
  const shares = stationaryLabels(
    others.map((row) => onward.map((chance, k) => add(row[k], multiply(row[last], chance)))),
  );
  const entering = sum(others.map((row, j) => multiply(shares[j], row[last])));
  const flow = add(add(entering, leaving), TINY);
  // With no flow either way, these labels all lead to a later one, and any shares will do. Otherwise
  // this term underflows to 0. A condition in its place would hide that the labels can swap.
  const kept = divide(add(leaving, multiply(TINY, divide(TINY, flow))), flow);
  return [...shares.map((share) => multiply(share, kept)), divide(entering, flow)];
}

/** The probabilities that the model states: the rows of the transition matrix, then any of the start. */
export function rowsOfChances({ start, transition }: Regime<Scalar>): Vector[] {
  return start === "stationary" ? transition : [...transition, start];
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
