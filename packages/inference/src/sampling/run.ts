import type { Compiled } from "../compile";
import type { Mode } from "../modes/mode";
import type { Chain, Frozen } from "./jobs";
import type { Host, Settings } from "./settings";

/** A run in progress, as its phases share it. */
export interface Run {
  compiled: Compiled;
  settings: Settings;
  host: Host;
  chains: Chain[];
  /** The modes that matter, the greatest first, where the posterior can be climbed. */
  modes: Mode[];
  /** For each region, those that its pilot visited. */
  exits: number[][];
  /** Whether the chains have no jumps to take them between the modes that there may be. */
  crossesByChance: boolean;
  /** The sweeps within which chains from all the modes met, where a trial of plain sweeps succeeded. */
  metWithin?: number;
  /** Why the run cannot be called converged, however well its chains agree. */
  faults: string[];
  frozen: Frozen;
  /** How many times a chain was restarted from another, its own mode being negligible. */
  restarts: number;
  /** How many sweeps of warm-up each chain has made. */
  warmup: number;
  /** What the user should be told of how it went. */
  notes: string[];
  isOutOfTime(): boolean;
}

export function newRun(
  compiled: Compiled,
  settings: Settings,
  host: Host,
  isOutOfTime: () => boolean,
): Run {
  return {
    compiled,
    settings,
    host,
    chains: [],
    modes: [],
    exits: [],
    crossesByChance: false,
    faults: [],
    frozen: { keys: [] },
    restarts: 0,
    warmup: 0,
    notes: [],
    isOutOfTime,
  };
}
