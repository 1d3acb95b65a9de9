import type { Model } from "@tenor/dsl";
import type { Dataset, Posterior, Settings, Summary } from "@tenor/inference";
import type { DataOptions } from "../data/index";

export interface FitSummary extends Summary {
  /** The model's title. */
  model: string;
  /** How the data were read. */
  data_notes: string[];
  warnings: string[];
  timing: Summary["timing"] & { elapsed_s: number };
}

/** A finished fit: what `fit` returns, and what `openRun` reads back. */
export interface Run extends Posterior {
  summary: FitSummary;
  folder: string;
  /** The version of Tenor that made it. */
  version: string;
  model: Model;
  /** With `extends` resolved, and before `set`. */
  modelText: string;
  set: Record<string, string>;
  /** A record of how the data were read; `dataset` is what came of it. */
  dataOptions: DataOptions;
  dataset: Dataset;
  settings: Settings;
}
