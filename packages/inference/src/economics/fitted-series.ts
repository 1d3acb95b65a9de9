import { DATA, isLoadOf } from "../graph/node";
import { evaluateColumn } from "../lower/columns";
import { observedValues } from "../lower/lower";
import type { Fitted } from "../results/kept-draws";
import { evaluator } from "./evaluator";
import { History } from "./history";

/** An observed series, on the sample's dates. */
export interface FittedSeries {
  name: string;
  /** For a yield: its `data` statement, and its maturity's label and length. */
  maturity?: { panel: string; label: string; years: number };
  data: Float64Array;
  /** The posterior mean of its law's centre. */
  fitted: Float64Array;
}

/** Draws are thinned to evaluate at most so many values, but not below `LEAST_DRAWS`. */
const MOST_VALUES = 1e7;
const LEAST_DRAWS = 100;

/** Each series that is observed with error and has values, beside the fit's. */
export function fittedSeries(fit: Fitted): FittedSeries[] {
  const history = new History(fit);
  const { template } = history;
  const { sampleRows, sample, columns, expanded, dataset } = template;
  const observed = observedValues(template);
  const centres = observed.map(({ centre }) => centre);
  const evaluate = evaluator(history, centres, sampleRows);
  const totals = new Float64Array(sample.dates * observed.length);
  const affordable = Math.max(LEAST_DRAWS, Math.floor(MOST_VALUES / totals.length));
  const draws = Math.min(history.count, affordable);
  for (let draw = 0; draw < draws; draw++) {
    history.turnTo(draw, draws);
    const values = evaluate();
    for (let i = 0; i < totals.length; i++) totals[i] += values[i];
  }
  return observed.flatMap(({ name, value }, column) => {
    const data = evaluateColumn(value, columns, sampleRows);
    if (data.every(Number.isNaN)) return [];
    const fitted = data.map((_, t) => totals[t * observed.length + column] / draws);
    const source = isLoadOf(value, DATA) ? expanded.columns[value.index] : undefined;
    const known = source && dataset.bindings.get(source.data)?.maturities;
    if (!known) return { name, data, fitted };
    const [label, years] = [known.labels[source.index], known.years[source.index]];
    return { name, maturity: { panel: source.data, label, years }, data, fitted };
  });
}
