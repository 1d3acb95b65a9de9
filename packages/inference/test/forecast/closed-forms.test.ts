import { describe, expect, it } from "vitest";
import { range } from "../../src/collections";
import { expectAverage, expectMixture, forecastOf, Gaussians } from "../support/forecasts";
import { fittedAt } from "../support/kept";

describe("a linear model", () => {
  const text = `dim d = {a, b}
data u[t]: series
data w[t]: series
param c ~ normal(0, 1)
let A[d, d] = [[0.8, 0.3], [-0.2, 0.5]]
state f[t, d] ~ mvnormal([c, 0.4] + A * f[t-1] + 0.1 * f[t-2], [[1, 0.6], [0.6, 0.61]])
  start normal(1, 2)
observe u[t] ~ normal(3 + f[t, a] - 2 * f[t, b], 0.7)
observe w[t] = f[t, b]`;
  const data = { u: [2, 4.1, NaN, 3.3, 1], w: [0.2, NaN, 1.1, 0.9, NaN] };
  const intercepts = [-0.5, 1];
  const unread = { "f[a]": () => NaN, "f[b]": () => NaN };
  const fitted = fittedAt(text, data, { c: (draw) => intercepts[draw] }, unread);

  /** For each draw of the intercept, the future given the data and then the scenario. */
  function exact(scenario = {}) {
    return intercepts.map((c) => {
      const world = new Gaussians();
      const [a, b, u] = [[], [], []];
      for (const t of range(9)) {
        const shock = world.add(0, [], 1);
        const past = (own, x, y) => [
          [x, a[t - 1]],
          [y, b[t - 1]],
          [0.1, own[t - 2]],
        ];
        a.push(t < 2 ? world.add(1, [], 2) : world.add(c, [...past(a, 0.8, 0.3), [1, shock]], 0));
        b.push(
          t < 2 ? world.add(1, [], 2) : world.add(0.4, [...past(b, -0.2, 0.5), [0.6, shock]], 0.5),
        );
        u.push(
          world.add(
            3,
            [
              [1, a[t]],
              [-2, b[t]],
            ],
            0.7,
          ),
        );
      }
      const series = { u, w: b, "f[a]": a };
      const see = (values, from) =>
        Object.entries(values).forEach(([name, list]) =>
          list.forEach((x, t) => Number.isNaN(x) || world.observe(series[name][from + t], x)),
        );
      see(data, 0);
      world.logDensity = 0;
      see(scenario, 5);
      return { world, series, weight: Math.exp(world.logDensity) };
    });
  }
  const partsOf = (worlds, name, h) =>
    worlds.map(({ world, series, weight }) => world.part(series[name][4 + h], weight));

  it("has the moments of its params' and its states' uncertainty, jointly over dates", () => {
    const [found, worlds] = [forecastOf(fitted, 4), exact()];
    for (const name of ["u", "w", "f[a]"])
      for (const h of [1, 2, 4]) expectMixture(found.drawsOf(name, h), partsOf(worlds, name, h));
    const change = found.drawsOf("u", 4).map((x, path) => x - found.drawsOf("w", 1)[path]);
    const parts = worlds.map(({ world, series: { u, w } }) =>
      world.part(
        world.add(
          0,
          [
            [1, u[8]],
            [-1, w[5]],
          ],
          0,
        ),
        1,
      ),
    );
    expectMixture(change, parts);
  });

  it("smooths over a scenario, past the horizon too, and reweights the params", () => {
    const scenario = { u: [NaN, 5, NaN, 7], w: [NaN, NaN, 0.3] };
    const [found, worlds] = [forecastOf(fitted, 3, scenario), exact(scenario)];
    expect(worlds[1].weight / worlds[0].weight).toBeGreaterThan(3);
    const share = found.effective_draws / 20_000 / 2;
    for (const [name, h] of [
      ["u", 1],
      ["u", 3],
      ["w", 2],
      ["f[a]", 3],
    ])
      expectMixture(found.drawsOf(name, h), partsOf(worlds, name, h), share);
    expect(found.at("u", 2)).toMatchObject({ mean: 5, sd: 0 });
    expect(found.at("u", 4)).toBeUndefined();
  });
});

describe("a switching model", () => {
  const text = `dim phase = {calm, wild}
data z[t]: series
param rho ~ normal(0, 1)
let P[phase, phase] = [[0.9, 0.1], [0.3, 0.7]]
let mu[phase] = [1, -2]
let scale[phase] = [0.5, 2]
regime s[t] ~ markov(P)
observe z[t] ~ normal(mu[s[t]] + rho * (z[t-1] - mu[s[t-1]]), scale[s[t]])`;
  const [P, mu, scale] = [
    [
      [0.9, 0.1],
      [0.3, 0.7],
    ],
    [1, -2],
    [0.5, 2],
  ];
  const lastLabels = [0, 1, 1, 1];
  const fitted = fittedAt(
    text,
    { z: [1, 0.5, -1] },
    { rho: 0.6 },
    { s: (_, draw) => 1 + lastLabels[draw] },
    4,
  );

  function enumerate(condition) {
    return lastLabels.flatMap((last) =>
      range(8).map((bits) => {
        const labels = [last, ...range(3).map((t) => (bits >> t) & 1)];
        const world = new Gaussians();
        const z = [world.add(-1, [], 0)];
        let chance = 1;
        for (const t of range(3, 1)) {
          const [before, now] = [labels[t - 1], labels[t]];
          z.push(world.add(mu[now] - 0.6 * mu[before], [[0.6, z[t - 1]]], scale[now]));
          chance *= P[before][now];
        }
        if (condition !== undefined) world.observe(z[3], condition);
        return { labels, z, world, weight: chance * Math.exp(world.logDensity) };
      }),
    );
  }

  it.each([
    ["alone", undefined, 1],
    ["given a later value", 2.5, 0.1],
  ])("has the moments and the regimes' chances of all its paths, %s", (_, condition, share) => {
    const found = forecastOf(fitted, 3, condition && { z: [NaN, NaN, condition] });
    const paths = enumerate(condition);
    const weightOf = (some) => some.reduce((sum, { weight }) => sum + weight, 0);
    for (const h of [1, 2]) {
      const parts = paths.map(({ world, z, weight }) => world.part(z[h], weight));
      expectMixture(found.drawsOf("z", h), parts, share);
      const wild = weightOf(paths.filter(({ labels }) => labels[h] === 1)) / weightOf(paths);
      expectAverage(found.drawsOf("s", h), (label) => label - 1, wild, share);
      const shown = found.regimes.find((row) => row.label === "wild" && row.horizon === h);
      expect(shown.probability).toBeCloseTo(
        found.drawsOf("s", h).filter((s) => s === 2).length / 20_000,
        9,
      );
    }
  });
});

describe("an exogenous series", () => {
  const text = `data z[t]: series
data x[t]: series
param b ~ normal(0, 1)
observe z[t] ~ normal(b * (x[t-1] - sample_mean(x)) + (if t >= date("2000-07") then 100 else 0), 0.001)`;
  const fitted = fittedAt(text, { z: [0, 0, 0, 0], x: [9, 1, 2, 6, 50] }, { b: 2 });
  const means = (scenario) =>
    forecastOf(fitted, 4, scenario, 100).forecasts.map(({ mean }) => Math.round(mean));

  it("holds its last value in the sample, and a scenario's from each date that it is given", () => {
    expect(means()).toEqual([6, 6, 106, 106]);
    expect(means({ x: [NaN, 10] })).toEqual([6, 6, 114, 114]);
  });

  it("does not reach a forecast before its lag", () => {
    const [low, high] = [0, 40].map((x) => forecastOf(fitted, 2, { x: [x, x] }, 100));
    expect(high.at("z", 1)).toEqual(low.at("z", 1));
    expect(high.at("z", 2).mean - low.at("z", 2).mean).toBeCloseTo(80, 9);
  });
});

describe("an observed let", () => {
  const text = `data gdp[t]: series
param m ~ normal(0, 1)
let growth[t] = log(gdp[t] / gdp[t-1])
observe growth[t] ~ normal(m + 0.5 * growth[t-1], 0.1)`;
  const fitted = fittedAt(text, { gdp: [90, 95, 100, 100 * Math.exp(0.2)] }, { m: 0.03 });

  it("gives the datum under it too, and takes a condition on that", () => {
    const logs = forecastOf(fitted, 2, undefined, 4000)
      .drawsOf("gdp", 2)
      .map((x) => Math.log(x / 100));
    expectMixture(logs, [{ weight: 1, mean: 0.2 + 0.13 + 0.095, variance: 0.0325 }]);
    const given = forecastOf(fitted, 1, { gdp: [NaN, 100 * Math.exp(0.62)] }, 2000);
    const part = {
      weight: 1,
      mean: 0.13 + (0.195 * 0.015) / 0.0325,
      variance: 0.01 - 0.015 ** 2 / 0.0325,
    };
    expectMixture(given.drawsOf("growth", 1), [part], 0.5);
  });

  it("cannot be set beside that datum", () => {
    expect(() => forecastOf(fitted, 1, { gdp: [130], growth: [0.1] })).toThrow(
      /one decides the other/,
    );
  });

  it("is forecast where it decides no datum", () => {
    const spread = `data a[t]: series\ndata b[t]: series\nparam r ~ normal(0, 1)
let gap[t] = a[t] - b[t]\nobserve gap[t] ~ normal(r * gap[t-1], 1)`;
    const found = forecastOf(fittedAt(spread, { a: [1, 9], b: [0, 1] }, { r: 0.5 }), 2);
    expect(found.paths.map(({ series }) => series)).toEqual(["gap"]);
    expectMixture(found.drawsOf("gap", 2), [{ weight: 1, mean: 2, variance: 1.25 }]);
  });
});

it("names a blank that the forecast needs", () => {
  const text = "data z[t]: series\nparam r ~ normal(0, 1)\nobserve z[t] ~ normal(r * z[t-1], 1)";
  expect(() => forecastOf(fittedAt(text, { z: [1, 2, NaN] }, { r: 1 }), 1, undefined, 100)).toThrow(
    "needs `z` at 2000-03-31",
  );
});
