// What a thread does for a backtest. It is given no datum from after the origin but the outcomes.
import { InputError, loadModel, type Model } from "@tenor/dsl";
import {
  type Dataset,
  forecastOrigin,
  type OriginSettings,
  type Target,
  tunePilot,
} from "@tenor/inference";
import type { JobResult } from "./format";

export type Pilot = Awaited<ReturnType<typeof tunePilot>>;

export interface Sitting {
  model: { name: string; text: string; set: Record<string, string> };
  dataset: Dataset;
  settings: OriginSettings;
}

const modelOf = ({ model: { name, text, set } }: Sitting): Model =>
  loadModel({ name, text }, { set, resolve: () => undefined });

async function pilot(sitting: Sitting): Promise<Pilot> {
  const { model, dataset, settings } = sitting;
  try {
    return await tunePilot(modelOf(sitting), dataset, settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${model.name} cannot be fitted up to ${dataset.dates.at(-1)}, the first origin:\n${error.message}`,
    );
  }
}

/** An origin whose data the model refuses is a result too, so that the others go on. */
async function origin(
  sitting: Sitting,
  { start, faults }: Pilot,
  targets: Target[],
): Promise<JobResult> {
  if (targets.length === 0) return { converged: true, notes: [], forecasts: [] };
  try {
    const settings = { ...sitting.settings, start };
    const result = await forecastOrigin(modelOf(sitting), sitting.dataset, targets, settings);
    return { ...result, notes: [...faults, ...result.notes] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { converged: false, failure: error.message, notes: [], forecasts: [] };
  }
}

export const JOBS = { pilot, origin };
