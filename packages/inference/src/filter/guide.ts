import { REFERENCE } from "../analyse/stand-in";
import type { FilterProgram } from "../emit/filter/program";
import { labelsOf } from "./sizes";

/**
 * A path, laid out as a chain's arrays are: by row of the table, and then by column or chain. Of the
 * states, only those in the program's `values` are read.
 */
export interface FilterPath {
  states: ArrayLike<number>;
  regimes: Float64Array;
}

export const widthOfStates = ({ code }: FilterProgram): number => code.layout.series[REFERENCE];

/** The share of the paths that have each labelling, by row and then labelling. */
export function labellingShares(program: FilterProgram, paths: FilterPath[]): Float64Array {
  const { chains, dates, rows } = program;
  const labels = labelsOf(program);
  const shares = new Float64Array(rows * labels.size);
  for (const { regimes } of paths) {
    for (let t = dates.from; t < dates.to; t++) {
      shares[t * labels.size + labels.find(regimes, t * chains.length)] += 1 / paths.length;
    }
  }
  return shares;
}

/** For each row, the values that the paths give one column, in order. */
export function sortedValues(
  program: FilterProgram,
  paths: FilterPath[],
  column: number,
): Float64Array[] {
  const width = widthOfStates(program);
  return Array.from({ length: program.rows }, (_, t) =>
    Float64Array.from(paths, ({ states }) => states[t * width + column]).sort(),
  );
}
