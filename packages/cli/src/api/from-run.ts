import type { Sample } from "@tenor/inference";
import type { Extras } from "../report/extras";
import { keepExtras } from "../run/kept-extras";
import type { Run } from "../run/run";
import { isRun, openRun } from "./open-run";

/** What a result that was read off a fit says of that fit. */
export interface FromRun {
  /** The model's title. */
  model: string;
  sample: Sample;
  /** Whether the fit converged. */
  converged: boolean;
  warnings: string[];
}

export interface KeepOption {
  /** Keep what a report shows of the results in the run's folder, in the place of any earlier ones. */
  keep?: boolean;
}

/** `shown` is given if the results are to be kept. */
export async function fromRun<T>(
  input: Run | string,
  read: (run: Run) => T,
  shown?: (result: T) => Extras,
): Promise<FromRun & T> {
  const run = isRun(input) ? input : await openRun(input);
  const { model, sample, converged } = run.summary;
  const result = read(run);
  const warnings = shown ? keepExtras(run, shown(result)) : [];
  return { model, sample, converged, ...result, warnings };
}
