import * as inference from "@tenor/inference";
import { extendDates, type DataNeed } from "../data/index";
import type { Series } from "../files/numeric-csv";
import type { ModelInput } from "../models/source";
import { validate, type ModelOptions } from "./options";
import { prepare, type Remarks } from "./prepare";
import { writeSimulation, type SimulatedData, type SimulationFiles } from "./simulation-files";
import { withValues, type ValuesInput } from "./values";

export interface SimulateOptions extends ModelOptions {
  /** How many dates a fit will score. Any that lags need come before them. */
  dates: number;
  /** By default the params are drawn from their prior. */
  at?: ValuesInput;
  seed?: number;
  /** A CSV file to create, with the true params and states in files beside it. */
  out?: string;
}

export interface Simulation extends Remarks {
  dates: string[];
  data: SimulatedData[];
  /** The true values, as `at` takes them. */
  params: inference.Values;
  /** The true states and regimes. */
  states: Series[];
  /** With `out`. */
  files?: SimulationFiles;
}

/** Draws data from a model. Real data give only the calendar, the maturities and exogenous series. */
export async function simulate(input: ModelInput, options: SimulateOptions): Promise<Simulation> {
  const {
    dates,
    seed = inference.DEFAULT_SETTINGS.seed,
    at,
    out,
  } = validate("simulate", options ?? {}, ["dates"]);
  const { model, dataset, remarks } = prepare(input, options, { allowAbsent: true });
  const draw = (values?: inference.Values): ReturnType<typeof inference.simulate> =>
    inference.simulate(model, dataset, { dates, seed, at: values });
  const drawn = at === undefined ? draw() : withValues(at, draw);

  const data = model.data.map((need) => named(need, drawn.data.get(need.name) ?? [], dataset));
  const end = drawn.firstRow + ([...drawn.data.values()].flat()[0]?.length ?? dates);
  const simulation = {
    dates: extendDates(dataset.dates, dataset.frequency, end).slice(drawn.firstRow, end),
    data,
    params: drawn.params,
    states: drawn.latent,
    ...remarks,
  };
  return out === undefined
    ? simulation
    : { ...simulation, files: writeSimulation(simulation, out) };
}

/** Under the model's own names, so that `fit` needs no --column. */
function named(need: DataNeed, columns: Float64Array[], dataset: inference.Dataset): SimulatedData {
  const { name, kind, labels = [name] } = need;
  const headers = dataset.bindings.get(name)?.maturities?.labels ?? labels;
  return { name, kind, columns: columns.map((values, i) => ({ name: headers[i], values })) };
}
