import { ModelError, type Regime } from "@tenor/dsl";
import { range } from "../collections";
import { sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { DATA, PARAMS, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { constraintsOfLaw } from "../lower/constraints";
import { valuesOf } from "../lower/laws";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";

const ROUNDING = 1e-6;

/** Whether a scalar reads a state that some made-up values do not suit. */
function readsBoundedState(scalar: Scalar, { expanded }: Template): boolean {
  const bounded = expanded.states.flatMap(({ laws, span }) =>
    laws.filter((law) => constraintsOfLaw(law, span).length > 0).flatMap(valuesOf),
  );
  const columns = loadsOf(bounded, STATES).map(({ index }) => index);
  return loadsOf([scalar], STATES).some(({ index }) => columns.includes(index));
}

/** Refuses a chain whose probabilities are negative or fail to sum to 1 at a date of the sample, with made-up states and regimes. */
export function checkProbabilities(
  regime: Regime<Scalar>,
  template: Template,
  probes: number[][],
  random: Random,
): void {
  const { name, span, transition, start } = regime;
  const { columns, sampleRows, sample, expanded } = template;
  const rows = [...transition, ...(start === "stationary" ? [] : [start])];
  const signed = rows.flatMap((chances, place) =>
    chances
      .filter((chance) => !readsBoundedState(chance, template))
      .map((chance) => ({ chance, place })),
  );
  const evaluate = interpreter([...rows.map(sum), ...signed.map(({ chance }) => chance)]);
  const refuse = (place: number, fault: string, value: number, hint: string): never => {
    const part =
      place < transition.length ? `row ${place + 1} of the transition matrix` : "the start";
    const message = `${part} of \`${name}\` ${fault}: it can be ${value.toPrecision(3)}`;
    throw new ModelError([{ span, message, hint }]);
  };
  for (const i of range(Math.max(sample.dates, 10 * probes.length))) {
    const row = sampleRows.from + (i % sample.dates);
    const values = evaluate(({ op, symbol, index, lag }) => {
      if (op === "row") return row;
      if (symbol === PARAMS) return probes[i % probes.length][index];
      if (symbol === DATA) return columns[index].values[row - lag];
      if (symbol === REGIMES)
        return Math.ceil(expanded.regimes[index].labels.length * random.uniform());
      return random.normal() / random.uniform();
    });
    const [totals, chances] = [values.slice(0, rows.length), values.slice(rows.length)];
    const wrong = totals.findIndex((total) => Math.abs(total - 1) > ROUNDING);
    if (wrong >= 0) {
      const hint = "give each row a dirichlet prior, or build it with softmax";
      refuse(wrong, "does not always sum to 1", totals[wrong], hint);
    }
    const negative = chances.findIndex((chance) => chance < -ROUNDING);
    if (negative >= 0) {
      const hint = "keep it between 0 and 1 with logistic or softmax, or with a `require`";
      refuse(signed[negative].place, "holds a negative probability", chances[negative], hint);
    }
  }
}
