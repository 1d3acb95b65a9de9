import { ModelError, type Regime } from "@tenor/dsl";
import { range } from "../collections";
import { sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { DATA, PARAMS, REGIMES, type Scalar } from "../graph/node";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";

/** Refuses a chain whose probabilities fail to sum to 1 at a date of the sample, with made-up states and regimes. */
export function checkRowSums(
  regime: Regime<Scalar>,
  template: Template,
  probes: number[][],
  random: Random,
): void {
  const { name, span, transition, start } = regime;
  const { columns, sampleRows, sample, expanded } = template;
  const sums = interpreter([...transition, ...(start === "stationary" ? [] : [start])].map(sum));
  for (const i of range(Math.max(sample.dates, 10 * probes.length))) {
    const row = sampleRows.from + (i % sample.dates);
    const totals = sums(({ op, symbol, index, lag }) => {
      if (op === "row") return row;
      if (symbol === PARAMS) return probes[i % probes.length][index];
      if (symbol === DATA) return columns[index].values[row - lag];
      if (symbol === REGIMES)
        return Math.ceil(expanded.regimes[index].labels.length * random.uniform());
      return random.normal() / random.uniform();
    });
    const wrong = totals.findIndex((total) => Math.abs(total - 1) > 1e-6);
    if (wrong < 0) continue;
    const part =
      wrong < transition.length ? `row ${wrong + 1} of the transition matrix` : "the start";
    const message = `${part} of \`${name}\` does not always sum to 1: it can be ${totals[wrong].toPrecision(3)}`;
    throw new ModelError([
      { span, message, hint: "give each row a dirichlet prior, or build it with softmax" },
    ]);
  }
}
