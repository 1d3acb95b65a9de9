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

/** A covariance needs this many paths for each cell. */
const PATHS_FOR_EACH_CELL = 4;
/** A Student's t spreads further than its scale, and the paths vary with the params as well. */
const SCALE_SHARE = 0.7;

/** For each row, the lower triangle of a scale matrix for the paths' values about `centre`; zero if they are too few. */
export function scatterOf(
  program: FilterProgram,
  paths: FilterPath[],
  centre: Float64Array,
): Float64Array {
  const { values, rows } = program;
  const width = widthOfStates(program);
  const pairs = values.flatMap((a, i) => values.slice(0, i + 1).map((b) => [a.column, b.column]));
  const scatter = new Float64Array(rows * pairs.length);
  if (paths.length < PATHS_FOR_EACH_CELL * values.length) return scatter;
  for (const { states } of paths) {
    const offset = (at: number): number => states[at] - centre[at];
    for (let t = 0, at = 0; t < rows; t++) {
      for (const [a, b] of pairs) scatter[at++] += offset(t * width + a) * offset(t * width + b);
    }
  }
  return scatter.map((sum) => (SCALE_SHARE * sum) / paths.length);
}
