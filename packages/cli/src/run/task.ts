import { join } from "node:path";
import type { Model } from "@tenor/dsl";
import type { Settings } from "@tenor/inference";
import { loadSource } from "../models/load";
import { MANIFEST_FILE } from "./manifest";
import type { FitSummary, Run } from "./run";

/** What a fit was asked to do. Later releases must be able to read these fields. */
export interface Task extends Pick<
  Run,
  "modelText" | "set" | "dataOptions" | "dataset" | "settings"
> {
  about: Pick<FitSummary, "model" | "data_notes" | "warnings" | "notes">;
  /** With `settings.start`, the share of the dates that have changed since modes were last searched for. */
  drift: number;
}

/** The settings that a run records, out of a call's options. */
export function settingsOf(options: Settings): Settings {
  const { chains, seed, ess, maxTime, draws, warmup, naive } = options;
  return {
    chains,
    seed,
    ess,
    maxTime,
    ...(draws !== undefined && { draws }),
    ...(warmup !== undefined && { warmup }),
    ...(naive && { naive }),
  };
}

/** An untitled model is called after its file, which the run no longer has. */
export function storedModel(folder: string, text: string, set: Run["set"], title: string): Model {
  const source = { name: `${join(folder, MANIFEST_FILE)} (model.text)`, text };
  return { ...loadSource(source, set), title };
}

export function isSameText(a: string, b: string): boolean {
  return a.replaceAll("\r", "") === b.replaceAll("\r", "");
}

/** What a finished run was asked to do. */
export function taskOfRun({ modelText, set, dataOptions, dataset, settings, summary }: Run): Task {
  const { model, data_notes, warnings } = summary;
  const about = { model, data_notes, warnings, notes: [] };
  return { modelText, set, dataOptions, dataset, settings, about, drift: 0 };
}
