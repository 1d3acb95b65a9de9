import { describe, expect, it } from "vitest";
import { Engine, range } from "../support/engine";
import { expectClose, expectGradient, expectOracle } from "../support/expectations";
import { build, series } from "../support/models";
import { dot, Oracle, scale, sum } from "../support/oracle";

const [a, b, s] = [0.6, -0.3, 0.7];
const HEAD = `data z[t]: series
  param a ~ normal(0, 1)
  param b ~ normal(0, 1)
  param s ~ half_normal(1)
`;
/** A stationary law is what this many dates make of any start. */
const BURN_IN = 120;

/** `step(o, v, t)` gives date t of the states `v.f` and `v.g`, and returns the law of z[t]. */
const CASES = [
  {
    name: "three lags",
    text: `state f[t] ~ normal(1 + a * f[t-1] + b * f[t-3], s) start normal(2, 3)
      observe z[t] ~ normal(0.5 + 2 * f[t], 0.4)`,
    step(o, { f }, t) {
      f[t] = t < 3 ? o.normal(2, 3) : o.normal(sum(1, dot([a, b], [f[t - 1], f[t - 3]])), s);
      return [sum(0.5, scale(2, f[t])), 0.4];
    },
  },
  {
    name: "states that read each other, within a date and at lags",
    text: `state g[t] ~ normal(0.3 * f[t] + b * g[t-2], 0.5) start normal(f[t], 1)
      state f[t] ~ normal(1 + a * f[t-1] - 0.2 * g[t-1], s) start normal(2, 3)
      observe z[t] ~ normal(f[t] - g[t], 0.4)`,
    step(o, { f, g }, t) {
      f[t] = t < 1 ? o.normal(2, 3) : o.normal(sum(1, dot([a, -0.2], [f[t - 1], g[t - 1]])), s);
      g[t] = t < 2 ? o.normal(f[t], 1) : o.normal(dot([0.3, b], [f[t], g[t - 2]]), 0.5);
      return [dot([1, -1], [f[t], g[t]]), 0.4];
    },
  },
  {
    name: "a state with no lag, and one that nothing observes",
    text: `state f[t] ~ normal(a, s)
      state g[t] ~ normal(b * g[t-1] + f[t], 1) start normal(0, 2)
      observe z[t] ~ normal(1 + 2 * f[t], 0.4)`,
    step(o, { f, g }, t) {
      f[t] = o.normal(a, s);
      g[t] = t < 1 ? o.normal(0, 2) : o.normal(sum(scale(b, g[t - 1]), f[t]), 1);
      return [sum(1, scale(2, f[t])), 0.4];
    },
  },
  {
    name: "a moving average",
    text: `state f[t] ~ normal(0.1, s)
      observe z[t] ~ normal(f[t] + a * f[t-1] + b * f[t-2], 0.4)`,
    first: -2,
    step(o, { f }, t) {
      f[t] = o.normal(0.1, s);
      return t >= 0 && [dot([1, a, b], [f[t], f[t - 1], f[t - 2]]), 0.4];
    },
  },
  {
    name: "an observation of the past alone",
    text: `state f[t] ~ normal(1 + a * f[t-1], s) start normal(2, 3)
      observe z[t] ~ normal(b * f[t-3], 0.4)`,
    first: -3,
    step(o, { f }, t) {
      f[t] = t === -3 ? o.normal(2, 3) : o.normal(sum(1, scale(a, f[t - 1])), s);
      return t >= 0 && [scale(b, f[t - 3]), 0.4];
    },
  },
  {
    name: "no states",
    text: "observe z[t] ~ normal(a + b, s)",
    step: () => [a + b, s],
  },
  {
    name: "a stationary AR(2)",
    text: `state f[t] ~ normal(1 + a * f[t-1] + b * f[t-2], s) start stationary
      observe z[t] ~ normal(f[t], 0.4)`,
    stationary: true,
    step(o, { f }, t) {
      f[t] = o.normal(sum(1, dot([a, b], [f[t - 1] ?? 0, f[t - 2] ?? 0])), s);
      return [f[t], 0.4];
    },
  },
  {
    name: "coupled stationary states of different orders, observed at a lag",
    text: `state f[t] ~ normal(1 + a * f[t-1] + b * g[t-2], s) start stationary
      state g[t] ~ normal(-0.5 + 0.4 * f[t] + 0.2 * g[t-1], 0.5) start stationary
      observe z[t] ~ normal(f[t] + g[t-1], 0.4)`,
    stationary: true,
    step(o, { f, g }, t) {
      f[t] = o.normal(sum(1, dot([a, b], [f[t - 1] ?? 0, g[t - 2] ?? 0])), s);
      g[t] = o.normal(sum(-0.5, dot([0.4, 0.2], [f[t], g[t - 1] ?? 0])), 0.5);
      return [sum(f[t], g[t - 1] ?? 0), 0.4];
    },
  },
  {
    name: "a stationary state that reads a noise",
    text: `state g[t] ~ normal(0.2, s)
      state f[t] ~ normal(1 + a * f[t-1] + g[t] + b * g[t-1], 0.3) start stationary
      observe z[t] ~ normal(f[t] + 0.5 * g[t], 0.4)`,
    stationary: true,
    step(o, { f, g }, t) {
      g[t] = o.normal(0.2, s);
      f[t] = o.normal(sum(1, g[t], dot([a, b], [f[t - 1] ?? 0, g[t - 1] ?? 0])), 0.3);
      return [dot([1, 0.5], [f[t], g[t]]), 0.4];
    },
  },
  {
    name: "variances and loadings that break at dates",
    text: `state f[t] ~ normal(1 + (if t < date("2004-01") then a else b) * f[t-1], if t >= date("2000-04") then s else 2)
        start normal(2, 3)
      observe z[t] ~ normal((if t == date("2000-02") then 0 else b) * f[t], if t > date("2005-06") then s else 0.1)`,
    step(o, { f }, t) {
      f[t] =
        t < 1 ? o.normal(2, 3) : o.normal(sum(1, scale(t < 48 ? a : b, f[t - 1])), t >= 3 ? s : 2);
      return [scale(t === 1 ? 0 : b, f[t]), t > 65 ? s : 0.1];
    },
  },
  {
    name: "variances and loadings that follow the data",
    text: `data x[t]: series
      state f[t] ~ normal(x[t] + a * f[t-1], s * exp(b * x[t])) start normal(x[t], 3)
      observe z[t] ~ normal((a + x[t]) * f[t], if x[t] > 1 then s else 0.2)`,
    step(o, { f }, t, x) {
      f[t] =
        t < 1 ? o.normal(x[t], 3) : o.normal(sum(x[t], scale(a, f[t - 1])), s * Math.exp(b * x[t]));
      return [scale(a + x[t], f[t]), x[t] > 1 ? s : 0.2];
    },
  },
  {
    name: "a trend that never settles",
    text: `state f[t] ~ normal(f[t-1] + g[t-1], s / 100) start normal(a, 3)
      state g[t] ~ normal(g[t-1], 0.001) start normal(b, 1)
      observe z[t] ~ normal(f[t], 2)`,
    tolerance: 1e-7,
    step(o, { f, g }, t) {
      f[t] = t < 1 ? o.normal(a, 3) : o.normal(sum(f[t - 1], g[t - 1]), s / 100);
      g[t] = t < 1 ? o.normal(b, 1) : o.normal(g[t - 1], 0.001);
      return [f[t], 2];
    },
  },
];

const SAMPLES = [
  ["one date", series(1)],
  ["two dates", series(2)],
  ["a blank first, middle and last date", series(8, [0, 4, 7])],
  ["a long sample with blanks", series(90, [55, 56, 80])],
];

describe.each(CASES)("$name", ({ text, step, stationary, first = 0, tolerance }) => {
  it.each(SAMPLES)("matches the dense normal on %s", (_, z) => {
    // The regressor holds still for a while, so that the filter settles, and then moves again.
    const x = series(z.length, [], "x").map((value, t) => (t > 5 && t < 45 ? 0.5 : value));
    const oracle = new Oracle();
    const states = { f: {}, g: {} };
    for (let t = stationary ? -BURN_IN : first; t < z.length; t++) {
      const law = step(oracle, states, t, x);
      if (t >= 0) oracle.observe(oracle.normal(...law), z[t]);
      for (const [name, path] of Object.entries(states)) {
        if (t >= first && path[t] && (t < 8 || t % 7 === 0)) oracle.state(name, t, path[t]);
      }
    }
    const engine = new Engine(build(HEAD + text, { z, x })).at({ a, b, s });
    expectOracle(engine, oracle, tolerance);
    if (!tolerance) expectGradient(engine);
  });
});

it("starts a stationary AR(1) at mean 10 and variance 5.263", () => {
  const text = `data z[t]: series
    param m ~ normal(0, 1)
    state f[t] ~ normal(1 + 0.9 * f[t-1], 1) start stationary
    observe z[t] ~ normal(m + f[t], 1)`;
  const oracle = new Oracle();
  oracle.observe(oracle.normal(oracle.state("f", 0, oracle.normal(10, Math.sqrt(1 / 0.19))), 1), 3);
  expectOracle(new Engine(build(text, { z: [3] })).at({ m: 0 }), oracle);
});

describe("the sample", () => {
  const z = series(9);
  const REGRESSION = `${HEAD}data x[t]: series
    observe z[t] ~ normal(a * x[t] + b * x[t-2], s)`;
  const loglikOf = (compiled) => new Engine(compiled).at({ a, b, s }).density().logLikelihood;

  it.each([
    ["starts late for a lag", [], { from: "2000-03-31", to: "2000-09-30", dates: 7 }, 2, 1],
    [
      "is cut at both ends to an exogenous series",
      [0, 8],
      { from: "2000-04-30", to: "2000-08-31", dates: 5 },
      3,
      2,
    ],
  ])("%s", (_, blanks, sample, first, cuts) => {
    const x = series(9, blanks, "x");
    const compiled = build(REGRESSION, { z, x });
    expect(compiled.sample).toMatchObject(sample);
    expect(compiled.sample.cuts).toHaveLength(cuts);
    const oracle = new Oracle();
    for (const t of range(sample.dates, first))
      oracle.observe(oracle.normal(a * x[t] + b * x[t - 2], s), z[t]);
    expectClose(loglikOf(compiled), oracle.solve().loglik);
  });

  it("is whole where only a transition lags the data, as the start takes the first date", () => {
    const x = series(9, [], "x");
    const text = `${HEAD}data x[t]: series
      state f[t] ~ normal(a * f[t-1] + b * x[t-1], s) start normal(1, 2)
      observe z[t] ~ normal(f[t], 0.4)`;
    const oracle = new Oracle();
    let f;
    for (const t of range(9)) {
      f = oracle.state(
        "f",
        t,
        t ? oracle.normal(sum(scale(a, f), b * x[t - 1]), s) : oracle.normal(1, 2),
      );
      oracle.observe(oracle.normal(f, 0.4), z[t]);
    }
    expectOracle(new Engine(build(text, { z, x })).at({ a, b, s }), oracle);
  });

  it("scores an observed `let` wherever both its dates are there", () => {
    const level = series(9, [4]).map(Math.exp);
    const text = `${HEAD}let growth[t] = 100 * log(z[t] / z[t-1])
      observe growth[t] ~ normal(a + b, 100 * s)`;
    const oracle = new Oracle();
    for (const t of range(8, 1))
      oracle.observe(oracle.normal(a + b, 100 * s), 100 * Math.log(level[t] / level[t - 1]));
    expect(oracle.observed).toHaveLength(6);
    expectClose(loglikOf(build(text, { z: level })), oracle.solve().loglik);
  });

  it("is what `sample_mean` and `sample_sd` are taken over", () => {
    const text = `${HEAD}data x[t]: series
      observe z[t] ~ normal(a * x[t-1] + b * sample_mean(x), s * sample_sd(x))`;
    const oracle = new Oracle();
    [100, 1, 2].forEach((x, t) => oracle.observe(oracle.normal(a * x + b * 2, s), z[t + 1]));
    expectClose(
      loglikOf(build(text, { z: z.slice(0, 4), x: [100, 1, 2, 3] })),
      oracle.solve().loglik,
    );
  });
});
