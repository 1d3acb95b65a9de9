import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError, type Model } from "@tenor/dsl";
import { compile, type Settings, type Snapshot, suits } from "@tenor/inference";
import { loadDataset } from "../data/index";
import { onFile } from "../files/failure";
import { overridesAsText, standaloneText } from "../models/load";
import { readModel, type ModelInput } from "../models/source";
import { type Claim, holdsFit, holdsRun, numbered, reclaimFolder } from "../run/claim";
import { changedDates } from "../run/data-change";
import { FILES, MANIFEST_FILE } from "../run/manifest";
import { openManifest } from "../run/open-manifest";
import { isCurrent, readSavedFit } from "../run/saved-fit";
import { isSameText, settingsOf, storedModel, type Task, taskOfRun } from "../run/task";
import type { FitOptions } from "./fit";
import { defaultFolder, newSitting, type Sitting } from "./new-sitting";
import { openRun } from "./open-run";
import { dataOptionsOf, refuseTooManyDraws } from "./options";

/** Takes up the fit in a folder. `input` is its model, or the folder itself. */
export async function resumedSitting(input: ModelInput, options: FitOptions): Promise<Sitting> {
  const isFolder = typeof input === "string" && holdsFit(input) && options.out === undefined;
  const folder = isFolder ? input : (options.out ?? lastFolder(defaultFolder(readModel(input))));
  const claim = holdsFit(folder) ? reclaimFolder(folder) : undefined;
  try {
    const sitting = claim && (await takeUp(claim, isFolder ? undefined : input, options));
    if (sitting) return sitting;
    if (isFolder)
      throw new InputError(`${folder}: this fit saved nothing; give its model and data`);
    const begun = await newSitting(input, { ...options, out: folder }, claim);
    return {
      ...begun,
      warnings: [`warning: ${folder} had nothing to resume, so the fit began there`],
    };
  } catch (error) {
    claim?.release();
    throw error;
  }
}

/** The last of NAME, NAME-2, NAME-3… */
function lastFolder(name: string): string {
  let number = 1;
  while (existsSync(numbered(name, number + 1))) number++;
  return numbered(name, number);
}

async function takeUp(
  claim: Claim,
  input: ModelInput | undefined,
  options: FitOptions,
): Promise<Sitting | undefined> {
  const { folder } = claim;
  const saved = readSavedFit(folder);
  if (!saved && !holdsRun(folder)) return undefined;
  const task = saved?.task ?? taskOfRun(await openRun(folder));
  const model = storedModel(folder, task.modelText, task.set, task.about.model);
  const change = changeOf(task, model, input, options);
  if (change) throw new InputError(`${folder}: cannot be resumed, as ${change}`);
  const settings = resumedSettings(task.settings, options);
  const compiled = compile(model, task.dataset, settings);
  const sitting = { claim, model, compiled, elapsed: saved?.elapsed ?? 0, warnings: [] };

  if (saved && isCurrent(saved) && (!saved.snapshot || suits(saved.snapshot, compiled))) {
    const { snapshot } = saved;
    refuseFewerDraws(folder, settings, snapshot);
    const { start, hints } = task.settings;
    return { ...sitting, snapshot, task: { ...task, settings: { ...settings, start, hints } } };
  }
  const hints = holdsRun(folder) ? (await openRun(folder)).checkpoint.chains : undefined;
  const notes = [
    "The run had no tuning for this version, so it was tuned and sampled again.",
    ...(hints
      ? [`Its params joined the starting points, and its old draws are in ${keepRun(claim)}.`]
      : []),
  ];
  const about = { ...task.about, notes };
  return { ...sitting, task: { ...task, settings: { ...settings, hints }, about } };
}

/** What the user gave that is not as the run had it. What they left out is the run's own. */
function changeOf(
  task: Task,
  model: Model,
  input: ModelInput | undefined,
  options: FitOptions,
): string | undefined {
  if (input !== undefined && !isSameText(standaloneText(readModel(input)), task.modelText))
    return "the model has changed. To go on with the run's own, give its folder in the place of the model";
  if (options.set && !isDeepStrictEqual(overridesAsText(options.set), task.set))
    return "--set has changed. Leave it out to go on with the run's own";
  for (const name of ["seed", "chains", "warmup"] as const) {
    const [given, own] = [options[name], task.settings[name]];
    if (given !== undefined && given !== own)
      return `it began with ${own === undefined ? `no --${name}` : `--${name} ${own}`}`;
  }
  if (options.naive !== undefined && options.naive !== (task.settings.naive ?? false))
    return `it began ${options.naive ? "without" : "with"} --naive`;
  const dataOptions = dataOptionsOf(options);
  if (Object.keys(dataOptions).length === 0) return undefined;
  const dates = changedDates(task.dataset, loadDataset(model.data, dataOptions).dataset);
  if (dates?.length === 0) return undefined;
  const how = dates ? `first at ${dates[0]}` : "in their columns or frequency";
  return `the data have changed, ${how}. Leave out all data flags to go on with the run's own, or fit the new data with --start-from`;
}

/** `--ess` without `--draws` frees the length of a run that had it fixed. */
function resumedSettings(own: Settings, options: FitOptions): Settings {
  const draws = options.draws ?? (options.ess === undefined ? own.draws : undefined);
  refuseTooManyDraws(own.chains, draws);
  return settingsOf({ ...own, ...options, draws });
}

function refuseFewerDraws(folder: string, { draws }: Settings, snapshot?: Snapshot): void {
  const held = snapshot?.store?.draws[0].items.length ?? 0;
  if (draws !== undefined && draws < held)
    throw new InputError(
      `${folder}: has ${held} draws in each chain already; --draws counts those too`,
    );
}

/** Copies a finished run into a folder inside its own, and returns that one's name. */
function keepRun({ folder, path }: Claim): string {
  const { sha256 } = openManifest(folder);
  const name = `earlier-${sha256[FILES.draws].slice(0, 8)}`;
  onFile(join(folder, name), "written", () => {
    mkdirSync(join(path, name), { recursive: true });
    for (const file of [...Object.keys(sha256), MANIFEST_FILE])
      copyFileSync(join(path, file), join(path, name, file));
  });
  return name;
}
