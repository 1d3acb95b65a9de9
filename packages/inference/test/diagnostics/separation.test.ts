import { expect, it } from "vitest";
import { diagnose } from "../../src/diagnostics/diagnose";
import { widestSeparation } from "../../src/diagnostics/separation";
import { range, seeded } from "../support/engine";

/** Two params share a wide level, and their difference is `gap` in every other chain. Then come a copy, a constant and noise. */
function chainsWith(gap, noisy) {
  const random = seeded("separation");
  return range(4).map((chain) =>
    range(400).map(() => {
      const level = 20 * random.normal();
      const other = level + 0.1 * random.normal() + gap * (chain % 2);
      return Float64Array.of(level, other, level, 1, ...range(noisy).map(() => random.normal()));
    }),
  );
}

it("finds a contrast in which chains differ, though no param shows it", () => {
  const chains = chainsWith(1, 20);
  const traces = chains.map((draws) => Float64Array.from(draws, (draw) => draw[1]));
  expect(diagnose(traces).rhat).toBeLessThan(1.01);
  const { weights, rhat } = widestSeparation(chains);
  expect(rhat).toBeGreaterThan(1.5);
  expect(Math.abs(weights[1])).toBe(Math.max(...weights.map(Math.abs)));
});

it.each([0, 20, 900])("finds none among chains that agree, with %i more params", (noisy) => {
  expect(widestSeparation(chainsWith(0, noisy)).rhat).toBeLessThan(1.03);
});
