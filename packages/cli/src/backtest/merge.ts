import {
  cautionAbout,
  confidenceSet,
  type DieboldMariano,
  dieboldMariano,
  leastRows,
  LOSSES,
  type Membership,
  type Scores,
  summariseScores,
  usualBlock,
} from "@tenor/inference";
import { toCsv } from "../data/csv";
import type { BacktestFolder } from "./folder";
import { type Design, type JobResult, RANDOM_WALK, SCORED } from "./format";

export interface ScoringOptions {
  /** What the tests compare. By default the squared error; `log` is minus the log score. */
  loss?: keyof typeof LOSSES;
  /** The length of the bootstrap's blocks. */
  block?: number;
}

interface Contest {
  series: string;
  horizon: number;
}

type Made = { model: string; origin: string };
type Row = Made & JobResult["forecasts"][number] & { converged: boolean };

export interface BacktestResult extends Pick<Design, "sample" | "settings"> {
  finished: true;
  folder: string;
  /** Whether every origin of every model converged. */
  converged: boolean;
  loss: keyof typeof LOSSES;
  /** Origins that did not converge count too. */
  scores: ({ model: string } & Contest & Scores)[];
  /** Against the random walk: a negative statistic favours the model. */
  diebold_mariano: ({ model: string; n: number } & Contest & DieboldMariano)[];
  /** On the dates that all of a series' models forecast. */
  mcs: (Contest & { n: number; block: number; models: ({ name: string } & Membership)[] })[];
  origins: (Made & Omit<JobResult, "forecasts">)[];
  forecasts: Row[];
  notes: string[];
}

/** For each model, its forecasts of one series at one horizon, in order of date. */
type Field = Contest & { byModel: Map<string, Row[]> };

function fieldsOf(rows: Row[], horizons: number[]): Field[] {
  const fields = new Map<string, Field>();
  for (const row of rows) {
    const { series, model } = row;
    for (const horizon of fields.has(`${row.horizon} ${series}`) ? [] : horizons)
      fields.set(`${horizon} ${series}`, { series, horizon, byModel: new Map() });
    const { byModel } = fields.get(`${row.horizon} ${series}`)!;
    if (!byModel.get(model)?.push(row)) byModel.set(model, [row]);
  }
  return [...fields.values()].sort((a, b) => a.horizon - b.horizon);
}

/** Each model's losses, on the dates that all of them forecast. */
function commonLosses(models: Row[][], loss: keyof typeof LOSSES): number[][] {
  const dates = models.map((rows) => new Set(rows.map(({ date }) => date)));
  return models.map((rows) =>
    rows.filter(({ date }) => dates.every((own) => own.has(date))).map(LOSSES[loss]),
  );
}

function againstRandomWalk(
  { series, horizon, byModel }: Field,
  loss: keyof typeof LOSSES,
): BacktestResult["diebold_mariano"] {
  return [...byModel].flatMap(([model, rows]) => {
    if (model === RANDOM_WALK) return [];
    const [own, walk] = commonLosses([rows, byModel.get(RANDOM_WALK) ?? []], loss);
    const differences = own.map((value, t) => value - walk[t]);
    return { model, series, horizon, n: own.length, ...dieboldMariano(differences, horizon) };
  });
}

/** Or why there is none. */
function setOf(
  { series, horizon, byModel }: Field,
  { loss, block: asked, seed }: ScoringOptions & { loss: keyof typeof LOSSES; seed: number },
): BacktestResult["mcs"][number] | string {
  const losses = commonLosses([...byModel.values()], loss);
  const n = losses[0].length;
  const block = asked ?? usualBlock(n, horizon);
  if (n < leastRows(block)) {
    return `A confidence set needs ${leastRows(block)} origins or more, so there is none at horizon ${horizon}, with ${n}.`;
  }
  if (!losses.flat().every(Number.isFinite))
    return `There is no confidence set for ${series} at horizon ${horizon}, as a loss is not finite.`;
  const members = confidenceSet(losses, { block, seed });
  const models = [...byModel.keys()].map((name, i) => ({ name, ...members[i] }));
  return { series, horizon, n, block, models };
}

/** Scores a folder that has all its jobs. */
export function merge(
  folder: BacktestFolder,
  { loss = "squared", block }: ScoringOptions,
): BacktestResult {
  const { models, origins: dates, sample, settings } = folder.manifest;
  const names = [...models.map(({ name }) => name), RANDOM_WALK];
  const [origins, forecasts]: [BacktestResult["origins"], Row[]] = [[], []];
  names.forEach((model, i) => {
    for (const origin of dates) {
      const { forecasts: made, ...job } = folder.readJob((i + 1) % names.length, origin);
      if (model !== RANDOM_WALK) origins.push({ model, origin, ...job });
      forecasts.push(...made.map((one) => ({ model, origin, ...one, converged: job.converged })));
    }
  });
  const fields = fieldsOf(forecasts, settings.horizons).filter(({ byModel }) => byModel.size > 0);
  const sets = fields.map((field) => setOf(field, { loss, block, seed: settings.seed }));
  return {
    finished: true,
    folder: folder.name,
    converged: origins.every(({ converged }) => converged),
    sample,
    settings,
    loss,
    scores: fields.flatMap(({ series, horizon, byModel }) =>
      [...byModel].map(([model, rows]) => ({ model, series, horizon, ...summariseScores(rows) })),
    ),
    diebold_mariano: fields.flatMap((field) => againstRandomWalk(field, loss)),
    mcs: sets.filter((set) => typeof set !== "string"),
    origins,
    forecasts,
    notes: [
      ...new Set(
        sets.flatMap((set) => (typeof set === "string" ? set : cautionAbout(set.n, set.block))),
      ),
    ],
  };
}

export function forecastsCsv({ forecasts }: BacktestResult): string {
  const columns = ["model", "series", "origin", "horizon", ...SCORED, "date"] as const;
  return toCsv([
    [...columns, "converged"],
    ...forecasts.map((row) => [...columns.map((column) => row[column]), String(row.converged)]),
  ]);
}
