/** The most that a model may ask for. Each is far above what a real model needs. */
export const LIMITS = {
  /** Characters in one file. */
  fileLength: 500_000,
  /** Files in a chain of `extends`. */
  files: 32,
  /** Brackets, signs, powers and `if`s inside each other. */
  nesting: 64,
  /** Operations above one another in one expression, such as the terms of a written-out sum. */
  expressionDepth: 300,
  /** The same, counting through the `let`s and functions that an expression uses. */
  expansionDepth: 400,
  dimSize: 1000,
  axes: 8,
  /** Cells in one array. */
  cells: 250_000,
  lag: 1000,
  /** Scalar operations in one date of the model, with every function inlined. */
  operations: 2_000_000,
  /** Errors reported in one run. */
  errors: 100,
} as const;
