import { availableParallelism } from "node:os";
import type { Progress, Settings } from "@tenor/inference";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { ModelInput } from "../models/source";
import type { Run } from "../run/run";
import { startThreads, untilAborted } from "../threads/pool";
import { refuseTooManyDraws, validate, type ModelOptions } from "./options";

export interface FitOptions extends ModelOptions, Partial<Settings> {
  /** The run's folder, which must be new or empty. By default `runs/NAME`, then `runs/NAME-2`… */
  out?: string;
  /** By default one for each chain, up to the number of cores. The draws do not depend on it. */
  threads?: number;
  /** First called when the folder has been claimed, and then as the chains advance. */
  onProgress?(progress: Progress): void;
  /** Stops the fit, which then leaves no folder and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Samples the posterior and writes a run folder. Look at `summary.converged`. */
export async function fit(model: ModelInput, options: FitOptions = {}): Promise<Run> {
  const startedAt = performance.now();
  const given = { ...DEFAULT_SETTINGS, ...validate("fit", options) };
  const { chains, draws, threads = availableParallelism(), signal } = given;
  refuseTooManyDraws(chains, draws);
  signal?.throwIfAborted();

  // A signal is heard only while this thread is free, so then even one chain gets a worker.
  const count = Math.min(threads, chains);
  const workers = count > 1 || signal ? startThreads(count) : undefined;
  return untilAborted(workers, signal, async () => {
    // Imported only now, so that the workers load at the same time as the compiler.
    const { sampleToFolder } = await import("./sample-to-folder");
    return sampleToFolder(model, given, { workers, startedAt });
  });
}
