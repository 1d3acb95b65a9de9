import { connectedGroups, range } from "../collections";
import { add, divide, log, multiply, negate, product, sqrt, subtract, sum } from "./algebra";
import type { Scalar } from "./node";

export type Vector = Scalar[];
/** A list of rows. */
export type Matrix = Scalar[][];

export function matrixOf(
  rows: number,
  columns: number,
  cell: (row: number, column: number) => Scalar,
): Matrix {
  return range(rows).map((row) => range(columns).map((column) => cell(row, column)));
}

/** Builds the lower triangle and mirrors it. */
export function symmetricOf(size: number, cell: (row: number, column: number) => Scalar): Matrix {
  const lower = range(size).map((row) => range(row + 1).map((column) => cell(row, column)));
  return matrixOf(size, size, (i, j) => lower[Math.max(i, j)][Math.min(i, j)]);
}

export function fromRowMajor(cells: readonly Scalar[], size: number): Matrix {
  return matrixOf(size, size, (i, j) => cells[i * size + j]);
}

export const identity = (size: number): Matrix => matrixOf(size, size, (i, j) => Number(i === j));
export const diagonal = (matrix: Matrix): Vector => matrix.map((row, i) => row[i]);
export const lowerTriangle = <T>(matrix: T[][]): T[] =>
  matrix.flatMap((row, i) => row.slice(0, i + 1));

export function submatrix(matrix: Matrix, rows: number[], columns = rows): Matrix {
  return rows.map((row) => columns.map((column) => matrix[row][column]));
}

export function transpose(matrix: Matrix): Matrix {
  return matrixOf(matrix[0]?.length ?? 0, matrix.length, (i, j) => matrix[j][i]);
}

export const dot = (a: Vector, b: Vector): Scalar => sum(a.map((x, i) => multiply(x, b[i])));
export const plus = (a: Vector, b: Vector): Vector => a.map((x, i) => add(x, b[i]));
export const minus = (a: Vector, b: Vector): Vector => a.map((x, i) => subtract(x, b[i]));
export const times = (matrix: Matrix, vector: Vector): Vector =>
  matrix.map((row) => dot(row, vector));

export const addMatrices = (a: Matrix, b: Matrix): Matrix => a.map((row, i) => plus(row, b[i]));
export const subtractMatrices = (a: Matrix, b: Matrix): Matrix =>
  a.map((row, i) => minus(row, b[i]));

export function matrixProduct(...factors: Matrix[]): Matrix {
  return factors.reduce((left, right) => {
    const columns = transpose(right);
    return left.map((row) => times(columns, row));
  });
}

/** The matrix's transpose times itself. */
export function gram(matrix: Matrix): Matrix {
  const columns = transpose(matrix);
  return symmetricOf(columns.length, (i, j) => dot(columns[i], columns[j]));
}

/** The lower factor, from the lower triangle. It holds NaN unless the matrix is positive definite. */
export function cholesky(matrix: Matrix): Matrix {
  const root = matrixOf(matrix.length, matrix.length, () => 0);
  matrix.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const rest = subtract(row[j], dot(root[i].slice(0, j), root[j]));
      root[i][j] = i === j ? sqrt(rest) : multiply(rest, divide(1, root[j][j]));
    }
  });
  return root;
}

export function invertLower(root: Matrix): Matrix {
  const columns = identity(root.length);
  columns.forEach((column, j) => {
    for (let i = j; i < root.length; i++) {
      const rest = i === j ? 1 : negate(dot(root[i].slice(0, i), column));
      column[i] = multiply(rest, divide(1, root[i][i]));
    }
  });
  return transpose(columns);
}

/** Logs are dear, and a product of many pivots may overflow. */
const PIVOTS_IN_ONE_LOG = 4;

/** The log determinant of a triangular factor. */
export function logDeterminant(root: Matrix): Scalar {
  const pivots = diagonal(root);
  const starts = range(pivots.length).filter((i) => i % PIVOTS_IN_ONE_LOG === 0);
  return sum(starts.map((i) => log(product(pivots.slice(i, i + PIVOTS_IN_ONE_LOG)))));
}

/** The groups of indices between which the matrix is zero by construction. */
export function diagonalBlocks(matrix: Matrix): number[][] {
  const indices = range(matrix.length);
  const links = indices.map((i) => [i, ...indices.filter((j) => matrix[i][j] !== 0)]);
  return connectedGroups(indices, links);
}
