import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "@tenor/dsl";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import { fit, type FitOptions } from "../api/fit";
import { openRun } from "../api/open-run";
import { prepare } from "../api/prepare";
import { overridesAsText, standaloneText } from "../models/load";
import { holdsRun, numbered } from "../run/claim";
import { isLocked } from "../run/lock";
import { openManifest } from "../run/open-manifest";
import type { Run } from "../run/run";
import { readSavedFit } from "../run/saved-fit";
import { settingsOf } from "../run/task";
import { VERSION } from "../version";
import type { Unfitted } from "./entrants";

const LONGEST_FOLDER_NAME = 60;

/** Prepares to tell whether a folder holds the very run that a fit would make, or its beginning. */
function recogniser(
  { input }: Unfitted,
  options: FitOptions,
): (folder: string) => Promise<Run | undefined> {
  const { source, dataset } = prepare(input, options);
  const { maxTime, ...settings } = settingsOf({ ...DEFAULT_SETTINGS, ...options });
  const wanted = [
    VERSION,
    { text: standaloneText(source), set: overridesAsText(options.set) },
    settings,
  ];
  const isStoppedTwin = (folder: string): boolean => {
    const saved = readSavedFit(folder);
    if (!saved || isLocked(folder)) return false;
    const { modelText: text, set, settings: own, dataset: data } = saved.task;
    const [found, asked] = [
      { ...own, maxTime },
      { ...settings, maxTime },
    ].map(settingsOf);
    return (
      !own.start &&
      isDeepStrictEqual(
        [saved.tenor, { text, set }, found, data],
        [...wanted.slice(0, 2), asked, dataset],
      )
    );
  };
  return async (folder) => {
    try {
      // Not awaited: a failure of this fit is no reason to begin another.
      if (!holdsRun(folder) && isStoppedTwin(folder))
        return fit(input, { ...options, out: folder, resume: true });
      const { tenor, model, settings, summary } = openManifest(folder);
      const { max_time: limit, ...rest } = settings;
      const hadTime = summary.converged || limit >= maxTime;
      if (!hadTime || !isDeepStrictEqual([tenor, model, rest], wanted)) return undefined;
      const run = await openRun(folder);
      return isDeepStrictEqual(run.dataset, dataset) ? run : undefined;
    } catch (error) {
      // The folder holds something else, and is left alone.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
}

/** Fits a model into the first free folder of NAME, NAME-2…, unless one before it has that run already. */
export async function fitOnce(
  entrant: Unfitted,
  parent: string,
  sampling: FitOptions,
): Promise<Run> {
  const options = { ...sampling, ...entrant.options };
  const name = entrant.name.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^\.+|-+$/g, "");
  const base = join(parent, name.slice(0, LONGEST_FOLDER_NAME) || "model");
  const recognise = recogniser(entrant, options);
  for (let number = 1; ; number++) {
    const out = numbered(base, number);
    const run = await (existsSync(out) ? recognise(out) : fit(entrant.input, { ...options, out }));
    if (run) return run;
  }
}
