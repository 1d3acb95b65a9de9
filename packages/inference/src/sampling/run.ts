import type { Compiled } from "../compile";
import type { Region } from "../moves/between-modes";
import type { Chain } from "./jobs";
import type { Host, Settings } from "./settings";

/** A run in progress, as its phases share it. */
export interface Run {
  compiled: Compiled;
  settings: Settings;
  host: Host;
  chains: Chain[];
  /** Present where several modes matter. */
  regions?: Region[];
  /** How many sweeps of warm-up each chain has made. */
  warmup: number;
  /** What the user should be told of how it went. */
  notes: string[];
  isOutOfTime(): boolean;
}
