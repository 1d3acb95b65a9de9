import { availableParallelism } from "node:os";
import { InputError } from "@tenor/dsl";
import { DEFAULT_PATHS, DEFAULT_SETTINGS, ORIGIN_LIMITS } from "@tenor/inference/settings";
import { BacktestFolder } from "../backtest/folder";
import type { Design } from "../backtest/format";
import { type BacktestResult, forecastsCsv, merge, type ScoringOptions } from "../backtest/merge";
import { Study } from "../backtest/study";
import { type BacktestProgress, type Job, jobsOf, shardPicker, work } from "../backtest/work";
import type { ModelInput } from "../models/source";
import { type ModelOptions, refuseTooManyDraws, validate } from "./options";
import type { Remarks } from "./prepare";

export type { BacktestProgress, BacktestResult, ScoringOptions };

export interface BacktestOptions extends ModelOptions, ScoringOptions {
  /** How many of the sample's last dates to forecast. */
  last: number;
  horizons: number[];
  /** Fits only this many dates up to each origin. By default the window expands. */
  window?: number;
  /** A new folder, or one that the same call has begun. By default one in `runs`, named after the call. */
  out?: string;
  /** Such as "2/8": does the second of eight shares of the jobs, and merges nothing. */
  shard?: string;
  chains?: number;
  seed?: number;
  /** What the forecasts from each origin must reach. */
  ess?: number;
  /** For each chain at each origin. */
  draws?: number;
  warmup?: number;
  paths?: number;
  /** By default the number of cores. The results do not depend on it. */
  threads?: number;
  /** In seconds. No job is begun after it, and the same call goes on from there. */
  maxTime?: number;
  onProgress?(progress: BacktestProgress): void;
  /** Stops the work, which keeps its finished jobs and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** What a shard gives, or a call that ran out of time. */
export interface UnfinishedBacktest {
  finished: false;
  folder: string;
  /** How many jobs there are in all, and how many of those are still to do. */
  jobs: number;
  left: number;
  /** Whether some of this call's own jobs are among them. */
  out_of_time: boolean;
}

function settingsOf(options: BacktestOptions): Design["settings"] {
  const { last, window, draws, warmup, ess = ORIGIN_LIMITS.ess, paths = DEFAULT_PATHS } = options;
  const { chains, seed } = { ...DEFAULT_SETTINGS, ...options };
  const horizons = [...new Set(options.horizons)].sort((a, b) => a - b);
  refuseTooManyDraws(chains, draws);
  return { last, horizons, window, chains, seed, ess, draws, warmup, paths };
}

const undone = (folder: BacktestFolder, jobs: Job[]): number =>
  jobs.filter(({ model, origin }) => !folder.hasJob(model, origin)).length;

/** Forecasts the sample's last dates from before them, refitting at every origin. Look at `converged`. */
export async function backtest(
  models: ModelInput[],
  options: BacktestOptions,
): Promise<(BacktestResult | UnfinishedBacktest) & Remarks> {
  const given = validate("backtest", options ?? {}, ["last", "horizons"]);
  const { shard, threads = availableParallelism() } = given;
  const pick = shard === undefined ? undefined : shardPicker(shard);
  given.signal?.throwIfAborted();
  const study = new Study(models, given, settingsOf(given));
  const folder = BacktestFolder.join(study.design, given.out);
  const all = jobsOf(study.design);
  const own = pick?.(all) ?? all;
  await work(study, folder, own, { ...given, threads });

  const left = undone(folder, all);
  if (pick || left > 0) {
    const state = { jobs: all.length, left, out_of_time: undone(folder, own) > 0 };
    return { finished: false, folder: folder.name, ...state, ...study.remarks };
  }
  for (const origin of study.design.origins) {
    if (!folder.hasJob(0, origin)) folder.writeJob(0, origin, study.randomWalk(origin));
  }
  const result = merge(folder, given);
  folder.writeForecasts(forecastsCsv(result));
  return { ...result, ...study.remarks };
}

/** Scores a finished backtest again. It needs nothing outside its folder. */
export async function openBacktest(
  folder: string,
  options: ScoringOptions = {},
): Promise<BacktestResult> {
  validate("openBacktest", { ...options, folder }, ["folder"]);
  const opened = BacktestFolder.open(folder);
  const walks = opened.manifest.origins.map((origin) => ({ model: 0, origin }));
  if (undone(opened, [...jobsOf(opened.manifest), ...walks]) > 0) {
    throw new InputError(
      `${folder}: this backtest is not finished; repeat its command, without --shard`,
    );
  }
  return merge(opened, options);
}
