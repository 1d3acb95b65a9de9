// A backtest's folder. Later releases must open every format that was ever written: add optional
// fields freely, and raise FORMAT for anything else.
import * as v from "valibot";
import { byName } from "../files/by-name";
import { count, numberOr, statistic, texts } from "../run/manifest";

export const FORMAT = 1;
export const RANDOM_WALK = "random-walk";

export const FILES = { manifest: "backtest.json", forecasts: "forecasts.csv" };
export const FOLDERS = { jobs: "jobs", pilots: "pilots" };

const isoDate = v.pipe(v.string(), v.isoDate());

/** All that the jobs' results depend on. */
const Design = v.object({
  /** `data` is a SHA-256 of the values that the model reads. */
  models: v.array(
    v.object({
      name: v.string(),
      text: v.string(),
      set: byName(v.string()),
      data: v.string(),
    }),
  ),
  settings: v.object({
    ...v.entriesFromList(["last", "chains", "seed", "paths"], count),
    ...v.entriesFromList(["window", "draws", "warmup"], v.optional(count)),
    horizons: v.array(count),
    ess: v.number(),
  }),
  sample: v.object({ from: isoDate, to: isoDate, dates: count }),
  origins: v.array(isoDate),
});

export const Manifest = v.object({
  format: v.literal(FORMAT),
  tenor: v.string(),
  /** A digest of the design, which every job's file repeats. */
  id: v.string(),
  ...Design.entries,
});

export const SCORED = [
  "mean",
  "outcome",
  "sd",
  "q05",
  "q50",
  "q95",
  "crps",
  "log_score",
  "pit",
] as const;

/** One model at one origin. The random walk has no chains to judge. */
export const JobFile = v.object({
  id: v.string(),
  converged: v.boolean(),
  max_rhat: v.optional(numberOr(Infinity)),
  min_ess: v.optional(statistic),
  sweeps: v.optional(count),
  /** Why there are no forecasts. */
  failure: v.optional(v.string()),
  notes: texts,
  forecasts: v.array(
    v.object({
      series: v.string(),
      horizon: count,
      date: isoDate,
      ...v.entriesFromList(SCORED, statistic),
    }),
  ),
});

export type Manifest = v.InferOutput<typeof Manifest>;

// The API shows these two, so they are written out: its declarations may import no package.
export interface Design {
  models: { name: string; text: string; set: Record<string, string>; data: string }[];
  settings: Record<"last" | "chains" | "seed" | "paths" | "ess", number> &
    Partial<Record<"window" | "draws" | "warmup", number>> & { horizons: number[] };
  sample: { from: string; to: string; dates: number };
  origins: string[];
}

export interface JobResult {
  converged: boolean;
  max_rhat?: number;
  min_ess?: number;
  sweeps?: number;
  failure?: string;
  notes: string[];
  forecasts: ({ series: string; horizon: number; date: string } & Record<
    (typeof SCORED)[number],
    number
  >)[];
}
