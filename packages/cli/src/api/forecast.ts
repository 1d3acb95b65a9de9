import * as inference from "@tenor/inference";
import { DEFAULT_PATHS } from "@tenor/inference/settings";
import type { Choice } from "../data/options";
import { quotedList } from "../data/wording";
import { requote } from "../data/yields/requote";
import { numericCsv } from "../files/numeric-csv";
import { createFiles, type Pieces } from "../files/write";
import { futureDates, readScenario } from "../forecast/scenario-file";
import { forecastExtra } from "../report/extras";
import { keepExtras } from "../run/kept-extras";
import type { Run } from "../run/run";
import type { KeepOption } from "./from-run";
import { isRun, openRun } from "./open-run";
import { validate } from "./options";

export interface ForecastOptions extends KeepOption {
  /** How many dates after the sample. */
  horizon: number;
  /** A CSV file of future values: of exogenous series, or conditions on the others. */
  scenario?: string;
  /** How yields are quoted, in the results and in the scenario. By default as continuous zeros. */
  quote?: Choice<"quote">;
  paths?: number;
  seed?: number;
  /** A CSV file to create, with a row for each path and date. */
  out?: string;
}

export interface ForecastResult extends inference.Forecast {
  /** The model's title. */
  model: string;
  /** The sample's last date. */
  origin: string;
  quote: Choice<"quote">;
  /** False if the fit did not converge, or the scenario leaves too few of its draws. */
  converged: boolean;
  /** Why not. */
  faults: string[];
  notes: string[];
  warnings: string[];
}

const LEAST_EFFECTIVE_DRAWS = 100;

function faultsOf({ summary }: Run, { effective_draws = Infinity }: inference.Forecast): string[] {
  return [
    !summary.converged && "The fit did not converge.",
    effective_draws < LEAST_EFFECTIVE_DRAWS &&
      `The scenario is so unlikely under the fit that its weight falls on about ${Math.round(effective_draws)} of the draws, and ${LEAST_EFFECTIVE_DRAWS} are needed. Set fewer values, or milder ones.`,
  ].filter((fault) => typeof fault === "string");
}

function notesOn({ exogenous, undefined_paths }: inference.Forecast, given: string[]): string[] {
  const held = [...new Set(exogenous.map(({ series }) => series))].filter(
    (name) => !given.includes(name),
  );
  return [
    held.length > 0 &&
      `Held at their last values in the sample: ${quotedList(held)}. --scenario gives others.`,
    undefined_paths > 0 &&
      `${undefined_paths} paths were dropped, as they overflowed or made a variance negative.`,
  ].filter((note) => typeof note === "string");
}

function pathsCsv({ paths }: inference.Forecast, dates: string[]): Pieces {
  function* rows(): Generator<(number | string)[]> {
    for (let path = 0; path < paths[0].values[0].length; path++) {
      for (let h = 0; h < paths[0].values.length; h++)
        yield [path + 1, h + 1, dates[h], ...paths.map(({ values }) => values[h][path])];
    }
  }
  return numericCsv(["path", "horizon", "date", ...paths.map(({ series }) => series)], rows());
}

/** The predictive distribution of the dates after a run's sample. Look at `converged`. */
export async function forecast(
  input: string | Run,
  options: ForecastOptions,
): Promise<ForecastResult> {
  const given = validate("forecast", options ?? {}, ["horizon"]);
  const { horizon, quote = "continuous", paths = DEFAULT_PATHS, out } = given;
  const run = isRun(input) ? input : await openRun(input);
  const file = given.scenario === undefined ? undefined : readScenario(given.scenario, run);
  const dates = futureDates(run, Math.max(horizon, file?.horizon ?? 0));
  let assumptions: inference.Assumption[] = [];
  const found = inference.forecast(run, {
    dates,
    horizon,
    paths,
    seed: given.seed ?? inference.DEFAULT_SETTINGS.seed,
    scenario: file && ((series) => (assumptions = file.assumptions(series))),
    requote: quote === "continuous" ? undefined : (zeros, years) => requote(quote, zeros, years),
  });
  if (out !== undefined) createFiles(new Map([[out, pathsCsv(found, dates)]]));

  const faults = faultsOf(run, found);
  const set = assumptions.filter(({ values }) => !values.every(Number.isNaN));
  const names = set.map(({ series }) => series.name);
  const hasYields = [...run.dataset.bindings.values()].some(({ maturities }) => maturities);
  const result = {
    model: run.summary.model,
    origin: run.summary.sample.to,
    quote,
    converged: faults.length === 0,
    faults,
    notes: [
      ...(file ? [`The scenario sets ${quotedList(names)}.`, ...file.notes] : []),
      ...notesOn(found, names),
      ...(hasYields ? [`Yields are in percent, and their quote is ${quote}.`] : []),
    ],
    ...found,
  };
  const warnings = given.keep ? keepExtras(run, { forecast: forecastExtra(result) }) : [];
  return { ...result, warnings };
}
