import { abs, call, divide, exp, max, square, subtract } from "./algebra";
import { diagonalBlocks, fromRowMajor, type Matrix, matrixOf, submatrix } from "./matrix";
import type { Scalar } from "./node";

/** Works block by block, so that `expm(diag(k))` is the same graph as `diag(exp(k))`. */
function blockwise(
  routine: "inverse" | "expm",
  ofScalar: (scalar: Scalar) => Scalar,
  matrix: Matrix,
): Matrix {
  const result = matrixOf(matrix.length, matrix.length, () => 0);
  for (const block of diagonalBlocks(matrix)) {
    const cells = submatrix(matrix, block).flat();
    const size = block.length;
    const values = size === 1 ? [ofScalar(cells[0])] : call(routine, size, cells);
    block.forEach((row, i) =>
      block.forEach((column, j) => (result[row][column] = values[i * size + j])),
    );
  }
  return result;
}

export const inverse = (matrix: Matrix): Matrix =>
  blockwise("inverse", (scalar) => divide(1, scalar), matrix);

export const expm = (matrix: Matrix): Matrix => blockwise("expm", exp, matrix);

export function spectralRadius(matrix: Matrix): Scalar {
  const radii = diagonalBlocks(matrix).map((block) => {
    const cells = submatrix(matrix, block).flat();
    return block.length === 1 ? abs(cells[0]) : call("spectralRadius", block.length, cells)[0];
  });
  return radii.length === 0 ? 0 : radii.reduce(max);
}

/** The X for which X = A X A' + Q. */
export function lyapunov(a: Matrix, q: Matrix): Matrix {
  if (a.length === 1) return [[divide(q[0][0], subtract(1, square(a[0][0])))]];
  return fromRowMajor(call("lyapunov", a.length, [...a.flat(), ...q.flat()]), a.length);
}
