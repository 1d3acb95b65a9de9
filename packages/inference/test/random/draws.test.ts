import fc from "fast-check";
import { inverse, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { logMass } from "../../src/numerics/mass";
import { drawDirichlet, drawInverseWishart, drawLkj, drawScalar } from "../../src/random/draws";
import { Random } from "../../src/random/random";
import { expectDistribution, expectMean, repeat } from "./checks";

function cdfOf(family, args, lower = -Infinity, upper = Infinity) {
  const whole = logMass(family, args, lower, upper);
  return (x) => Math.exp(logMass(family, args, lower, x) - whole);
}

const FAMILIES = [
  ["normal", [1, 2]],
  ["half_normal", [2]],
  ["lognormal", [-1, 0.5]],
  ["student_t", [3, 1, 2]],
  ["gamma", [0.5, 3]],
  ["inv_gamma", [2, 0.1]],
  ["beta", [0.5, 3]],
  ["uniform", [-1, 3]],
];

describe("drawScalar", () => {
  it.each([
    ...FAMILIES.map((law) => [...law, -Infinity, Infinity]),
    ...FAMILIES.map((law) => [...law, 0.3, 0.8]),
    ["normal", [0, 1], 50, Infinity],
    ["normal", [0, 1], -Infinity, -0.5],
    ["normal", [0, 1], -0.1, 0.2],
    ["normal", [0, 1], -1000.001, -1000],
    ["half_normal", [1], 40, Infinity],
    ["lognormal", [0, 0.1], -5, 0.001],
    ["student_t", [0.5, 0, 1], 1e9, Infinity],
    ["gamma", [2, 1], 900, Infinity],
    ["gamma", [500, 1], 0, 1],
    ["gamma", [0.001, 0.001], 1e-9, Infinity],
    ["inv_gamma", [3, 1], 0, 0.001],
    ["beta", [2000, 3], 0, 0.1],
    ["beta", [0.01, 0.01], 0.001, 0.99],
  ])("draws %s %j in (%d, %d)", (family, args, lower, upper) => {
    const random = Random.fromSeed(1, `${family} ${lower}`);
    const draws = repeat(5000, () => drawScalar(random, family, args, lower, upper));
    expect(draws.every((x) => x > lower && x < upper)).toBe(true);
    expectDistribution(draws, cdfOf(family, args, lower, upper));
  });

  it("stays finite and strictly inside, however extreme the arguments and bounds", () => {
    const random = Random.fromSeed(2, 0);
    const size = (most) => fc.integer({ min: -most, max: most }).map((power) => 10 ** (power / 2));
    const property = fc.property(
      fc.constantFrom(...FAMILIES.slice(0, 6)),
      fc.tuple(size(16), size(16), size(16)),
      fc.oneof(size(400), fc.constant(0)),
      fc.oneof(size(24), fc.constant(Infinity)),
      ([family, example], sizes, lower, width) => {
        const args = sizes.slice(0, example.length);
        const upper = lower + (lower || 1) * width;
        const x = drawScalar(random, family, args, lower, upper);
        expect(x).toBeGreaterThan(lower);
        expect(x).toBeLessThan(upper);
        expect(logMass(family, args, lower, upper)).toBeLessThan(1e-9);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it("gives NaN where there is nothing to draw", () => {
    const random = Random.fromSeed(3, 0);
    expect(drawScalar(random, "normal", [0, -1])).toBeNaN();
    expect(drawScalar(random, "beta", [1, 1], 2, 3)).toBeNaN();
  });
});

describe("drawDirichlet", () => {
  it("has beta margins", () => {
    const random = Random.fromSeed(4, 0);
    const draws = repeat(5000, () => drawDirichlet(random, [0.3, 2, 5]));
    [0.3, 2, 5].forEach((alpha, k) =>
      expectDistribution(
        draws.map((draw) => draw[k]),
        cdfOf("beta", [alpha, 7.3 - alpha]),
      ),
    );
  });

  it("stays on the simplex where every gamma draw underflows", () => {
    const random = Random.fromSeed(5, 0);
    const draws = repeat(2000, () => drawDirichlet(random, [1e-5, 3e-5]));
    expect(draws.every(([p, q]) => p > 0 && q > 0 && Math.abs(p + q - 1) < 1e-15)).toBe(true);
    expectMean(
      draws.map(([p]) => p),
      0.25,
    );
  });
});

describe("drawLkj", () => {
  it.each([0.5, 3])("gives every correlation the same beta margin at eta %d", (eta) => {
    const random = Random.fromSeed(6, eta);
    const draws = repeat(4000, () => drawLkj(random, eta, 4));
    for (let i = 0; i < 4; i++) {
      expect(draws[0][i][i]).toBe(1);
      for (let j = 0; j < i; j++) {
        expect(draws[0][i][j]).toBe(draws[0][j][i]);
        expectDistribution(
          draws.map((r) => (r[i][j] + 1) / 2),
          cdfOf("beta", [eta + 1, eta + 1]),
        );
      }
    }
  });
});

describe("drawInverseWishart", () => {
  const scale = Float64Array.of(2, 0.5, -0.6, 0.5, 1, 0.2, -0.6, 0.2, 3);
  const output = new Float64Array(9);

  it("has the right law along any direction, as has its inverse", () => {
    const random = Random.fromSeed(7, 0);
    const draws = repeat(4000, () => {
      drawInverseWishart(random, 4.5, scale, 3, output);
      return Matrix.from1DArray(3, 3, output);
    });
    expect(draws.every((draw) => draw.isSymmetric())).toBe(true);
    const inverses = draws.map((draw) => inverse(draw));
    const matrix = Matrix.from1DArray(3, 3, scale);
    for (const direction of [
      [1, 0, 0],
      [0, 0, 1],
      [1, -2, 1],
    ]) {
      const along = (m) => m.mmul(Matrix.columnVector(direction)).dot(direction);
      expectDistribution(draws.map(along), cdfOf("inv_gamma", [1.25, along(matrix) / 2]));
      expectDistribution(inverses.map(along), cdfOf("gamma", [2.25, 0.5 / along(inverse(matrix))]));
    }
  });

  it("refuses an indefinite scale, and too few degrees of freedom", () => {
    const random = Random.fromSeed(8, 0);
    expect(drawInverseWishart(random, 5, Float64Array.of(1, 2, 2, 1), 2, output)).toBe(false);
    expect(drawInverseWishart(random, 2, scale, 3, output)).toBe(false);
  });
});
