import type { EquationGroup, EquationsOptions } from "../api/equations";
import type { FormatFlags } from "../output/print";

/** A model's equations, if the flags will print them. */
export async function equationsFor(
  { latex }: FormatFlags,
  model: string,
  { set }: EquationsOptions,
): Promise<EquationGroup[]> {
  if (!latex) return [];
  const { equations } = await import("../api/equations");
  return equations(model, { set });
}
