import { availableParallelism } from "node:os";
import {
  compile,
  estimateEvidence,
  type Evidence,
  type EvidenceProgress,
  type EvidenceSettings,
  inProcessWeighRunner,
  type Sample,
} from "@tenor/inference";
import { DEFAULT_EVIDENCE_SETTINGS } from "@tenor/inference/evidence-settings";
import { keepEvidence, keptEvidence } from "../run/kept-evidence";
import type { Run } from "../run/run";
import { startThreads, untilAborted } from "../threads/pool";
import { isRun, openRun } from "./open-run";
import { validate } from "./options";

export interface EvidenceOptions extends Partial<EvidenceSettings> {
  /** By default the number of cores, up to eight. The result does not depend on it. */
  threads?: number;
  onProgress?(progress: EvidenceProgress): void;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface EvidenceResult extends Evidence {
  /** The model's title. */
  model: string;
  sample: Sample;
  /** The run's folder. */
  run: string;
  warnings: string[];
}

const USUAL_MOST_THREADS = 8;

async function estimate(
  run: Run,
  settings: EvidenceSettings,
  options: EvidenceOptions,
): Promise<Evidence> {
  const {
    threads = Math.min(USUAL_MOST_THREADS, availableParallelism()),
    signal,
    onProgress,
  } = options;
  const workers = threads > 1 || signal ? startThreads(threads) : undefined;
  const runner = workers?.weighRunner ?? inProcessWeighRunner;
  return untilAborted(workers, signal, () =>
    estimateEvidence(compile(run.model, run.dataset), run, settings, { runner, onProgress }),
  );
}

/** The log marginal likelihood of a run or its folder, where it is then kept. Look at `trusted`. */
export async function evidence(
  input: Run | string,
  options: EvidenceOptions = {},
): Promise<EvidenceResult> {
  const given = validate("evidence", options);
  const run = isRun(input) ? input : await openRun(input);
  const { method, seed, se, maxTime } = {
    ...DEFAULT_EVIDENCE_SETTINGS,
    seed: run.settings.seed,
    ...given,
  };
  const settings = { method, seed, se, maxTime };
  given.signal?.throwIfAborted();

  const kept = keptEvidence(run.folder, settings);
  const found = kept ?? (await estimate(run, settings, given));
  const warnings = kept ? [] : keepEvidence(run.folder, settings, found);
  const { model, sample } = run.summary;
  return { model, ...found, sample, run: run.folder, warnings };
}
