import { InputError } from "@tenor/dsl";
import {
  type Dataset,
  datasetBetween,
  type History,
  historyOf,
  scoreRandomWalk,
  type Target,
} from "@tenor/inference";
import type { ModelOptions } from "../api/options";
import { prepare, type Remarks } from "../api/prepare";
import { onCommonDates } from "../compare/common-sample";
import { isFolder, readUnfitted } from "../compare/entrants";
import { quoted } from "../data/wording";
import { overridesAsText, standaloneText } from "../models/load";
import type { ModelInput } from "../models/source";
import { digestOf } from "./folder";
import { type Design, type JobResult, RANDOM_WALK } from "./format";
import type { Sitting } from "./jobs";

/** A random walk needs this many for a variance that means anything. */
const LEAST_DATES = 3;

interface Entry {
  model: Design["models"][number];
  dataset: Dataset;
  history: History;
}

function readEntries(
  inputs: ModelInput[],
  options: ModelOptions,
): { entries: Entry[]; remarks: Remarks } {
  if (!Array.isArray(inputs) || inputs.length === 0)
    throw new InputError("backtest takes a list of one or more models");
  const folder = inputs.find(isFolder);
  if (folder) throw new InputError(`${folder}: is a folder; a backtest refits, so name the model`);
  const unfitted = readUnfitted(inputs, options, [RANDOM_WALK]);
  const { entrants, notes } = onCommonDates(unfitted, "A backtest needs the same dates");
  const warnings: string[] = [];
  const entries = entrants.map(({ name, input, options: own }) => {
    const { source, model, dataset, remarks } = prepare(input, own);
    notes.push(...remarks.data_notes);
    warnings.push(...remarks.warnings);
    const history = historyOf(model, dataset);
    const values = [...dataset.bindings.values()].map(({ columns, maturities }) => [
      maturities?.years,
      columns.map((column) => column.values),
    ]);
    const data = digestOf([dataset.dates, history.sample.from, history.sample.to, values]);
    const [text, set] = [standaloneText(source), overridesAsText(own.set)];
    return { model: { name, text, set, data }, dataset, history };
  });
  return { entries, remarks: { data_notes: [...new Set(notes)], warnings } };
}

/** Every series that a model forecasts. Those of one name are compared, so they must be the same. */
function allSeries(entries: Entry[]): History["series"] {
  const found = new Map<string, { values: Float64Array; owner: string }>();
  for (const { model, history } of entries) {
    for (const { name, values } of history.series) {
      const first = found.get(name) ?? { values, owner: model.name };
      found.set(name, first);
      if (values.every((value, t) => Object.is(value, first.values[t]))) continue;
      throw new InputError(
        `${quoted(first.owner)} and ${quoted(model.name)} mean different series by ${quoted(name)}; rename one`,
      );
    }
  }
  return [...found].map(([name, { values }]) => ({ name, values }));
}

/** The models on their common sample, and what each is asked at each origin. Models count from 1. */
export class Study {
  readonly design: Design;
  readonly remarks: Remarks;
  private readonly entries: Entry[];
  private readonly series: History["series"];
  private readonly dates: string[];

  constructor(inputs: ModelInput[], options: ModelOptions, settings: Design["settings"]) {
    ({ entries: this.entries, remarks: this.remarks } = readEntries(inputs, options));
    this.series = allSeries(this.entries);
    const [{ dataset, history }] = this.entries;
    const { from, to, dates: count } = history.sample;
    this.dates = dataset.dates.filter((date) => date >= from && date <= to);

    const { last, horizons, window } = settings;
    const firstWindow = count - last - horizons.at(-1)! + 1;
    if (firstWindow < (window ?? LEAST_DATES)) {
      throw new InputError(
        `The sample has ${count} dates, from ${from} to ${to}. With --last ${last} and a horizon of ${horizons.at(-1)}, the first origin has ` +
          `${Math.max(0, firstWindow)} to fit, and ${window ? `--window asks for ${window}` : `needs ${LEAST_DATES}`}.`,
      );
    }
    this.design = {
      models: this.entries.map(({ model }) => model),
      settings,
      sample: { from, to, dates: count },
      origins: this.dates.filter((_, t) =>
        horizons.some((h) => t + h >= count - last && t + h < count),
      ),
    };
  }

  /** A model with its data as they stood at an origin. */
  sitting(model: number, origin: string): Sitting {
    const { dataset, history, model: text } = this.entries[model - 1];
    const [first, last] = this.windowOf(origin);
    const offset = dataset.dates.indexOf(history.sample.from);
    const { chains, seed, ess, draws, warmup, paths } = this.design.settings;
    return {
      model: text,
      dataset: datasetBetween(dataset, offset + first, offset + last),
      settings: { chains, seed, ess, draws, warmup, paths },
    };
  }

  targets(model: number, origin: string): Target[] {
    return this.entries[model - 1].history.series.flatMap((one) => this.targetsIn(one, origin));
  }

  randomWalk(origin: string): JobResult {
    const [first, last] = this.windowOf(origin);
    const forecasts = this.series.flatMap((one) =>
      this.targetsIn(one, origin).flatMap((target) => {
        const past = one.values.subarray(first, last + 1);
        const scored = scoreRandomWalk(past, target.horizon, target.outcome);
        return scored ? { ...target, ...scored } : [];
      }),
    );
    return { converged: true, notes: [], forecasts };
  }

  private windowOf(origin: string): [first: number, last: number] {
    const [last, { window }] = [this.dates.indexOf(origin), this.design.settings];
    return [window ? last - window + 1 : 0, last];
  }

  /** A date whose outcome is missing is no target. */
  private targetsIn({ name, values }: History["series"][number], origin: string): Target[] {
    const { last, horizons } = this.design.settings;
    const row = this.dates.indexOf(origin);
    return horizons
      .filter(
        (horizon) =>
          row + horizon >= values.length - last && Number.isFinite(values[row + horizon]),
      )
      .map((horizon) => ({
        series: name,
        horizon,
        date: this.dates[row + horizon],
        outcome: values[row + horizon],
      }));
  }
}
