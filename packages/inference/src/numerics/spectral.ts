import { EigenvalueDecomposition, Matrix, QrDecomposition } from "ml-matrix";

/** Below this share of the greatest, an eigenvalue is rounding error. */
const RELATIVE_FLOOR = 1e-15;

/**
 * Gives, for any power, F such that F F' is that power of a finite matrix's symmetric part, whose
 * eigenvalues are first replaced by their sizes, and raised to `floor`.
 */
export function powerFactors(matrix: Matrix, floor: number): (power: number) => Matrix {
  const symmetric = Matrix.add(matrix, matrix.transpose()).div(2);
  const eigen = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  const sizes = eigen.realEigenvalues.map(Math.abs);
  const least = Math.max(floor, RELATIVE_FLOOR * Math.max(...sizes));
  return (power) =>
    eigen.eigenvectorMatrix
      .clone()
      .mulRowVector(sizes.map((size) => Math.max(size, least) ** (power / 2)));
}

/** The lower Cholesky factor of F F'. Found from F itself, by QR, it cannot fail by rounding. */
export function lowerRoot(factor: Matrix): Matrix {
  const root = new QrDecomposition(factor.transpose()).upperTriangularMatrix.transpose();
  return root.mulRowVector(root.diag().map(Math.sign));
}
