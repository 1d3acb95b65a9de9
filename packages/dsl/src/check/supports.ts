import { FAMILIES } from "../expand/distributions";
import type { PlacedLaw } from "../expand/laws";
import type { Trace } from "./trace";

/** An interval; an end is missing where it depends on something unknown. */
export interface Interval {
  lower?: number;
  upper?: number;
}

/** Where a law's cells can lie, before any truncation. */
export function familySupport({ family, args }: PlacedLaw<Trace>): Interval {
  if (family === "uniform") return { lower: args[0][0].value, upper: args[1][0].value };
  const [lower, upper] = FAMILIES[family].support;
  return { lower, upper };
}

/** The intervals in all of which a cell of a law lies. */
export function limitsOf(law: PlacedLaw<Trace>, cell: number): Interval[] {
  const bounds = law.truncation?.[cell];
  const truncation = bounds ? [{ lower: bounds.lower.value, upper: bounds.upper.value }] : [];
  return [familySupport(law), ...truncation];
}
