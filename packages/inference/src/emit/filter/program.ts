import type { Rows } from "../../kernel/kernel";
import type { Code } from "../../kernel/print";

/** The cells of the kernels' cursors. A pair is a candidate with a labelling. */
export const Cursor = {
  date: 0,
  labelling: 1,
  candidate: 2,
  pair: 3,
  parent: 4,
  child: 5,
} as const;

/**
 * The first columns of a particle's row. After them come the labels and the values that later dates
 * read, and its message on the linear states.
 */
export const Head = {
  /** The log of what its last step multiplies its weight by. */
  gain: 0,
  /** The log of the look-ahead at its values. It steers resampling and nothing else. */
  promise: 1,
  /** The log of its message's integral. */
  mass: 2,
  /** About how far rounding may have moved `gain`. */
  rounding: 3,
  size: 4,
} as const;

/** The columns of `noise`; a standard variate for each drawn cell starts at `variates`. */
export const Noise = { isWide: 0, isLearnt: 1, variates: 2 } as const;

/**
 * The proposal of drawn states is normal but for three shares, which are Student's t: in the
 * stand-in's shape, in the shape that the guide's paths have at the date, and about the transition.
 */
export interface Defence {
  guided: number;
  learnt: number;
  wide: number;
  df: number;
}

/**
 * All that a thread needs to filter: plain data. A step from a parent to a child is cut into the
 * kernels of `stages.ts`, which read the rows that the cursors point to.
 *
 * | kernel | reads | writes |
 * | --- | --- | --- |
 * | `onCall`… `onChild` | `params`, `labellings`, `candidates`, `parents`, `noise`, `reference`, `scatter`, `lookAhead` | `children` |
 * | `describe` | `parents` | `moments`: each state cell's mean and variance |
 * | `gather` | `reference`, `regimes`, `share` | adds to `potentials` |
 * | `lookBack` | `potentials` | `lookAhead` |
 */
export interface FilterProgram {
  code: Code;
  table: Float64Array;
  /** The number of rows in the table. */
  rows: number;
  /** The rows that are filtered. */
  dates: Rows;
  /** The row of the one particle that there is before the first date. */
  firstParent: number[];
  /** Each chain's number of labels, and the columns of a particle that hold it, newest first. */
  chains: { labels: number; places: number[] }[];
  /** The states that particles hold values of: their column in the states' array, and in a particle. */
  values: { column: number; place: number }[];
  /** Where the one such cell takes the points of a lattice, 1 at each row where it is unknown. Otherwise they are drawn. */
  lattice?: Uint8Array;
  defence: Defence;
  /** Whether a particle holds nothing but labels, so that those with the same labels can merge. */
  isDiscrete: boolean;
}
