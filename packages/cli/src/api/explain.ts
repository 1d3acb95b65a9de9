import * as inference from "@tenor/inference";
import type { ModelInput } from "../models/source";
import { validate, type ModelOptions } from "./options";
import { prepare, type Remarks } from "./prepare";

export interface ExplainOptions extends ModelOptions {
  /** Also return the generated code. */
  code?: boolean;
  /** The plan of `fit` with `naive`. */
  naive?: boolean;
}

export interface Explanation extends Remarks {
  blocks: inference.Block[];
  sample: inference.Sample;
  code?: string;
}

/** The sampling plan: each block, its sampler, why, and its conditional. */
export async function explain(
  input: ModelInput,
  options: ExplainOptions = {},
): Promise<Explanation> {
  validate("explain", options);
  const { model, dataset, remarks } = prepare(input, options);
  const compiled = inference.compile(model, dataset, options);
  return {
    blocks: inference.explain(compiled),
    sample: compiled.sample,
    ...(options.code && { code: inference.generatedCode(compiled) }),
    ...remarks,
  };
}
