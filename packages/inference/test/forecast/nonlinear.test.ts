import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { describe, expect, it } from "vitest";
import { quantileAtShock } from "../../src/forecast/quantile";
import { logMass } from "../../src/numerics/mass";
import { integrate, logNormal } from "../support/expectations";
import { expectAverage, forecastOf } from "../support/forecasts";
import { fittedAt } from "../support/kept";

const HEAD = "data z[t]: series\nparam m ~ normal(0, 1)\n";
const normal = (x, mean, sd) => Math.exp(logNormal(x, mean, sd));

it.each([
  ["normal", [1, 2], 0, Infinity],
  ["normal", [0, 1], 40, Infinity],
  ["normal", [3, 0.1], -1, 3.01],
  ["student_t", [3, 1, 2], -Infinity, 0.5],
  ["gamma", [0.3, 2], -Infinity, Infinity],
  ["gamma", [400, 2], -Infinity, Infinity],
  ["inv_gamma", [3, 2], 0.1, 4],
  ["lognormal", [1, 0.5], -Infinity, Infinity],
  ["half_normal", [2], -Infinity, Infinity],
  ["beta", [2, 5], -Infinity, Infinity],
  ["uniform", [-1, 4], 0, Infinity],
])("a shock gives the quantile of %s(%s) in (%d, %d)", (family, args, lower, upper) => {
  for (const shock of [-5, -1, 0, 0.3, 4]) {
    const x = quantileAtShock(family, args, [lower, upper], shock);
    const tail = shock < 0 ? logMass(family, args, lower, x) : logMass(family, args, x, upper);
    const expected = Math.log(SCALAR_OPS.normalCdf(-Math.abs(shock)));
    expect(tail - logMass(family, args, lower, upper)).toBeCloseTo(expected, 5);
  }
});

it("draws Student-t errors", () => {
  const fitted = fittedAt(`${HEAD}observe z[t] ~ student_t(3, m, 2)`, { z: [1, 2] }, { m: 1 });
  const draws = forecastOf(fitted, 1).drawsOf("z", 1);
  for (const x of [-8, 0, 2, 14]) {
    const below = Math.exp(logMass("student_t", [3, 1, 2], -Infinity, x));
    expectAverage(draws, (z) => Number(z < x), below);
  }
});

it("draws a truncated cell, and the cells that are correlated with it", () => {
  const text = `${HEAD}dim d = {free, bounded}
state f[t, d] ~ mvnormal([2, m], [[1, 0.8], [0.8, 1]]) in ([-inf, 0], inf)
observe z[t] ~ normal(f[t, free], 1)`;
  const fitted = fittedAt(
    text,
    { z: [1] },
    { m: 0 },
    { "f[free]": () => 1, "f[bounded]": () => 1 },
  );
  const found = forecastOf(fitted, 1);
  expectAverage(found.drawsOf("f[bounded]", 1), (x) => x, Math.sqrt(2 / Math.PI));
  expectAverage(found.drawsOf("z", 1), (x) => x, 2 + 0.8 * Math.sqrt(2 / Math.PI));
});

describe("a condition", () => {
  const state = "state x[t] ~ normal(m + 0.5 * x[t-1], 1)\n  start normal(0, 1)\n";
  const fit = (rest, series = {}) =>
    fittedAt(HEAD + state + rest, { z: [1, 2] }, { m: 0.1 }, { x: () => 0.4, ...series });

  /** The next state is normal(0.3, 1) before the condition, whose likelihood is given. */
  function expectPosterior(draws, likelihood, share) {
    const weigh = (f) => integrate((x) => f(x) * normal(x, 0.3, 1) * likelihood(x), -8, 8, 8000);
    for (const f of [(x) => x, (x) => x * x])
      expectAverage(draws, f, weigh(f) / weigh(() => 1), share);
  }

  it.each([
    [
      "a curved mean and a tight error",
      "normal(exp(x[t]), 0.05)",
      4,
      (x) => normal(4, Math.exp(x), 0.05),
      0.3,
    ],
    ["a moving variance", "normal(1, exp(x[t] / 2))", 4, (x) => normal(4, 1, Math.exp(x / 2)), 0.1],
    ["a floor", "normal(max(x[t], 0), 0.1)", 0.05, (x) => normal(0.05, Math.max(x, 0), 0.1), 0.05],
    ["two roots", "normal(x[t]^2, 0.3)", 2, (x) => normal(2, x * x, 0.3), 0.05],
  ])("is exact under %s", (_, law, value, likelihood, share) => {
    const found = forecastOf(fit(`observe z[t] ~ ${law}`), 1, { z: [value] }, 10_000);
    expectPosterior(found.drawsOf("x", 1), likelihood, share);
  });

  it("is exact where a state decides the regime", () => {
    const rest = `dim phase = {off, on}
let p[t] = if x[t-1] > 0.5 then 1 else 0.1
let P[t, phase, phase] = [[1 - p[t], p[t]], [1 - p[t], p[t]]]
regime s[t] ~ markov(P[t])
observe z[t] ~ normal(x[t-1] + (if s[t] == on then 2 else 0), 0.5)`;
    const found = forecastOf(fit(rest, { s: () => 1 }), 1, { z: [NaN, 1.8] });
    const on = (x) => (x > 0.5 ? 1 : 0.1);
    const likelihood = (x) => on(x) * normal(1.8, x + 2, 0.5) + (1 - on(x)) * normal(1.8, x, 0.5);
    expectPosterior(found.drawsOf("x", 1), likelihood, 0.05);
  });

  it("that no path can meet is refused", () => {
    const fitted = fit("observe z[t] ~ lognormal(x[t], 1)");
    expect(() => forecastOf(fitted, 1, { z: [-1] }, 100)).toThrow("gives this scenario no chance");
  });
});
