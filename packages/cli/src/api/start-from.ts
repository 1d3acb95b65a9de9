import { isDeepStrictEqual } from "node:util";
import { changedDates } from "../run/data-change";
import { openManifest } from "../run/open-manifest";
import { isCurrent, readSavedFit } from "../run/saved-fit";
import { isSameText, type Task, taskOfRun } from "../run/task";
import { openRun } from "./open-run";

/** The share of the dates that may change, over any number of updates, before modes are searched for again. */
const MOST_DRIFT = 0.05;

/** `task`, with an earlier run's tuning if it is a small update of that run, and otherwise a note of why not. */
export async function startFrom(folder: string, task: Task): Promise<Task> {
  const { summary } = openManifest(folder);
  const saved = readSavedFit(folder);
  const run = saved?.snapshot && isCurrent(saved) ? undefined : await openRun(folder);
  const earlier = run ? taskOfRun(run) : saved!.task;
  const afresh = (reason: string, settings = task.settings): Task => {
    const note = `It made its own search and tuning, as the run of --start-from ${reason}.`;
    return { ...task, settings, about: { ...task.about, notes: [note] } };
  };

  if (!isSameText(earlier.modelText, task.modelText) || !isDeepStrictEqual(earlier.set, task.set))
    return afresh("is of another model");
  if (earlier.settings.naive !== task.settings.naive) return afresh("differs from it in --naive");
  const changed = changedDates(earlier.dataset, task.dataset);
  if (!changed) return afresh("has other columns or another frequency");
  if (run) {
    const settings = { ...task.settings, hints: run.checkpoint.chains };
    return afresh(
      "has no tuning for this version; its params joined the starting points",
      settings,
    );
  }
  if (!summary.converged) return afresh("has not converged");

  const { layout, state, course } = saved!.snapshot!;
  const drift = (course.isWarm ? earlier.drift : 0) + changed.length / summary.sample.dates;
  if (drift > MOST_DRIFT) {
    return afresh(
      `is too far behind: more than ${100 * MOST_DRIFT}% of the dates are new, gone or revised since the last search`,
    );
  }
  const { chains, frozen } = state;
  const start = { ...layout, chains, regions: frozen.regions, parameters: summary.parameters };
  return { ...task, drift, settings: { ...task.settings, start } };
}
