import type { Span } from "../errors/diagnostic";
import type { ScalarOp } from "../numeric/scalar-ops";
import type { Dynamics, Loadings } from "./expanded";

/**
 * What a scalar is while a model is expanded. The checker expands into ranges of values, and the
 * compiler into graph nodes, so the meaning of arrays is written once. Matrices are lists of rows.
 */
export interface Scalars<S> {
  constant(value: number): S;
  /** The value of a scalar that is known to be constant. */
  valueOf(scalar: S): number | undefined;
  /** `select` takes (condition, then, else). */
  apply(op: ScalarOp, ...args: S[]): S;
  /** The lower Cholesky factor. */
  cholesky(matrix: S[][]): S[][];
  inverse(matrix: S[][]): S[][];
  expm(matrix: S[][]): S[][];
  /** The greatest modulus of the eigenvalues. */
  spectralRadius(matrix: S[][]): S;
  /** The yields that some dynamics imply at each maturity, in years. */
  yieldLoadings(dynamics: Dynamics<S>, maturities: S[]): Loadings<S>[];

  /** An unknown, by its index in `Expanded.paramCells`. */
  param(cell: number): S;
  /** A latent value `lag` dates ago, by its index in `Expanded.stateCells`. */
  state(cell: number, lag: number): S;
  /** The label, counted from 1, that `Expanded.regimes[chain]` held `lag` dates ago. */
  regime(chain: number, lag: number): S;
  /** A datum `lag` dates ago, by its index in `Expanded.columns`. */
  data(column: number, lag: number): S;
  /** The row of the data at which the template is evaluated, counted from 0. */
  row(): S;
  /** The rows whose periods lie in an ISO year, month or day; `last` is inclusive. */
  rowsOf(date: string, span: Span): { first: S; last: S };
  /** The years between dates. */
  dt(): S;
  /** A statistic, over the dates being fitted, of a scalar that reads data alone. */
  sampleStatistic(statistic: "mean" | "sd", scalar: S, span: Span): S;
}
