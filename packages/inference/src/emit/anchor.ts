import type { LinearFactor } from "../analyse/states";
import { add, divide, multiply, square } from "../graph/algebra";
import {
  logDeterminant,
  type Matrix,
  minus,
  plus,
  symmetricOf,
  times,
  transpose,
  type Vector,
} from "../graph/matrix";
import type { Node, Scalar } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import { eliminatePrecision, eliminateShift, substituteBack } from "./elimination";
import { totalPotential } from "./potentials";

/** The Gaussian that one date's observations and a wide normal give to some states. */
export interface Anchor {
  /** The inverse of the Cholesky factor of its precision. */
  whiten: Matrix;
  logDeterminant: Scalar;
  standardise(states: Vector): Vector;
  restore(standardised: Vector): Vector;
  /** How far its mean lies from that of another with the same precision. */
  shiftFrom(other: Anchor): Vector;
  whitenedMean: Vector;
}

/** For use in a loop over `rows`. */
export function anchorOf(
  factors: LinearFactor[],
  cells: Node[],
  rows: Rows,
  wide: (cell: Node) => { centre: Scalar; scale: Scalar },
): Anchor {
  const observed = totalPotential(factors, cells, rows);
  const weights = cells.map((cell) => divide(1, square(wide(cell).scale)));
  const precision = symmetricOf(cells.length, (i, j) =>
    add(observed.precision[i][j], i === j ? weights[i] : 0),
  );
  const pull = cells.map((cell, i) => multiply(weights[i], wide(cell).centre));
  const { conditional, root } = eliminatePrecision(precision, cells.length);
  const { whitened } = eliminateShift(plus(observed.shift, pull), conditional);
  return {
    whiten: conditional.whiten,
    logDeterminant: logDeterminant(root),
    standardise: (states) => minus(times(transpose(root), states), whitened),
    restore: (standardised) => substituteBack(plus(whitened, standardised), [], conditional),
    shiftFrom: (other) => substituteBack(minus(whitened, other.whitenedMean), [], conditional),
    whitenedMean: whitened,
  };
}
