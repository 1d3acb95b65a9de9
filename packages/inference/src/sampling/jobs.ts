import type { Start, Summit } from "../modes/climb";
import type { Mode } from "../modes/mode";
import type { Region } from "../moves/between-modes";
import type { CollapsedBlock, Tuning } from "../moves/tuning";

/** All that a chain is between rounds. A sweep draws the states before it reads them. */
export interface Chain {
  params: number[];
  random: number[];
  tuning: Tuning;
}

/** Each kind of work that a thread does for a chain: what it is given, and what it gives back. */
export interface Jobs {
  climb: {
    given: { start: Start; known: Mode[]; random: number[] };
    result: { summit: Summit; imprecise: boolean };
  };
  /** Starts a chain near a mode. */
  begin: {
    given: { mode: Mode; block: CollapsedBlock; random: number[] };
    result: { chain: Chain };
  };
  /** One window of warm-up. Given a `block`, the chain first takes it in place of its own. */
  adapt: {
    given: { chain: Chain; sweeps: number; learnsMetric: boolean; block?: CollapsedBlock };
    /** `traces` has each coordinate's path over the window. */
    result: { chain: Chain; traces: Float64Array[] };
  };
  /** Keeps the params of every `thin`th sweep and the states of every `pathThin`th, counting on from `done`. */
  sample: {
    given: {
      chain: Chain;
      /** Where there are several modes, their tunings take the place of the chain's own. */
      regions?: Region[];
      done: number;
      sweeps: number;
      thin: number;
      pathThin: number;
    };
    result: {
      chain: Chain;
      draws: Float64Array;
      paths: Float64Array[];
      divergences: number;
      /** How many sweeps ended in each region. */
      visits: number[];
      /** How many sweeps met params at which the filter loses its digits. */
      imprecise: number;
    };
  };
}

export type Job = { [K in keyof Jobs]: { kind: K; given: Jobs[K]["given"] } }[keyof Jobs];
export type JobResult = Jobs[keyof Jobs]["result"];

/** Runs jobs in any order and on any thread. A job's result depends on the job alone. */
export interface Runner {
  run(job: Job): Promise<JobResult>;
}

export function runJobs<K extends keyof Jobs>(
  runner: Runner,
  kind: K,
  jobs: Jobs[K]["given"][],
): Promise<Jobs[K]["result"][]> {
  const results = jobs.map((given) => runner.run({ kind, given } as Job));
  return Promise.all(results) as Promise<Jobs[K]["result"][]>;
}
