import { impulseResponses, type Responses } from "@tenor/inference";
import type { Run } from "../run/run";
import { fromRun, type FromRun } from "./from-run";
import { validate } from "./options";

export interface ResponsesOptions {
  /** The last date after the shock: 60 by default. */
  horizon?: number;
}

export type ResponsesResult = FromRun & Responses & { horizon: number };

/** A run's impulse responses and variance decompositions, by regime. */
export async function responses(
  input: Run | string,
  options: ResponsesOptions = {},
): Promise<ResponsesResult> {
  const { horizon = 60 } = validate("responses", options);
  return fromRun(input, (run) => ({ horizon, ...impulseResponses(run, horizon) }));
}
