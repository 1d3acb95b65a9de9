import { ModelError, type Regime } from "@tenor/dsl";
import { range } from "../collections";
import { sum } from "../graph/algebra";
import { interpreter } from "../graph/interpret";
import { DATA, PARAMS, REGIMES, type Scalar } from "../graph/node";
import type { ModelGraph } from "../lower/lower";
import type { Template } from "../lower/template";
import type { Symmetry } from "../paths/relabel";
import { startingParams } from "../prior/starts";
import { Random } from "../random/random";
import { findSymmetries } from "./symmetry";

const PROBES = 16;

/** Refuses a chain whose probabilities fail to sum to 1 at a date of the sample, with made-up states and regimes. */
function checkRowSums(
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

/**
 * Checks the regimes' probabilities, and finds their symmetries, at draws from the prior. The model
 * that comes back lacks any ordering that relabelling will impose.
 */
export function examineRegimes(model: ModelGraph): { graph: ModelGraph; symmetries: Symmetry[] } {
  const { regimes } = model.template.expanded;
  if (regimes.length === 0) return { graph: model, symmetries: [] };
  const [draw, random] = [startingParams(model), Random.fromSeed(0, "probes")];
  const probes = range(PROBES).map(() => draw(random));
  for (const regime of regimes) checkRowSums(regime, model.template, probes, random);
  const { symmetries, lifted } = findSymmetries(model, probes);
  const constraints = model.constraints.filter((constraint) => !lifted.includes(constraint));
  return { graph: { ...model, constraints }, symmetries };
}
