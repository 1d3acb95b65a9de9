import { describe, expect, it } from "vitest";
import { describeModel, simulate } from "../../src/index";
import { expectDistribution, expectMean } from "../random/checks";
import { range } from "../support/engine";
import { expectClose, integrate, logNormal } from "../support/expectations";
import { datasetOf, modelOf, series } from "../support/models";

const HEAD = "data z[t]: series\ndata w[t]: series\n";
const data = { z: series(12).map(Math.exp), w: series(12, [], "w") };
const withData = (run) => (text, options) => {
  const model = modelOf(HEAD + text);
  return run(model, datasetOf(model, data), options);
};
const simulated = withData((model, dataset, options) =>
  simulate(model, dataset, { seed: 1, ...options }),
);
const described = withData((model, dataset) => describeModel(model, dataset, 1));
const normalCdf = (x) => 0.5 + integrate((u) => Math.exp(logNormal(u, 0, 1)), 0, x, 40);
const latentOf = ({ latent }, name) => latent.find((found) => found.name === name).values;

describe("simulate", () => {
  const AR = `param a ~ normal(0, 1)
    state f[t] ~ normal(1 + a * f[t-1] - 0.2 * f[t-2], 0.5) start stationary
    observe z[t] ~ normal(3 + f[t] - f[t-1], 2)`;

  it("leaves standard normal shocks in each equation", () => {
    const result = simulated(AR, { dates: 3000, at: { a: 0.9 } });
    const [f, [z]] = [latentOf(result, "f"), result.data.get("z")];
    const dates = range(2998, 2);
    expect(z).toHaveLength(3000);
    expectDistribution(
      dates.map((t) => (f[t] - 1 - 0.9 * f[t - 1] + 0.2 * f[t - 2]) / 0.5),
      normalCdf,
    );
    expectDistribution(
      dates.map((t) => (z[t] - 3 - f[t] + f[t - 1]) / 2),
      normalCdf,
    );
  });

  it("repeats under a seed, and draws its params inside the requirements", () => {
    const runs = range(30).map((seed) => simulated(AR, { dates: 3, seed }));
    expect(simulated(AR, { dates: 3, seed: 0 })).toEqual(runs[0]);
    const draws = runs.map(({ params }) => Math.abs(params.a));
    expect(new Set(draws).size).toBe(30);
    expect(Math.max(...draws)).toBeLessThan(1.2);
  });

  it("solves an observed `let` for the data, from their first value", () => {
    const text = `param m ~ normal(0, 1)
      let growth[t] = 100 * log(z[t] / z[t-1])
      observe growth[t] ~ normal(m, 2)`;
    const [z] = simulated(text, { dates: 1000, at: { m: 0.3 } }).data.get("z");
    expect(z[0]).toBe(data.z[0]);
    expectDistribution(
      range(1000, 1).map((t) => (100 * Math.log(z[t] / z[t - 1]) - 0.3) / 2),
      normalCdf,
    );
  });

  it("copies the series that are only read, and cannot run past them", () => {
    const text = "param b ~ normal(0, 1)\nobserve z[t] ~ normal(b * w[t-1], 1e-12)";
    const result = simulated(text, { dates: 11, at: { b: 2 } });
    expectClose(result.data.get("w")[0], data.w);
    expectClose(
      result.data.get("z")[0].slice(1),
      data.w.slice(0, 11).map((w) => 2 * w),
    );
    expect(() => simulated(text, { dates: 12 })).toThrow(/`w`.*only 11 dates/);
  });

  it("takes `max` and `min` of their own arguments alone", () => {
    const text =
      "param b ~ normal(0, 1)\nobserve z[t] ~ normal(b + max(w[t], 0) + min(w[t], 2), 1e-12)";
    for (const b of [-9, 9]) {
      const [z] = simulated(text, { dates: 12, at: { b } }).data.get("z");
      expectClose(
        z,
        data.w.map((w) => b + Math.max(w, 0) + Math.min(w, 2)),
      );
    }
  });

  it("moves a regime by the rows of its matrix", () => {
    const text = `dim phase = {calm, wild}
      param P[phase, phase] ~ dirichlet(ones(phase))
      regime s[t] ~ markov(P)
      observe z[t] ~ normal(if s[t] == wild then 5 else 0, 1)`;
    const result = simulated(text, {
      dates: 4000,
      at: {
        P: [
          [0.9, 0.1],
          [0.3, 0.7],
        ],
      },
    });
    const [s, [z]] = [latentOf(result, "s"), result.data.get("z")];
    const after = (label) => range(3999, 1).filter((t) => s[t - 1] === label);
    expectMean(
      after(1).map((t) => s[t] - 1),
      0.1,
    );
    expectMean(
      after(2).map((t) => s[t] - 1),
      0.7,
    );
    expectDistribution(
      z.map((value, t) => value - 5 * (s[t] - 1)),
      normalCdf,
    );
  });

  it("refuses dynamics that explode", () => {
    const text = "param a ~ normal(0, 1)\nobserve z[t] ~ normal(a * z[t-1], 1)";
    expect(() => simulated(text, { dates: 2000, at: { a: 3 } })).toThrow(/not finite/);
  });
});

describe("describeModel", () => {
  it("gives the sizes, and the share of the prior that each requirement keeps", () => {
    const { size, requirements, refusal } = described(`param a ~ normal(0.5, 1)
      param m[3] ~ normal(0, 1)
      require increasing(m)
      state f[t] ~ normal(sum(m) + a * f[t-1], 1) start stationary
      observe z[t] ~ normal(f[t] + w[t-2], 1)`);
    expect(size).toEqual({ params: 4, states: 1, regimes: 0, observed: 1, dates: 10 });
    expect(refusal).toBeUndefined();
    [1 / 6, normalCdf(0.5) - normalCdf(-1.5)].forEach((exact, i) =>
      expect(Math.abs(requirements[i].mass - exact)).toBeLessThan(4.5 * requirements[i].se),
    );
  });

  it("draws the params behind a requirement, and those that follow from them", () => {
    const { requirements, prior_predictive } = described(`param top ~ normal(1, 1)
      param a ~ normal(top, 1)
      param m ~ normal(a, 1e-9)
      require a > 0
      observe z[t] ~ normal(m, 1e-9)`);
    const [{ mass, se }] = requirements;
    expect(Math.abs(mass - normalCdf(Math.SQRT1_2))).toBeLessThan(4.5 * se);
    expect(prior_predictive[0].q05).toBeGreaterThan(0);
  });

  it("gives the quantiles of the prior predictive", () => {
    const [{ q05, q50, q95 }] = described(
      "param m ~ normal(3, 1e-6)\nobserve z[t] ~ normal(m, 2)",
    ).prior_predictive;
    const leastDraws = 1000;
    for (const [found, p] of [
      [q05, 0.05],
      [q50, 0.5],
      [q95, 0.95],
    ]) {
      expect(Math.abs(normalCdf((found - 3) / 2) - p)).toBeLessThan(
        4.5 * Math.sqrt((p * (1 - p)) / leastDraws),
      );
    }
  });

  it("refuses requirements that exclude each other", () => {
    const text =
      "param m ~ normal(0, 1)\nrequire m > 1\nrequire m < 0\nobserve z[t] ~ normal(m, 1)";
    expect(() => described(text)).toThrow(/no params were found/);
  });
});
