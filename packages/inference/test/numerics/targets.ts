import { Matrix, QrDecomposition } from "ml-matrix";
import { Random } from "../../src/random/random";

/** `size` numbers from `first` to `last`, evenly spaced in logs. */
export const spaced = (size, first, last) =>
  Array.from({ length: size }, (_, i) => first * (last / first) ** (i / Math.max(1, size - 1)));

/** A symmetric matrix with these eigenvalues, along random directions. */
export function rotated(eigenvalues) {
  const random = Random.fromSeed(1, "rotation");
  const size = eigenvalues.length;
  const noise = Matrix.rand(size, size, { random: () => random.normal() });
  const rotation = new QrDecomposition(noise).orthogonalMatrix;
  return rotation.clone().mulRowVector(eigenvalues).mmul(rotation.transpose());
}

/** The log density of a centred normal, which is 0 at its mode. */
export function gaussian(precision) {
  const rows = precision.to2DArray();
  return (point, gradient) => {
    rows.forEach(
      (row, i) => (gradient[i] = -row.reduce((sum, cell, j) => sum + cell * point[j], 0)),
    );
    return point.reduce((sum, x, i) => sum + (x * gradient[i]) / 2, 0);
  };
}

export const toMatrix = (cells) =>
  Matrix.from1DArray(Math.sqrt(cells.length), Math.sqrt(cells.length), cells);

/** How far root' precision root is from the identity. */
export function mismatch(root, precision) {
  const whitened = toMatrix(root).transpose().mmul(precision).mmul(toMatrix(root));
  return whitened.sub(Matrix.eye(precision.rows)).abs().max();
}
