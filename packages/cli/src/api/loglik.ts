import { compile, logLikelihood, type Sample } from "@tenor/inference";
import type { ModelInput } from "../models/source";
import { validate, type ModelOptions } from "./options";
import { prepare, type Remarks } from "./prepare";
import { withValues, type ValuesInput } from "./values";

export interface LoglikOptions extends ModelOptions {
  at: ValuesInput;
}

export interface LoglikResult extends Remarks {
  loglik: number;
  /** 0 where the likelihood is exact. */
  se: number;
  sample: Sample;
}

/** log p(data | params), with the states integrated out. */
export async function loglik(input: ModelInput, options: LoglikOptions): Promise<LoglikResult> {
  validate("loglik", options ?? {}, ["at"]);
  const { model, dataset, remarks } = prepare(input, options);
  const compiled = compile(model, dataset);
  const result = withValues(options.at, (values) => logLikelihood(compiled, values));
  return { ...result, sample: compiled.sample, ...remarks };
}
