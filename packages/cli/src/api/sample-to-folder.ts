import { InputError } from "@tenor/dsl";
import { type FitHost, inProcessRunner, type Posterior, samplePosterior } from "@tenor/inference";
import { holdsRun } from "../run/claim";
import type { Run } from "../run/run";
import { Saver } from "../run/saved-fit";
import { settingsOf } from "../run/task";
import { withoutPaths, writeRun } from "../run/write";
import type { Threads } from "../threads/pool";
import { VERSION } from "../version";
import type { FitOptions } from "./fit";
import type { Sitting } from "./new-sitting";

const NAIVE_NOTE = "It ran with --naive: no collapsing, no transport and no jumps between modes.";

interface Context extends Pick<FitOptions, "onProgress"> {
  /** Without them the chains run on this thread. */
  workers: Threads | undefined;
  startedAt: number;
}

/** Samples, saving as it goes, and writes the run. */
export async function sampleToFolder(
  sitting: Sitting,
  { workers, startedAt, onProgress }: Context,
): Promise<Run> {
  const { claim, task, model, compiled, snapshot } = sitting;
  const elapsed = (): number => sitting.elapsed + (performance.now() - startedAt) / 1000;
  const { about, dataOptions } = task;
  const portable = JSON.stringify({ about, dataOptions }, withoutPaths({ model, dataOptions }));
  const saver = new Saver(claim, { ...task, ...JSON.parse(portable) }, elapsed, snapshot);
  let hasProgress = false;
  try {
    saver.save();
    onProgress?.({ phase: "search", fraction: 0, sweeps: 0 });
    const host: FitHost = {
      runner: workers?.runner(compiled.program) ?? inProcessRunner(compiled.program),
      weighRunner: workers?.weighRunner,
      cpuSeconds,
      onProgress(progress) {
        claim.renew();
        onProgress?.(progress);
      },
      onSnapshot(next) {
        hasProgress = true;
        saver.offer(next);
      },
    };
    const posterior = await samplePosterior(compiled, task.settings, host, snapshot);
    workers?.close();
    saver.save();
    const run = runOf(sitting, posterior, elapsed());
    const warnings = [...run.summary.warnings, ...sitting.warnings];
    if (snapshot && !hasProgress && holdsRun(claim.path))
      warnings.push(`warning: ${claim.folder} had finished; a larger --ess or --draws extends it`);
    writeRun(run, claim);
    return { ...run, summary: { ...run.summary, warnings } };
  } catch (error) {
    // What the search refuses would be refused again.
    if (error instanceof InputError && !hasProgress) claim.abandon();
    else saveIfPossible(saver);
    throw error;
  } finally {
    claim.release();
  }
}

/** The first failure is the one to report, and the last save still stands. */
function saveIfPossible(saver: Saver): void {
  try {
    saver.save();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

function runOf({ claim, task, model }: Sitting, posterior: Posterior, elapsed: number): Run {
  const { about, modelText, set, dataOptions, dataset } = task;
  const { timing, notes } = posterior.summary;
  const { model: title, data_notes, warnings } = about;
  return {
    ...posterior,
    summary: {
      model: title,
      ...posterior.summary,
      notes: [...(task.settings.naive ? [NAIVE_NOTE] : []), ...about.notes, ...notes],
      timing: { ...timing, elapsed_s: elapsed },
      data_notes,
      warnings,
    },
    folder: claim.folder,
    version: VERSION,
    settings: settingsOf(task.settings),
    ...{ model, modelText, set, dataOptions, dataset },
  };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
