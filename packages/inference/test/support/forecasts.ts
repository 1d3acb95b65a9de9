import { expect } from "vitest";
import { range } from "../../src/collections";
import { forecast } from "../../src/index";

export const PATHS = 20_000;

/** `scenario` has a list of values, or NaN, for each series that it names. */
export function forecastOf(fitted, horizon, scenario = undefined, paths = PATHS) {
  const given = Object.entries(scenario ?? {});
  const reach = Math.max(horizon, ...given.map(([, values]) => values.length));
  const result = forecast(fitted, {
    dates: range(reach, 1).map(String),
    horizon,
    paths,
    seed: 1,
    scenario: (all) =>
      given.map(([name, values]) => ({ series: all.find((one) => one.name === name), values })),
  });
  const rows = [...result.forecasts, ...result.states];
  const at = (name, h) => rows.find((row) => row.series === name && row.horizon === h);
  const drawsOf = (name, h) => result.paths.find(({ series }) => series === name).values[h - 1];
  return { ...result, at, drawsOf };
}

/** The mean of `f` over the draws, within 4.5 of its errors; `share` of the draws are effective. */
export function expectAverage(draws, f, expected, share = 1) {
  const values = Array.from(draws, f);
  const mean = values.reduce((a, b) => a + b) / values.length;
  const variance = values.reduce((total, x) => total + (x - mean) ** 2, 0) / values.length;
  const error = Math.sqrt(variance / (share * values.length));
  expect(Math.abs(mean - expected), `${mean} against ${expected}`).toBeLessThan(4.5 * error);
}

/** Against a mixture of normals, whose weights need not sum to 1. */
export function expectMixture(draws, parts, share = 1) {
  const total = parts.reduce((sum, { weight }) => sum + weight, 0);
  const average = (f) => parts.reduce((sum, part) => sum + part.weight * f(part), 0) / total;
  const centre = average(({ mean }) => mean);
  const spread = average(({ mean, variance }) => (mean - centre) ** 2 + variance);
  expectAverage(draws, (x) => x, centre, share);
  expectAverage(draws, (x) => (x - centre) ** 2, spread, share);
}

/** Normals as a constant and slopes in independent shocks, conditioned one value at a time. */
export class Gaussians {
  shocks = 0;
  logDensity = 0;
  all = [];

  /** `constant`, plus each [weight, variable] of `terms`, plus a new shock. */
  add(constant, terms, sd) {
    const slopes = range(200).map((i) => terms.reduce((sum, [w, x]) => sum + w * x.slopes[i], 0));
    slopes[this.shocks++] = sd;
    const variable = { mean: terms.reduce((sum, [w, x]) => sum + w * x.mean, constant), slopes };
    this.all.push(variable);
    return variable;
  }

  covariance(a, b) {
    return a.slopes.reduce((sum, slope, i) => sum + slope * b.slopes[i], 0);
  }

  observe(variable, value) {
    const seen = structuredClone(variable);
    const [variance, miss] = [this.covariance(seen, seen), value - seen.mean];
    this.logDensity -= (miss ** 2 / variance + Math.log(2 * Math.PI * variance)) / 2;
    for (const x of this.all) {
      const gain = this.covariance(x, seen) / variance;
      x.mean += gain * miss;
      x.slopes = x.slopes.map((slope, i) => slope - gain * seen.slopes[i]);
    }
  }

  part(variable, weight) {
    return { weight, mean: variable.mean, variance: this.covariance(variable, variable) };
  }
}
