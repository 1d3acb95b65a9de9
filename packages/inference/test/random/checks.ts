import { expect } from "vitest";
import { mean, variance } from "../../src/diagnostics/moments";

/** Kolmogorov's test, at the level 1e-5. */
export function expectDistribution(draws, cdf) {
  const sorted = Float64Array.from(draws).sort();
  const count = sorted.length;
  const gap = sorted.reduce(
    (most, x, i) => Math.max(most, Math.abs(cdf(x) - (i + 0.5) / count)),
    0,
  );
  expect(gap).toBeLessThan(Math.sqrt(Math.log(2 / 1e-5) / (2 * count)));
}

/** Within 4.5 standard errors. */
export function expectMean(draws, expected) {
  const values = Float64Array.from(draws);
  const error = Math.sqrt(variance(values) / values.length);
  expect(Math.abs(mean(values) - expected)).toBeLessThan(4.5 * error);
}

export const repeat = (length, draw) => Array.from({ length }, () => draw());
