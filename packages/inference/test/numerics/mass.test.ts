import { describe, expect, it } from "vitest";
import { logMass } from "../../src/numerics/mass";
import cases from "./masses.json";

describe("logMass", () => {
  it.each(cases)("agrees with R for $family $args", ({ family, args, cuts, masses }) => {
    const ends = cuts.map((cut) => Number(cut.replace("Inf", "Infinity")));
    const intervals = ends.flatMap((lower, i) => ends.slice(i + 1).map((upper) => [lower, upper]));
    intervals.forEach(([lower, upper], k) => {
      const error = Math.abs(logMass(family, args, lower, upper) - masses[k]);
      expect(error, `in (${lower}, ${upper})`).toBeLessThan(1e-9 * (1 + Math.abs(masses[k])));
    });
  });

  it("gives no mass to an interval that is empty or outside the support", () => {
    expect(logMass("normal", [0, 1], 2, 1)).toBe(-Infinity);
    expect(logMass("gamma", [2, 1], -3, 0)).toBe(-Infinity);
    expect(logMass("uniform", [0, 1], 2, 3)).toBe(-Infinity);
  });

  it.each([
    ["normal", [0, 0]],
    ["normal", [NaN, 1]],
    ["gamma", [-1, 1]],
    ["inv_gamma", [1, Infinity]],
    ["student_t", [0, 0, 1]],
    ["uniform", [1, 1]],
  ])("is NaN for %s %j", (family, args) => expect(logMass(family, args, 0, 1)).toBeNaN());
});
