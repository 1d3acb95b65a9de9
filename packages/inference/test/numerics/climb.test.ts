import { describe, expect, it } from "vitest";
import { climb } from "../../src/numerics/climb";
import { gaussian, rotated, spaced } from "./targets";

function rosenbrock([x, y], gradient) {
  gradient.set([400 * x * (y - x * x) + 2 * (1 - x), -200 * (y - x * x)]);
  return -100 * (y - x * x) ** 2 - (1 - x) ** 2;
}

/** Normal samples of 400 with unit variance, in their means and log variances; 0 at the mode. */
function samples(point, gradient) {
  let value = 0;
  for (let i = 0; i < point.length; i += 2) {
    const precision = Math.exp(-point[i + 1]);
    const squares = 1 + point[i] ** 2;
    value -= 200 * (point[i + 1] + squares * precision - 1);
    gradient[i] = -400 * point[i] * precision;
    gradient[i + 1] = 200 * (squares * precision - 1);
  }
  return value;
}

describe("climb", () => {
  it.each([
    [1, 1e-4, 1e-4],
    [1, 1e8, 1e8],
    [10, 1e-4, 1e4],
    [40, 1, 1e8],
    [150, 1e-2, 1e6],
  ])("finds a normal's mode in %d dims, with curvatures from %d to %d", (size, least, most) => {
    const objective = gaussian(rotated(spaced(size, least, most)));
    const start = new Float64Array(size).fill(30);
    const { value, evaluations } = climb(objective, start, 5000);
    expect(value).toBeGreaterThan(-1e-3);
    expect(evaluations).toBeLessThan(40 + 8 * size);
  });

  it("follows a curved valley", () => {
    expect(climb(rosenbrock, Float64Array.of(-1.2, 1), 200).value).toBeGreaterThan(-1e-3);
  });

  it("is not misled by the curvature at a start whose gradient is 1e9", () => {
    const start = Float64Array.from({ length: 20 }, (_, i) => (i % 2 ? 3 - i : i - 7));
    expect(climb(samples, start, 1500).value).toBeGreaterThan(-1e-3);
  });

  it.each([NaN, -Infinity])("backs away from a region where the density is %d", (invalid) => {
    const objective = ([x], gradient) => {
      gradient[0] = 1 / x - 1000;
      return x > 0 ? Math.log(x) - 1000 * x : invalid;
    };
    expect(climb(objective, Float64Array.of(5), 200).value).toBeCloseTo(Math.log(1e-3) - 1, 3);
    expect(climb(objective, Float64Array.of(-1), 200)).toMatchObject({
      value: -Infinity,
      evaluations: 1,
    });
  });

  it("stops by itself against a wall", () => {
    const objective = ([x], gradient) => ((gradient[0] = 1), x < 1 ? x : -Infinity);
    const { value, evaluations } = climb(objective, Float64Array.of(0), 5000);
    expect(value).toBeCloseTo(1, 3);
    expect(evaluations).toBeLessThan(300);
  });

  it("keeps to its budget, returns the point that has its value, and leaves the start alone", () => {
    let calls = 0;
    const start = Float64Array.of(-1.2, 1);
    const result = climb((point, gradient) => (calls++, rosenbrock(point, gradient)), start, 9);
    expect([calls, result.evaluations]).toEqual([9, 9]);
    expect(result.value).toBe(rosenbrock(result.point, new Float64Array(2)));
    expect([...start]).toEqual([-1.2, 1]);
  });
});
