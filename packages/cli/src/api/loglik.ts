import { compile, type Likelihood, logLikelihood, type Sample } from "@tenor/inference";
import type { ModelInput } from "../models/source";
import { validate, type ModelOptions } from "./options";
import { prepare, type Remarks } from "./prepare";
import { withValues, type ValuesInput } from "./values";

export interface LoglikOptions extends ModelOptions {
  at: ValuesInput;
  seed?: number;
  /** In seconds. */
  maxTime?: number;
}

export interface LoglikResult extends Likelihood, Remarks {
  sample: Sample;
}

/** log p(data | params), with the states and regimes integrated out. */
export async function loglik(input: ModelInput, options: LoglikOptions): Promise<LoglikResult> {
  validate("loglik", options ?? {}, ["at"]);
  const { model, dataset, remarks } = prepare(input, options);
  const compiled = compile(model, dataset);
  const result = withValues(options.at, (values) => logLikelihood(compiled, values, options));
  return { ...result, sample: compiled.sample, ...remarks };
}
