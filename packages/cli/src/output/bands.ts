import type { Band } from "@tenor/inference";
import { fixed } from "./figures";
import type { Figure } from "./table";

/** A band's parts, in the order of their columns. */
export const BAND_PARTS = ["mean", "q05", "q50", "q95"] as const;

export function bandCells(band: Band, parts: readonly (keyof Band)[] = BAND_PARTS): Figure[] {
  return parts.map((part) => fixed(band[part], 2));
}

export function headed(names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, name]));
}
