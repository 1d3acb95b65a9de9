import type { Sample } from "@tenor/inference";
import type { Run } from "../run/run";
import { isRun, openRun } from "./open-run";

/** What a result that was read off a fit says of that fit. */
export interface FromRun {
  /** The model's title. */
  model: string;
  sample: Sample;
  /** Whether the fit converged. */
  converged: boolean;
}

export async function fromRun<T>(input: Run | string, read: (run: Run) => T): Promise<FromRun & T> {
  const run = isRun(input) ? input : await openRun(input);
  const { model, sample, converged } = run.summary;
  return { model, sample, converged, ...read(run) };
}
