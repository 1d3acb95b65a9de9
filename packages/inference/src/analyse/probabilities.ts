import { ModelError, type Regime } from "@tenor/dsl";
import { range } from "../collections";
import { sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { DATA, PARAMS, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { constraintsOfLaw } from "../lower/constraints";
import { valuesOf } from "../lower/laws";
import { rowsOfChances } from "../lower/markov";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";

const ROUNDING = 1e-6;
const KEEP_IN_RANGE = "keep it between 0 and 1 with logistic or softmax, or with a `require`";

function refuse(
  { name, span, transition }: Regime<Scalar>,
  place: number,
  fault: string,
  hint: string,
): never {
  const part =
    place < transition.length ? `row ${place + 1} of the transition matrix` : "the start";
  throw new ModelError([{ span, message: `${part} of \`${name}\` ${fault}`, hint }]);
}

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
  const { columns, sampleRows, sample, expanded } = template;
  const rows = rowsOfChances(regime);
  const signed = rows.flatMap((chances, place) =>
    chances
      .filter((chance) => !readsBoundedState(chance, template))
      .map((chance) => ({ chance, place })),
  );
  const evaluate = interpreter([...rows.map(sum), ...signed.map(({ chance }) => chance)]);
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
      refuse(
        regime,
        wrong,
        `does not always sum to 1: it can be ${totals[wrong].toPrecision(3)}`,
        hint,
      );
    }
    const negative = chances.findIndex((chance) => chance < -ROUNDING);
    if (negative >= 0) {
      const fault = `holds a negative probability: it can be ${chances[negative].toPrecision(3)}`;
      refuse(regime, signed[negative].place, fault, KEEP_IN_RANGE);
    }
  }
}

/** Refuses a fit that went where the prior's draws did not. `lowest` has the lowest that it drew of each of `leastChances`. */
export function checkDrawnChances({ expanded }: Template, lowest: number[]): void {
  expanded.regimes
    .flatMap((regime) => rowsOfChances(regime).map((_, place) => ({ regime, place })))
    .forEach(({ regime, place }, i) => {
      if (lowest[i] >= -ROUNDING) return;
      const fault = `holds a negative probability: the fit drew ${lowest[i].toPrecision(3)}`;
      refuse(regime, place, fault, KEEP_IN_RANGE);
    });
}
