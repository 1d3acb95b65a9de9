import { InputError, ModelError } from "@tenor/dsl";
import type { Values } from "@tenor/inference";
import { readJson } from "../files/json";

/** A number or nested arrays for each param, or the path of a JSON file that holds them. */
export type ValuesInput = Values | string;

/** Calls `use` with the values; a fault in them then names the file that they came from. */
export function withValues<T>(at: ValuesInput, use: (values: Values) => T): T {
  if (typeof at !== "string") return use(at);
  const values = readJson(at);
  if (typeof values !== "object" || values === null || Array.isArray(values)) {
    throw new InputError(`${at}: must hold an object with a value for each param`);
  }
  try {
    return use(values as Values);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof ModelError) throw error;
    throw new InputError(`with --at ${at}: ${error.message}`);
  }
}
