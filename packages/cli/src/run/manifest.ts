// run.json. Later releases must open every format that was ever written: add optional fields
// freely, and raise FORMAT for anything else.
import * as v from "valibot";
import { byName } from "../files/by-name";

export const MANIFEST_FILE = "run.json";
/** A run is whole without this file, so the manifest does not list it. */
export const RESUME_FILE = "resume.bin";
export const FORMAT = 1;

export const FILES = {
  draws: "draws.csv",
  states: "states.csv",
  regimes: "regimes.csv",
  paths: "paths.bin",
  checkpoint: "checkpoint.json",
};

export const STATE_STATISTICS = ["mean", "sd", "q05", "q50", "q95"] as const;

export const FILTERED_STATISTICS = ["mean", "sd"] as const;

export const PROBABILITIES = ["smoothed", "filtered"] as const;

export const PATHS_ENCODING = { type: "float64-le", order: "draw, date, name" } as const;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const texts = v.array(v.string());
const fileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/, "not the name of a file in the folder"));
/** JSON has only finite numbers: the others are written as null. */
export const numberOr = (meaningOfNull: number): v.GenericSchema<number | null, number> =>
  v.pipe(
    v.nullable(v.number()),
    v.transform((value) => value ?? meaningOfNull),
  );
export const statistic = numberOr(NaN);

const estimates = byName(
  v.object(
    v.entriesFromList(
      [...STATE_STATISTICS, "mcse", "ess_bulk", "ess_tail", "rhat", "geweke_z"],
      statistic,
    ),
  ),
);

const Summary = v.looseObject({
  model: v.string(),
  converged: v.boolean(),
  sample: v.object({ from: v.string(), to: v.string(), dates: count, cuts: texts }),
  parameters: estimates,
  outputs: estimates,
  fit: v.array(
    v.object({
      series: v.string(),
      maturity: v.optional(v.string()),
      ...v.entriesFromList(["me", "rmse", "mae"], statistic),
    }),
  ),
  regimes: v.array(
    v.object({
      name: v.string(),
      label: v.string(),
      dates: v.number(),
      duration: v.object(v.entriesFromList(["q05", "q50", "q95"], numberOr(Infinity))),
      empty: v.boolean(),
    }),
  ),
  modes: v.optional(v.array(v.object({ share: v.number(), centre: byName(statistic) })), []),
  blocks: v.array(
    v.object({
      updates: texts,
      ...v.entriesFromList(["sampler", "reason", "conditional"], v.string()),
      latex: v.optional(v.string()),
    }),
  ),
  ...v.entriesFromList(["chains", "draws", "thin", "warmup", "divergences"], count),
  ...v.entriesFromList(["notes", "data_notes", "warnings"], texts),
  timing: v.object(v.entriesFromList(["warmup_cpu_s", "sampling_cpu_s", "elapsed_s"], v.number())),
});

const StoredData = v.object({
  options: v.record(v.string(), v.unknown()),
  frequency: v.picklist(["year", "quarter", "month", "week", "day"]),
  first_row: count,
  dates: texts,
  statements: v.array(
    v.object({
      name: v.string(),
      file: fileName,
      maturities: v.optional(v.object({ labels: texts, years: v.array(v.number()) })),
      columns: v.array(
        v.object({ header: v.string(), rows: v.object({ from: count, to: count }) }),
      ),
    }),
  ),
});

export const Manifest = v.object({
  format: v.literal(FORMAT),
  tenor: v.string(),
  model: v.object({ text: v.string(), set: byName(v.string()) }),
  settings: v.object({
    chains: count,
    seed: count,
    ess: v.number(),
    max_time: v.number(),
    draws: v.optional(count),
    warmup: v.optional(count),
    naive: v.optional(v.boolean()),
  }),
  summary: Summary,
  data: StoredData,
  draws: v.object({ names: texts }),
  /** `filtered` names the series that have filtered columns, which come after all the others. */
  states: v.object({ names: texts, dates: texts, filtered: v.optional(texts, []) }),
  /** In the order of their columns, on the dates of `states`. */
  regimes: v.array(v.object({ name: v.string(), label: v.string(), filtered: v.boolean() })),
  paths: v.object({
    type: v.literal(PATHS_ENCODING.type),
    order: v.literal(PATHS_ENCODING.order),
    names: texts,
    dates: texts,
    index: v.array(v.object({ chain: count, draw: count })),
  }),
  /** By file. */
  sha256: v.record(fileName, v.string()),
});

export type Manifest = v.InferOutput<typeof Manifest>;
export type StoredData = v.InferOutput<typeof StoredData>;
