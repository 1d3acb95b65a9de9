import { join } from "node:path";
import type { Model, Source } from "@tenor/dsl";
import { compile, type Compiled, DEFAULT_SETTINGS, type Snapshot } from "@tenor/inference";
import { overridesAsText, standaloneText } from "../models/load";
import { shortName, type ModelInput } from "../models/source";
import { type Claim, claimFolder, claimFreeFolder } from "../run/claim";
import { settingsOf, type Task } from "../run/task";
import type { FitOptions } from "./fit";
import { dataOptionsOf } from "./options";
import { prepare } from "./prepare";
import { startFrom } from "./start-from";

/** One process's turn at a fit, ready to sample. */
export interface Sitting {
  claim: Claim;
  task: Task;
  model: Model;
  compiled: Compiled;
  snapshot?: Snapshot;
  /** The seconds that earlier sittings took. */
  elapsed: number;
  /** About this sitting; the run does not keep them. */
  warnings: string[];
}

export function defaultFolder(source: Source): string {
  return join("runs", shortName(source));
}

/** The folder is claimed last, so that bad input leaves none. */
export async function newSitting(
  input: ModelInput,
  options: FitOptions,
  claim?: Claim,
): Promise<Sitting> {
  const { source, model, dataset, remarks } = prepare(input, options);
  const cold: Task = {
    modelText: standaloneText(source),
    set: overridesAsText(options.set),
    dataOptions: dataOptionsOf(options),
    dataset,
    settings: settingsOf({ ...DEFAULT_SETTINGS, ...options }),
    about: { model: model.title, ...remarks, notes: [] },
    drift: 0,
  };
  const task = options.startFrom ? await startFrom(options.startFrom, cold) : cold;
  const compiled = compile(model, dataset, task.settings);
  claim ??= options.out ? claimFolder(options.out) : claimFreeFolder(defaultFolder(source));
  return { claim, task, model, compiled, elapsed: 0, warnings: [] };
}
