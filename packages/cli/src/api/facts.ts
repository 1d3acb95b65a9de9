import { type Facts, stylisedFacts } from "@tenor/inference";
import type { Run } from "../run/run";
import { fromRun, type FromRun, type KeepOption } from "./from-run";
import { validate } from "./options";

export interface FactsOptions extends KeepOption {
  /** How many samples to simulate: 1,000 by default. */
  simulations?: number;
  /** The `data` statement of the yields, if not the first. */
  panel?: string;
  /** By default, the run's. */
  seed?: number;
}

export type FactsResult = FromRun & Facts;

/** Stylised facts of a run's yields, beside their posterior predictive bands. */
export async function facts(input: Run | string, options: FactsOptions = {}): Promise<FactsResult> {
  const { simulations = 1000, panel, seed, keep } = validate("facts", options);
  return fromRun(
    input,
    (run) => stylisedFacts(run, { simulations, panel, seed: seed ?? run.settings.seed }),
    keep ? (result) => ({ facts: result }) : undefined,
  );
}
