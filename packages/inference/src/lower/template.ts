import {
  type Expanded,
  expandModel,
  type Maturities,
  type Model,
  ModelError,
  type Scalars,
} from "@tenor/dsl";
import { type Column, type Dataset, YEARS_BETWEEN_DATES } from "../data/dataset";
import { mean, variance } from "../diagnostics/moments";
import { apply } from "../graph/algebra";
import { cholesky } from "../graph/matrix";
import { expm, inverse, spectralRadius } from "../graph/matrix-functions";
import { DATA, Graph, isNode, PARAMS, REGIMES, type Scalar, STATES } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import { yieldLoadings } from "../pricing/riccati";
import { rowsOfDate } from "./calendar";
import { evaluateColumn } from "./columns";
import { findReach, type Reach } from "./reach";
import { findSample, type Sample } from "./sample";

/** One date of a model as graph nodes, with the data that it meets. */
export interface Template {
  graph: Graph;
  expanded: Expanded<Scalar>;
  dataset: Dataset;
  /** The data of each of `expanded.columns`. */
  columns: Column[];
  reach: Reach;
  sample: Sample;
  /** The sample's rows in the dataset. */
  sampleRows: Rows;
  /** What `sample_mean` and `sample_sd` were taken of. */
  summarised: Scalar[];
}

type Statistic = Scalars<Scalar>["sampleStatistic"];

function graphScalars(graph: Graph, dataset: Dataset, statistic: Statistic): Scalars<Scalar> {
  return {
    constant: (value) => value,
    valueOf: (scalar) => (isNode(scalar) ? undefined : scalar),
    apply,
    cholesky,
    inverse,
    expm,
    spectralRadius,
    yieldLoadings,
    param: (cell) => graph.cell(PARAMS, cell),
    state: (cell, lag) => graph.series(STATES, cell, lag),
    regime: (chain, lag) => graph.series(REGIMES, chain, lag),
    data: (column, lag) => graph.series(DATA, column, lag),
    row: () => graph.row(),
    rowsOf: (date) => rowsOfDate(dataset, date),
    dt: () => YEARS_BETWEEN_DATES[dataset.frequency],
    sampleStatistic: statistic,
  };
}

function statisticOver(columns: Column[], rows: Rows): Statistic {
  return (statistic, scalar, span) => {
    const values = evaluateColumn(scalar, columns, rows).filter(Number.isFinite);
    if (values.length < (statistic === "mean" ? 1 : 2)) {
      const message = `the sample has too few values of this series for its ${statistic}`;
      throw new ModelError([{ span, message }]);
    }
    return statistic === "mean" ? mean(values) : Math.sqrt(variance(values));
  };
}

/** Metrics, curvatures and normal blocks are dense, so work grows as the cube of this. */
const MOST_PARAMS = 1000;

function refuseTooManyParams({ paramCells, params }: Expanded<Scalar>): void {
  if (paramCells.length <= MOST_PARAMS) return;
  const { span, name } = params.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  const message = `the model has ${paramCells.length} unknown params, most of all in \`${name}\`, and the limit is ${MOST_PARAMS}`;
  throw new ModelError([
    { span, message, hint: "a series with a value at each date is a `state`" },
  ]);
}

export function lowerTemplate(model: Model, dataset: Dataset): Template {
  const graph = new Graph();
  const panels: Record<string, Maturities> = Object.fromEntries(
    [...dataset.bindings].flatMap(([name, { maturities }]) =>
      maturities ? [[name, maturities]] : [],
    ),
  );
  const expand = (statistic: Statistic): Expanded<Scalar> =>
    expandModel(model, graphScalars(graph, dataset, statistic), panels);

  // Statistics of the sample need the sample, which the equations decide: so expand twice.
  const summarised: Scalar[] = [];
  const draft = expand((_, scalar) => graph.cell("pending", summarised.push(scalar) - 1));
  refuseTooManyParams(draft);
  const columns = draft.columns.map(
    ({ data, index }) => dataset.bindings.get(data)!.columns[index],
  );
  const reach = findReach(draft);
  const { rows, sample } = findSample(draft, reach, dataset, columns);
  const expanded = summarised.length > 0 ? expand(statisticOver(columns, rows)) : draft;
  return { graph, expanded, dataset, columns, reach, sample, sampleRows: rows, summarised };
}
