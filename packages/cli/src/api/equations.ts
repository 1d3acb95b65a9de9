import { type EquationGroup, typesetModel } from "@tenor/dsl/typeset";
import { loadSource } from "../models/load";
import { type ModelInput, readModel } from "../models/source";
import { type ModelOptions, validate } from "./options";

export type { EquationGroup };
export type EquationsOptions = Pick<ModelOptions, "set">;

/** A model's equations as LaTeX, in groups. It needs no data. */
export async function equations(
  input: ModelInput,
  options: EquationsOptions = {},
): Promise<EquationGroup[]> {
  const { set } = validate("equations", options);
  return typesetModel(loadSource(readModel(input), set));
}
