import { CholeskyDecomposition, EigenvalueDecomposition, inverse, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { multiplyLower } from "../../src/numerics/dense";
import { estimateMetric } from "../../src/numerics/metric";
import { Random } from "../../src/random/random";
import { gaussian, mismatch, rotated, spaced, toMatrix } from "./targets";

const SIZE = 12;
const precision = rotated(spaced(SIZE, 0.01, 1e4));
const covariance = inverse(precision);
const trueRoot = Float64Array.from(
  new CholeskyDecomposition(
    Matrix.add(covariance, covariance.transpose()).div(2),
  ).lowerTriangularMatrix.to1DArray(),
);
const identity = Float64Array.from(Matrix.eye(SIZE).to1DArray());

function estimate(count, previousRoot, copies = 1) {
  const random = Random.fromSeed(1, count);
  const points = Array.from({ length: count }, () => {
    const point = new Float64Array(SIZE);
    random.fillNormal(point);
    multiplyLower(trueRoot, point, point, SIZE);
    return Array(copies).fill(point);
  }).flat();
  const gradients = points.map((point) => {
    const gradient = new Float64Array(SIZE);
    gaussian(precision)(point, gradient);
    return gradient;
  });
  return estimateMetric(points, gradients, previousRoot);
}

describe("estimateMetric", () => {
  it("homes in on a normal's covariance far faster than the points alone would", () => {
    const root = [60, 61, 62].reduce((previous, count) => estimate(count, previous), identity);
    expect(mismatch(root, precision)).toBeLessThan(0.1 / Math.sqrt(62));
    expect(root.every((cell, k) => k % SIZE <= k / SIZE || cell === 0)).toBe(true);
  });

  it.each([1, 50])("stays sound with fewer points than dims, each %d times", (copies) => {
    const root = toMatrix(
      estimate(
        4,
        trueRoot.map((cell) => 2 * cell),
        copies,
      ),
    );
    const whitened = root.transpose().mmul(precision).mmul(root);
    const ratios = new EigenvalueDecomposition(whitened, { assumeSymmetric: true }).realEigenvalues;
    // The previous variances were 4 times too large; the directions that were seen improve.
    expect(Math.min(...ratios)).toBeGreaterThan(1);
    expect(Math.min(...ratios)).toBeLessThan(2);
    expect(Math.max(...ratios)).toBeCloseTo(4, 6);
  });

  it("keeps the previous metric if the chain has not moved, or a gradient is not finite", () => {
    expect(estimate(0, trueRoot)).toEqual(trueRoot);
    expect(estimate(1, trueRoot, 30)).toEqual(trueRoot);
    const column = (...values) => values.map((value) => Float64Array.of(value));
    expect([...estimateMetric(column(1, 2), column(1, NaN), Float64Array.of(3))]).toEqual([3]);
  });
});
