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
  /** Whether more modes matter than the chains can jump between. */
  hasTooManyModes?: boolean;
  frozen: Frozen;
  /** How many times a chain was restarted from another, its own mode being negligible. */
  restarts: number;
  /** How many sweeps of warm-up each chain has made. */
  warmup: number;
  /** What the user should be told of how it went. */
  notes: string[];
  isOutOfTime(): boolean;
}
