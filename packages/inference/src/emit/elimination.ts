import { range } from "../collections";
import {
  cholesky,
  gram,
  invertLower,
  type Matrix,
  matrixProduct,
  minus,
  submatrix,
  symmetricOf,
  times,
  transpose,
  type Vector,
} from "../graph/matrix";
import { subtract } from "../graph/algebra";

// The one elimination step. A potential exp(-x'Jx/2 + b'x) covers a window of cells, of which the
// first few are leaving it; integrating them out leaves a message on the cells that stay. The step
// is split in two because the precision J, unlike the shift b, soon stops changing with the date.

/** The leaving cells are `whiten' (whitened shift - gain × staying + standard normal noise)`. */
export interface Conditional {
  /** The inverse of the Cholesky factor of the leaving cells' precision. */
  whiten: Matrix;
  gain: Matrix;
}

export function eliminatePrecision(
  precision: Matrix,
  leavingCount: number,
): { conditional: Conditional; root: Matrix; message: Matrix } {
  const leaving = range(leavingCount);
  const staying = range(precision.length - leavingCount, leavingCount);
  const root = cholesky(submatrix(precision, leaving));
  const whiten = invertLower(root);
  const gain = matrixProduct(whiten, submatrix(precision, leaving, staying));
  const explained = gram(gain);
  const message = symmetricOf(staying.length, (i, j) =>
    subtract(precision[staying[i]][staying[j]], explained[i][j]),
  );
  return { conditional: { whiten, gain }, root, message };
}

export function eliminateShift(
  shift: Vector,
  { whiten, gain }: Conditional,
): { whitened: Vector; message: Vector } {
  const whitened = times(whiten, shift.slice(0, whiten.length));
  return { whitened, message: minus(shift.slice(whiten.length), times(transpose(gain), whitened)) };
}

/** The leaving cells, given those that stay. */
export function substituteBack(
  whitened: Vector,
  staying: Vector,
  { whiten, gain }: Conditional,
): Vector {
  return times(transpose(whiten), minus(whitened, times(gain, staying)));
}
