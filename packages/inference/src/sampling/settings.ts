import type { Runner } from "./jobs";
import type { Hint } from "./hints";
import type { Snapshot } from "./snapshot";
import type { WarmStart } from "./warm-start";

export interface Settings {
  chains: number;
  seed: number;
  /** The bulk and tail ESS that every param must pass. */
  ess: number;
  /** In seconds. It is looked at between rounds. */
  maxTime: number;
  /** For each chain. Without it, a run goes on until it converges. */
  draws?: number;
  /** For each chain. Without it, warm-up takes as long as it needs. */
  warmup?: number;
  /** Whether the model was compiled with no collapsing and no transport, to show what they buy. */
  naive?: boolean;
  /** The tuning of an earlier fit, which takes the place of the search. */
  start?: WarmStart;
  /** Where an earlier fit's chains stood. The search starts from these too. */
  hints?: Hint[];
}

export const DEFAULT_SETTINGS: Settings = { chains: 4, seed: 1, ess: 400, maxTime: 1800 };
export const DEFAULT_LIKELIHOOD_SETTINGS = { seed: DEFAULT_SETTINGS.seed, maxTime: 120 };
export const DEFAULT_PATHS = 20_000;
/** What the forecasts from an origin of a backtest must reach. */
export const ORIGIN_LIMITS = { rhat: 1.05, ess: 100 };
export const LOSS_NAMES = ["squared", "absolute", "crps", "log"] as const;
export const BOOTSTRAP_DRAWS = 10_000;

export interface Progress {
  phase: "search" | "warm-up" | "sampling";
  /** An estimate of how much of the phase is done, from 0 to 1. */
  fraction: number;
  sweeps: number;
  minEss?: number;
  maxRhat?: number;
}

/** What a run needs from the platform. */
export interface Host {
  runner: Runner;
  /** The CPU time that all threads have used so far. */
  cpuSeconds(): number;
  onProgress?(progress: Progress): void;
  /** Called after the search, after warm-up, and about twice a second while draws are kept. */
  onSnapshot?(snapshot: Snapshot): void;
}
