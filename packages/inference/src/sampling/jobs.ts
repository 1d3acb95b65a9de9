import type { Diagnosis } from "../diagnostics/diagnose";
import type { DrawsToFilter, FilteredDraws } from "../filter/filter-draws";
import type { Summit } from "../modes/climb";
import type { Mode } from "../modes/mode";
import type { Start } from "../modes/opening";
import type { Region } from "../moves/between-modes";
import type { Track } from "../moves/shape";
import type { Tuning } from "../moves/tuning";
import type { TunedBlock } from "../plan/plan";
import type { PathTuning } from "../paths/path-moves";

/** All that a chain is between rounds. */
export interface Chain {
  params: number[];
  random: number[];
  /** For each of the plan's blocks. */
  tunings: Tuning[];
  /** Absent where all the states are linear, as a sweep then draws them before it reads them. */
  paths?: PathTuning & { states: number[]; regimes: number[]; weights: number[] };
}

/** A chain that has no tuning yet. */
export type Rough = Omit<Chain, "tunings">;

/** What stays the same for all chains while draws are kept. */
export interface Frozen {
  /** Where there are several modes, the chain jumps between these. Any tunings of theirs take the place of its own. */
  regions?: Region[];
  /** Of a sweep trying the jumps, if not 1. */
  jumpChance?: number;
  /** For each symmetry, the params whose order names the labels. */
  keys: number[][];
}

/** The states and the regimes of one draw, each by date and then column. */
export interface Path {
  states: Float64Array;
  regimes: Float64Array;
}

/** Each kind of work that a thread does for a chain: what it is given, and what it gives back. */
export interface Jobs {
  climb: {
    given: { rough: Rough; hop: Start["hop"]; known: Mode[] };
    result: { summit: Summit; imprecise: boolean };
  };
  /** Starts a chain near a mode. */
  begin: {
    given: { mode: Mode; blocks: TunedBlock[]; random: number[] };
    result: { chain: Chain };
  };
  /** Makes a chain of rough params and paths, unless the data have no density there. */
  open: {
    given: { rough: Rough; blocks: TunedBlock[] };
    result: { chain?: Chain };
  };
  /** One window of warm-up. The chain first takes any of `blocks` in place of its own. */
  adapt: {
    given: {
      chain: Chain;
      sweeps: number;
      /** `explore` seeks a mode; `hold` keeps the paths still; `learn` also tunes metrics and guides; `finish` tunes steps alone. */
      stage: "explore" | "hold" | "learn" | "finish";
      blocks?: (TunedBlock | undefined)[];
    };
    result: {
      chain: Chain;
      /** Each coordinate's path over the window. */
      traces: Float64Array[];
      /** For each block, where the stage is `learn`. */
      tracks: Track[];
      draws: Float64Array[];
      /** Noisy estimates of the log mass of the chain's mode, less a constant. */
      scores: number[];
    };
  };
  /** Learns a block's shape from the tracks of some chains in one mode. */
  shape: { given: { tuning: Tuning; tracks: Track[] }; result: Partial<Tuning> };
  /** One param's draws in each chain. */
  diagnose: { given: Float64Array[]; result: Diagnosis };
  /** Filters the states and regimes at some draws. */
  filter: { given: DrawsToFilter; result: FilteredDraws };
  /** Keeps the params of every `thin`th sweep and the path of every `pathThin`th, counting on from `done`. */
  sample: {
    given: {
      chain: Chain;
      frozen: Frozen;
      done: number;
      sweeps: number;
      thin: number;
      pathThin: number;
    };
    result: {
      chain: Chain;
      draws: Float64Array;
      paths: Path[];
      /** For each label from 1, how many sweeps had it in each cell of the regimes' array. */
      occupancy: Float64Array[];
      divergences: number;
      /** How many sweeps ended in each region. */
      visits: number[];
      /** How many sweeps met params at which a draw loses its digits. */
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

/** Runs chains outside the store of draws, keeping the params of every sweep and only the last path. */
export function sampleBriefly(
  runner: Runner,
  chains: Chain[],
  frozen: Frozen,
  sweeps: number,
): Promise<Jobs["sample"]["result"][]> {
  const stretch = { frozen, done: 0, sweeps, thin: 1, pathThin: sweeps };
  return runJobs(
    runner,
    "sample",
    chains.map((chain) => ({ chain, ...stretch })),
  );
}
