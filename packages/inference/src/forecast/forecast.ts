import { InputError } from "@tenor/dsl";
import { range } from "../collections";
import { compile } from "../compile";
import { distributionOf, type Distribution } from "../diagnostics/distribution";
import { mean } from "../diagnostics/moments";
import { Random } from "../random/random";
import type { Fitted } from "../results/kept-draws";
import { Future, type Requote } from "./future";
import { drawPaths, drawPathsGiven } from "./paths";
import { applyScenario, type Assumption } from "./scenario";
import type { Series } from "./series";
import { startsOfFit } from "./starts";

export interface ForecastRequest {
  /** The future dates, up to the horizon or to the scenario's last. */
  dates: string[];
  horizon: number;
  paths: number;
  seed: number;
  /** Is given the series that there are. */
  scenario?(series: Series[]): Assumption[];
  requote?: Requote;
}

interface Dated {
  horizon: number;
  date: string;
}

export interface Predicted extends Dated, Distribution {
  series: string;
}

export interface Forecast {
  forecasts: Predicted[];
  /** The states and the dated outputs. */
  states: Predicted[];
  regimes: (Dated & { name: string; label: string; probability: number })[];
  /** What was assumed of the series that the model only reads. */
  exogenous: (Dated & { series: string; value: number })[];
  /** With conditions: how many of the posterior's draws their weights are worth. */
  effective_draws?: number;
  /** How many paths were dropped, as the equations were not defined along them. */
  undefined_paths: number;
  /** Equally likely joint paths: `values[horizon - 1][path]`. Regimes are labels counted from 1. */
  paths: { series: string; values: Float64Array[] }[];
}

/** They are held in memory: 1.6 GB. */
const MOST_VALUES = 2e8;

/** The predictive distribution of a fit, with the uncertainty of its params, states and regimes. */
export function forecast(fitted: Fitted, request: ForecastRequest): Forecast {
  const { paths, seed, scenario, requote } = request;
  const dates = request.dates.slice(0, request.horizon);
  const compiled = compile(fitted.model, fitted.dataset);
  const future = new Future(compiled.graph.template, request.dates.length, requote);
  const drawn = future.series.filter(({ kind }) => kind !== "exogenous");
  const mostPaths = Math.floor(MOST_VALUES / (drawn.length * dates.length));
  if (paths > mostPaths) {
    throw new InputError(
      `${paths} paths of ${drawn.length} series over ${dates.length} dates are too many to hold; lower --horizon, or --paths to ${mostPaths}`,
    );
  }
  const conditions = applyScenario(future, scenario?.(future.series) ?? []);

  const random = Random.fromSeed(seed, "forecast");
  const starts = startsOfFit(
    fitted,
    compiled,
    { depth: future.program.depth, most: paths },
    random,
  );
  const drawing = { future, starts, paths, random };
  const cells = drawn.flatMap((series) =>
    range(dates.length, 1).map((horizon) => future.cellOf(series, horizon)),
  );
  const found =
    conditions.length > 0 ? drawPathsGiven(drawing, cells, conditions) : drawPaths(drawing, cells);
  const byDate = drawn.map(() => found.cells.splice(0, dates.length));

  const rows = <Row>(
    kind: Series["kind"],
    make: (series: Series, dated: Dated, values: Float64Array) => Row | Row[],
  ): Row[] =>
    drawn.flatMap((series, i) =>
      series.kind === kind
        ? dates.flatMap((date, h) => make(series, { horizon: h + 1, date }, byDate[i][h]))
        : [],
    );
  const predicted = ({ name }: Series, dated: Dated, values: Float64Array): Predicted => ({
    series: name,
    ...dated,
    ...distributionOf(values),
  });
  return {
    forecasts: rows("observed", predicted),
    states: rows("state", predicted),
    regimes: rows("regime", ({ name, labels }, dated, values) =>
      labels!.map((label, k) => ({
        name,
        label,
        ...dated,
        probability: mean(values.map((value) => Number(value === k + 1))),
      })),
    ),
    exogenous: [...future.exogenous].flatMap(([{ name }, values]) =>
      dates.map((date, h) => ({ series: name, horizon: h + 1, date, value: values[h] })),
    ),
    effective_draws: found.effectiveDraws,
    undefined_paths: found.undefinedPaths,
    paths: drawn.map(({ name }, i) => ({ series: name, values: byDate[i] })),
  };
}
