import { DATA, isLoadOf, type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { observedData, observedSeries } from "../lower/sample";
import type { Template } from "../lower/template";
import { datumUnder } from "../simulate/solve-datum";

/** A series that a forecast speaks of. */
export interface Series {
  /** A column's label, such as `10Y`, or the model's name for it, such as `f[level]`. */
  name: string;
  /** The model's name for it, such as `y[10Y]`. */
  fullName: string;
  /** An `output` counts as a state. */
  kind: "observed" | "exogenous" | "state" | "regime";
  value: Scalar;
  /** For a yield: its `data` statement, and its maturity. */
  panel?: { data: string; years: number };
  /** For a regime. */
  labels?: string[];
}

export const isDatum = (value: Scalar): boolean => isLoadOf(value, DATA) && value.lag === 0;

/** A column goes by its label, unless two have the same. */
function columnSeries({ expanded, columns, dataset, graph }: Template): Series[] {
  const observed = new Set(observedData(expanded).map(({ index }) => index));
  return expanded.columns.map(({ name, data, index }, column) => {
    const { header } = columns[column];
    const years = dataset.bindings.get(data)!.maturities?.years[index];
    return {
      name: columns.filter((other) => other.header === header).length > 1 ? name : header,
      fullName: name,
      kind: observed.has(column) ? "observed" : "exogenous",
      value: graph.series(DATA, column),
      ...(years !== undefined && { panel: { data, years } }),
    };
  });
}

/** The data that the model decides or only reads, its observed `let`s, and then what is latent. */
export function seriesOf(template: Template): Series[] {
  const { expanded, graph } = template;
  const named = (kind: Series["kind"], value: Scalar, name: string): Series => ({
    name,
    fullName: name,
    kind,
    value,
  });
  const observed = observedSeries(template);
  const decided = new Set(observed.map(([value]) => datumUnder(value)));
  return [
    ...columnSeries(template).filter(
      ({ kind, value }) => kind === "exogenous" || decided.has(value as Node),
    ),
    ...observed.flatMap(([value, name]) => (isDatum(value) ? [] : named("observed", value, name))),
    ...expanded.stateCells.map((name, cell) => named("state", graph.series(STATES, cell), name)),
    ...expanded.outputs.flatMap(({ dated, cells, cellNames }) =>
      dated ? cells.map((cell, i) => named("state", cell, cellNames[i])) : [],
    ),
    ...expanded.regimes.map(({ name, labels }, chain) => ({
      ...named("regime", graph.series(REGIMES, chain), name),
      labels,
    })),
  ];
}
