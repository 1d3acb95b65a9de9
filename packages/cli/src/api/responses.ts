import { impulseResponses, type Responses } from "@tenor/inference";
import { responsesExtra } from "../report/extras";
import type { Run } from "../run/run";
import { fromRun, type FromRun, type KeepOption } from "./from-run";
import { validate } from "./options";

export interface ResponsesOptions extends KeepOption {
  /** The last date after the shock: 60 by default. */
  horizon?: number;
}

export type ResponsesResult = FromRun & Responses & { horizon: number };

/** A run's impulse responses and variance decompositions, by regime. */
export async function responses(
  input: Run | string,
  options: ResponsesOptions = {},
): Promise<ResponsesResult> {
  const { horizon = 60, keep } = validate("responses", options);
  return fromRun(
    input,
    (run) => ({ horizon, ...impulseResponses(run, horizon) }),
    keep ? (result) => ({ responses: responsesExtra(result) }) : undefined,
  );
}
