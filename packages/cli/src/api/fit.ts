import { availableParallelism } from "node:os";
import type { Progress, Settings } from "@tenor/inference";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { ModelInput } from "../models/source";
import type { Run } from "../run/run";
import { startThreads, untilAborted } from "../threads/pool";
import { refuseTooManyDraws, validate, type ModelOptions } from "./options";

export interface FitOptions extends ModelOptions, Partial<Omit<Settings, "start" | "hints">> {
  /** The run's folder, which must be new or empty. By default `runs/NAME`, then `runs/NAME-2`… */
  out?: string;
  /** Goes on with the fit in `out`, or in the folder given as the model. Options left out are its own. */
  resume?: boolean;
  /** The folder of an earlier run, whose tuning is taken if these data are a small update of its own. */
  startFrom?: string;
  /** By default one for each chain, up to the number of cores. The draws do not depend on it. */
  threads?: number;
  /** First called when the folder has been claimed, and then as the chains advance. */
  onProgress?(progress: Progress): void;
  /** Stops the fit, which saves its progress for `resume` and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Samples the posterior and writes a run folder. Look at `summary.converged`. */
export async function fit(model: ModelInput, options: FitOptions = {}): Promise<Run> {
  const startedAt = performance.now();
  const given = validate("fit", options);
  const { chains = DEFAULT_SETTINGS.chains, threads = availableParallelism() } = given;
  const { signal, onProgress } = given;
  if (!given.resume) refuseTooManyDraws(chains, given.draws);
  signal?.throwIfAborted();
  const resumed = given.resume
    ? await (await import("./resume")).resumedSitting(model, given)
    : undefined;

  // A signal is heard only while this thread is free, so then even one chain gets a worker.
  const count = Math.min(threads, resumed?.task.settings.chains ?? chains);
  const workers = count > 1 || signal ? startThreads(count) : undefined;
  if (signal?.aborted) workers?.close();
  return untilAborted(workers, signal, async () => {
    // Imported only now, so that the workers load at the same time as the compiler.
    const [{ newSitting }, { sampleToFolder }] = await Promise.all([
      import("./new-sitting"),
      import("./sample-to-folder"),
    ]);
    const sitting = resumed ?? (await newSitting(model, given));
    return sampleToFolder(sitting, { workers, startedAt, onProgress });
  });
}
