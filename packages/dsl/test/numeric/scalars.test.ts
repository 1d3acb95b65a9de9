import { describe, expect, it } from "vitest";
import { digamma, exprelSlope, logGamma, SCALAR_OPS } from "../../src/numeric";

const { logistic, softplus, normalCdf, exprel } = SCALAR_OPS;

describe("scalar operations", () => {
  it.each([
    ["add", [2, 3], 5],
    ["subtract", [2, 3], -1],
    ["multiply", [2, 3], 6],
    ["divide", [3, 2], 1.5],
    ["power", [-2, 3], -8],
    ["negate", [2], -2],
    ["min", [2, NaN], NaN],
    ["max", [2, 3], 3],
    ["less", [2, 2], 0],
    ["lessEqual", [2, 2], 1],
    ["equal", [2, 3], 0],
    ["and", [1, 0], 0],
    ["or", [1, 0], 1],
    ["not", [0], 1],
    ["select", [1, 4, NaN], 4],
    ["select", [0, 4, 5], 5],
  ] as const)("%s of %j is %d", (op, args, expected) => {
    expect(SCALAR_OPS[op](...args)).toBe(expected);
  });

  it("keeps its digits where the textbook formula loses them", () => {
    expect(logistic(-700) / Math.exp(-700)).toBeCloseTo(1, 14);
    expect(softplus(-700) / Math.exp(-700)).toBeCloseTo(1, 14);
    expect(softplus(800)).toBe(800);
    expect(normalCdf(-30) / 4.906713927148187e-198).toBeCloseTo(1, 12);
    expect(exprel(1e-10)).toBeCloseTo(1 + 5e-11, 15);
  });

  it("gives the limits", () => {
    const ends = [-Infinity, 0, Infinity];
    expect(ends.map((x) => logistic(x))).toEqual([0, 0.5, 1]);
    expect(ends.map((x) => softplus(x))).toEqual([0, Math.LN2, Infinity]);
    expect(ends.map((x) => normalCdf(x))).toEqual([0, 0.5, 1]);
    expect(ends.map((x) => exprel(x))).toEqual([0, 1, Infinity]);
    expect(ends.map(exprelSlope)).toEqual([0, 0.5, Infinity]);
  });
});

describe("special functions", () => {
  it.each([-50, -1, -0.5001, -0.4999, -1e-9, 1e-4, 0.4999, 0.5001, 1, 20])(
    "exprelSlope is the derivative of exprel at %d",
    (x) => {
      const difference = (exprel(x + 1e-5) - exprel(x - 1e-5)) / 2e-5;
      expect(exprelSlope(x) / difference).toBeCloseTo(1, 8);
    },
  );

  it("gives known values of the gamma function", () => {
    expect(logGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 14);
    expect(digamma(1)).toBeCloseTo(-0.5772156649015329, 14);
  });
});
