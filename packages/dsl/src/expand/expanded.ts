import type { Span } from "../errors/diagnostic";

/** The maturities of a yield panel, ascending, with the labels that name them in every output. */
export interface Maturities {
  labels: string[];
  years: number[];
}

export type ScalarFamily =
  "normal" | "student_t" | "lognormal" | "gamma" | "inv_gamma" | "beta" | "uniform" | "half_normal";

/** The bounds of `in (lower, upper)`; an open side is a constant infinity. */
export interface Truncation<S> {
  lower: S;
  upper: S;
}

/**
 * The distribution of one independent part of a statement: a cell, a vector or a matrix. `value`
 * is what is distributed. Scalar `args` are in the order in which the language writes them.
 */
export type Law<S> =
  | { kind: "scalar"; family: ScalarFamily; value: S; args: S[]; truncation?: Truncation<S> }
  | { kind: "mvnormal"; value: S[]; mean: S[]; covariance: S[][]; truncation?: Truncation<S>[] }
  | { kind: "dirichlet"; value: S[]; alpha: S[] }
  | { kind: "inv_wishart"; value: S[][]; df: S; scale: S[][] }
  | { kind: "lkj"; value: S[][]; eta: S };

/** A named array of scalars, in row-major order. */
export interface NamedArray<S> {
  name: string;
  span: Span;
  /** The size of each axis, without `t`; empty for a scalar. */
  shape: number[];
  /** The dim of each axis; empty where it has no name. */
  axes: string[];
  /** The name of each cell, such as `A[level,slope]`. */
  cellNames: string[];
  cells: S[];
}

/**
 * Cells that `where` masks, and the diagonal of a correlation matrix, are constants. The two
 * triangles of a symmetric matrix hold the same unknowns. Every cell of a simplex is an unknown.
 * Each unknown is in the `value` of exactly one law.
 */
export interface Param<S> extends NamedArray<S> {
  laws: Law<S>[];
}

export interface State<S> extends NamedArray<S> {
  laws: Law<S>[];
  /** The longest lag of a state or regime that the equation is written with. */
  order: number;
  /** The laws of each of the first `order` dates; empty where `order` is 0. */
  start: Law<S>[] | "stationary";
  startSpan: Span;
}

export interface Regime<S> {
  name: string;
  span: Span;
  dim: string;
  labels: string[];
  /** Row i is the distribution that follows label i. */
  transition: S[][];
  start: S[] | "stationary";
}

/** `observe … ~ D`. Each law's `value` reads data alone. */
export interface Observation<S> extends NamedArray<S> {
  laws: Law<S>[];
}

/** One cell of `observe x[t] = z[t]`: `value` reads data alone. */
export interface ExactObservation<S> {
  name: string;
  span: Span;
  value: S;
  stateCell: number;
}

/** A `require` on arrays is a conjunction (`and`) of its cells' conditions. */
export interface Requirement<S> {
  span: Span;
  condition: S;
}

export interface Output<S> extends NamedArray<S> {
  dated: boolean;
}

/** A constant for each label of a curve's regime (or one, without), plus a slope for each factor. */
export interface Affine<S> {
  constants: S[];
  slopes: S[];
}

/** Risk-neutral dynamics, a year; the short rate is in percent. They read params alone. */
export interface Dynamics<S> {
  shortRate: Affine<S>;
  drift: Affine<S>[];
  covariance: Affine<S>[][];
  /** Empty where there is no regime. */
  generator: S[][];
}

/** One yield, in percent: the intercept of the regime's label plus the slopes times the factors. */
export interface Loadings<S> {
  intercepts: S[];
  slopes: S[];
}

export interface Curve<S> {
  name: string;
  span: Span;
  /** The names of its arguments. */
  factors: string;
  regime?: { name: string; labels: string[] };
  dynamics: Dynamics<S>;
}

/** A column of data: the `index`th of the `data` statement called `data`. */
export interface DataColumn {
  /** Such as `y[10Y]`, `x[inflation]` or `z`. */
  name: string;
  data: string;
  index: number;
}

/** A model as one date's template of scalars. */
export interface Expanded<S> {
  /** The name of each unknown; a symmetric matrix's are those of its lower triangle. */
  paramCells: string[];
  stateCells: string[];
  columns: DataColumn[];
  /** Each after the params that its prior reads. A param fixed by `--set` is a constant, not here. */
  params: Param<S>[];
  states: State<S>[];
  regimes: Regime<S>[];
  observations: Observation<S>[];
  exactObservations: ExactObservation<S>[];
  requirements: Requirement<S>[];
  outputs: Output<S>[];
  curves: Curve<S>[];
}
