import fc from "fast-check";
import { expect, test } from "vitest";
import { bandOf } from "../../src/diagnostics/distribution";
import { quantile } from "../../src/diagnostics/moments";

test("a band's quantiles are those of the sorted draws, ties and all", () => {
  const lists = fc.array(fc.integer({ min: -40, max: 40 }), {
    minLength: 1,
    maxLength: 900,
    size: "max",
  });
  const agrees = (list) => {
    const sorted = Float64Array.from(list).sort();
    const { q05, q50, q95 } = bandOf(Float64Array.from(list));
    expect([q05, q50, q95]).toEqual([0.05, 0.5, 0.95].map((p) => quantile(sorted, p)));
  };
  fc.assert(fc.property(lists, agrees), { seed: 1 });
  [[1], [2, 1], [3, 1, 2]].forEach(agrees);
});
