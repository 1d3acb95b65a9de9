import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import {
  choleskyInPlace,
  multiplyLower,
  multiplyUpper,
  solveLower,
  solveUpper,
} from "../../src/numerics/dense";

describe("triangular algebra", () => {
  // The upper triangle must be neither read nor written.
  const root = Float64Array.of(2, NaN, NaN, 1, 3, NaN, -1, 2, 4);
  const lower = Matrix.from1DArray(
    3,
    3,
    root.map((cell) => cell || 0),
  );

  it("finds the Cholesky factor", () => {
    const matrix = Float64Array.of(4, NaN, NaN, 2, 10, NaN, -2, 5, 21);
    expect(choleskyInPlace(matrix, 3)).toBe(true);
    expect(matrix).toEqual(root);
  });

  it.each([[[1, 2, 2, 1]], [[1, 1, 1, 1]], [[1, NaN, NaN, 1]], [[Infinity, 0, 0, 1]]])(
    "refuses %j",
    (cells) => expect(choleskyInPlace(Float64Array.from(cells), 2)).toBe(false),
  );

  it.each([
    ["the root", multiplyLower, solveLower, lower],
    ["its transpose", multiplyUpper, solveUpper, lower.transpose()],
  ])("multiplies and solves by %s", (_, multiply, solve, matrix) => {
    const vector = Float64Array.of(1, -2, 5);
    const output = new Float64Array(3).fill(NaN);
    multiply(root, vector, output, 3);
    expect([...output]).toEqual(matrix.mmul(Matrix.columnVector(vector)).to1DArray());
    multiply(root, vector, vector, 3);
    expect(vector).toEqual(output);
    solve(root, vector, 3);
    expect([...vector]).toEqual([1, -2, 5]);
  });
});
