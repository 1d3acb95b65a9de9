import type { Dynamics } from "@tenor/dsl";
import { range } from "../collections";
import { abs, add, all, lessEqual, multiply, subtract, sum } from "../graph/algebra";
import { cholesky, diagonal, type Matrix, matrixOf } from "../graph/matrix";
import type { Scalar } from "../graph/node";

/** What rounding may leave of a 0, as a share of the terms that made it. */
const ROUNDING = 1e-9;
const TINY = 1e-200;

const cancels = (terms: Scalar[]): Scalar =>
  lessEqual(abs(sum(terms)), multiply(ROUNDING, sum(terms.map(abs))));

/** Whether a matrix is symmetric and positive semidefinite. */
export function isCovariance(matrix: Matrix): Scalar {
  const padded = matrixOf(matrix.length, matrix.length, (i, j) =>
    i === j ? add(multiply(1 + ROUNDING, matrix[i][i]), TINY) : matrix[i][j],
  );
  const mirrored = matrix.flatMap((row, i) =>
    range(i).map((j) =>
      row[j] === matrix[j][i] ? 1 : cancels([row[j], subtract(0, matrix[j][i])]),
    ),
  );
  return all([...mirrored, ...diagonal(cholesky(padded)).map((pivot) => lessEqual(0, pivot))]);
}

/** Whether no intensity is negative, and each row sums to 0. */
export function isGenerator(matrix: Matrix): Scalar {
  return all(
    matrix.flatMap((row, k) => row.map((cell, j) => (j === k ? cancels(row) : lessEqual(0, cell)))),
  );
}

/**
 * Whether the dynamics make sense, as far as the params alone decide it. Variances that move with
 * the factors are left to the states' own equations, so that yields stay linear in the factors.
 */
export function isAdmissible({ covariance, generator, shortRate }: Dynamics<Scalar>): Scalar {
  const steady = range(covariance.length).filter((i) =>
    covariance[i].every(({ slopes }) => slopes.every((slope) => slope === 0)),
  );
  const inRegimes = shortRate.constants.map((_, k) =>
    isCovariance(steady.map((i) => steady.map((j) => covariance[i][j].constants[k]))),
  );
  return all([isGenerator(generator), ...inRegimes]);
}
