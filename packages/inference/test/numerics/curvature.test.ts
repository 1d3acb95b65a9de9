import { Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { covarianceAtPoint, covarianceNear } from "../../src/numerics/curvature";
import { gaussian, mismatch, rotated, spaced, toMatrix } from "./targets";

describe("covarianceAtPoint", () => {
  it("fits its steps to scales from 1e-5 to 1e5", () => {
    const scales = spaced(9, 1e-5, 1e5);
    const precision = rotated(spaced(9, 0.01, 100))
      .divRowVector(scales)
      .divColumnVector(scales);
    // A Student-t with this Hessian at its mode, so that a step that is too long shows.
    const objective = (point, gradient) => {
      const spread = 1 - gaussian(precision)(point, gradient);
      gradient.set(gradient.map((slope) => slope / spread));
      return -Math.log(spread);
    };
    const { root, logDeterminant } = covarianceAtPoint(objective, new Float64Array(9));
    expect(mismatch(root, precision)).toBeLessThan(0.01);
    expect(logDeterminant).toBeCloseTo(0, 1);
    expect(root.every((cell, k) => k % 9 <= k / 9 || cell === 0)).toBe(true);
  });

  it("measures from one side beside an invalid region", () => {
    const precision = rotated([1, 50, 1e4]);
    const objective = (point, gradient) =>
      point[0] > 1 || point[1] < 1 ? NaN : gaussian(precision)(point, gradient);
    const { root } = covarianceAtPoint(objective, Float64Array.of(1, 1, 1));
    expect(mismatch(root, precision)).toBeLessThan(1e-6);
  });

  it("takes the sizes of the curvatures at a saddle", () => {
    const { root } = covarianceAtPoint(gaussian(Matrix.diag([4, -100])), new Float64Array(2));
    expect(mismatch(root, Matrix.diag([4, 100]))).toBeLessThan(1e-9);
  });

  it("stays finite along a ridge", () => {
    const ridge = gaussian(Matrix.ones(2, 2));
    const { root, logDeterminant } = covarianceAtPoint(ridge, new Float64Array(2));
    expect(
      toMatrix(root)
        .diag()
        .every((cell) => cell > 0),
    ).toBe(true);
    expect(logDeterminant).toBeLessThan(20);
  });

  it.each([0, NaN, -Infinity])("gives the identity where the density is always %d", (value) => {
    const { root } = covarianceAtPoint(() => value, new Float64Array(3));
    expect(mismatch(root, Matrix.eye(3))).toBeLessThan(1e-12);
  });
});

describe("covarianceNear", () => {
  const precision = rotated(spaced(6, 1e-3, 1e9));
  const stale = covarianceAtPoint(
    gaussian(rotated(spaced(6, 1e-2, 1e5))),
    new Float64Array(6),
  ).root;

  it("finds the slight curvature along a narrow ridge, in about one gradient for each axis", () => {
    let calls = 0;
    const counted = (point, gradient) => (calls++, gaussian(precision)(point, gradient));
    const { root } = covarianceNear(counted, new Float64Array(6), stale);
    expect(mismatch(root, precision)).toBeLessThan(0.01);
    calls = 0;
    covarianceNear(counted, new Float64Array(6), root);
    expect(calls).toBe(7);
  });

  it("measures from the other side beside an invalid region", () => {
    const walled = (point, gradient) => (point[0] > 0 ? NaN : gaussian(precision)(point, gradient));
    const { root } = covarianceNear(walled, new Float64Array(6), stale);
    expect(mismatch(root, precision)).toBeLessThan(0.01);
  });

  it("keeps the old axes where nothing can be measured", () => {
    const { root } = covarianceNear(() => NaN, new Float64Array(6), stale);
    expect(root).toEqual(stale);
  });
});
