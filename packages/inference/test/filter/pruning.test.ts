import { expect, test } from "vitest";
import { sureThreshold } from "../../src/filter/pruning";

test("the threshold is found where rounding puts a child on either side of it", () => {
  const stratum = (first, second, rest) => [first, second, ...Array(6).fill(rest)];
  const priorities = Float64Array.of(
    ...stratum(0.05522807811145743, 0.055228078111457336, 0.13057208412336518),
    ...stratum(9.957477882963286e-25, 9.957477882963286e-25, 2.856422901472669e-24),
    ...stratum(0.006555990222011299, 0.006555990222011288, 0.015499893098811817),
    ...stratum(5.417774924051359e-19, 5.417774924051359e-19, 1.5541542296129355e-18),
  );
  const threshold = sureThreshold(priorities, priorities.length, 16);
  const chances = priorities.map((priority) => Math.min(1, priority / threshold));
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(16, 10);
});
