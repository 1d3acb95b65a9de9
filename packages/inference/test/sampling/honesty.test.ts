import { describe, expect, it } from "vitest";
import { compile } from "../../src/compile";
import { mean } from "../../src/diagnostics/moments";
import { firstOutOfReach } from "../../src/sampling/doubts";
import { fit, range } from "../support/engine";
import { expectPosteriorMean } from "../support/expectations";
import { build, twoSigns } from "../support/models";

const nearFour = range(30).map((t) => 4 + 0.3 * Math.sin(7 * t));

describe("a run does not pass one mode off as the posterior", () => {
  it("jumps between all sixteen signs of four params", async () => {
    const text = `dim k = {a, b, c, d}
      data x[t, k]: series
      param m[k] ~ normal(0, 2)
      observe x[t] ~ normal(m^2, 0.3)`;
    const { summary } = await fit(build(text, { x: nearFour.map((x) => [x, x, x, x]) }));
    expect(summary.converged).toBe(true);
    expect(summary.modes).toHaveLength(16);
    for (const param of Object.values(summary.parameters)) expectPosteriorMean(param, 0);
  });

  it("weighs both signs of a param in a model with regimes", async () => {
    const text = twoSigns(0.25);
    const { summary } = await fit(build(text, { z: nearFour }));
    expect(summary.converged).toBe(true);
    // The likelihood is the same at 2 and -2, and the prior's odds are e to 1.
    expectPosteriorMean(summary.parameters.m, 2 * Math.tanh(0.5));
  });

  it("weighs two modes that differ in a contrast alone", async () => {
    const text = `dim k = 2
      data z[t]: series
      param a ~ normal(0, 20)
      param b ~ normal(0, 20)
      let scale[k] = [0.2, 0.4]
      regime s[t] ~ markov([[0.9, 0.1], [0.1, 0.9]])
      observe z[t] ~ normal((a - b)^2, scale[s[t]])`;
    const { summary, draws } = await fit(build(text, { z: nearFour }));
    expect(summary.converged).toBe(true);
    for (const chain of draws.chains) {
      const signs = range(chain.length / 2).map((i) => Math.sign(chain[2 * i] - chain[2 * i + 1]));
      expect(Math.abs(mean(signs))).toBeLessThan(0.5);
    }
  });

  it("does not take one sign of a path for both", async () => {
    const text = `data z[t]: series
      param h ~ inv_gamma(3, 0.1)
      state x[t] ~ normal(x[t-1], 0.05) start normal(0, 2)
      observe z[t] ~ normal(x[t]^2, sqrt(h))`;
    const { summary, states } = await fit(build(text, { z: nearFour }), {
      draws: 300,
      warmup: 200,
    });
    expect(states.series[0].sd[0] > 1 || !summary.converged).toBe(true);
  });

  it("finds the other sign of a path whose start is off centre", async () => {
    const text = `data z[t]: series
      param r ~ lognormal(-1.5, 0.3)
      state x[t] ~ normal(x[t-1], 0.15) start normal(1, 2)
      observe z[t] ~ normal(x[t]^2, r)`;
    const compiled = build(text, { z: nearFour.slice(0, 12) });
    const { summary, states } = await fit(compiled, { draws: 1000 });
    expect(states.series[0].sd[0] > 1 || !summary.converged).toBe(true);
    expect(states.series[0].q05[0]).toBeLessThan(0);
  });

  it("lets a Student-t state jump where that costs less than three outliers", async () => {
    const text = `data z[t]: series
      param r ~ lognormal(-2, 0.2)
      state x[t] ~ student_t(3, x[t-1], 0.1) start normal(0, 1)
      observe z[t] ~ student_t(3, x[t], r)`;
    const z = range(16).map((t) => 0.1 * Math.sin(7 * t) + (t >= 7 && t < 10 ? 4 : 0));
    const { summary, states } = await fit(build(text, { z }));
    expect(summary.converged).toBe(true);
    // Two outliers of one size against three: the odds are thousands to one.
    expect(states.series[0].mean[8]).toBeCloseTo(4, 0);
  });

  it("doubts modes that lead only to each other", () => {
    expect(firstOutOfReach([[0, 1], [0], [3], [2]], [9, 4, 0, 0])).toBe(2);
    expect(firstOutOfReach([[0, 1], [0], [3], [2, 1]], [9, 4, 0, 0])).toBe(-1);
  });

  it("stops after one round where slow chains disagree and the search has failed", async () => {
    const text = `dim k = {a, b}
      data x[t, k]: series
      param m[k] ~ normal(0, 2)
      state f[t, k] ~ normal(f[t-1], 0.1) start normal(0, 2)
      observe x[t] ~ normal(diag(m) * f[t], 0.001)`;
    const { model, graph } = build(text, { x: nearFour.map((x) => [x, x]) });
    const naive = compile(model, graph.template.dataset, { naive: true });
    const { summary } = await fit(naive, { chains: 2 });
    expect(summary.converged).toBe(false);
    expect(summary.notes.join()).toContain("4 modes");
    expect(summary.draws * summary.thin).toBe(2500);
  });

  it("does not call a run converged when the time limit cut its warm-up", async () => {
    const text = "data z[t]: series\nparam m ~ normal(0, 5)\nobserve z[t] ~ normal(m, 1)";
    const settings = { maxTime: 1e-6, ess: 10, warmup: 1e6, chains: 16 };
    const { summary } = await fit(build(text, { z: nearFour }), settings);
    expect(summary.parameters.m.ess_bulk).toBeGreaterThan(settings.ess);
    expect(summary.converged).toBe(false);
    expect(summary.notes.join()).toContain("too soon");
  });
});

it.each([
  ["a lognormal law", "lognormal(log(x[t-1]) / 2, sqrt(q)) start lognormal(1, 1)", "x[t]"],
  ["two bounds", "normal(x[t-1], sqrt(q)) in (3, 5) start normal(4, 1) in (3, 5)", "x[t]"],
  ["no density at its prior mean", "normal(-0.1, sqrt(q) + 3)", "4 + log(x[t]) / 9"],
])("fits a state with %s", async (_, law, mean) => {
  const text = `data z[t]: series
    param q ~ inv_gamma(3, 0.1)
    state x[t] ~ ${law}
    observe z[t] ~ normal(${mean}, 0.3)`;
  const settings = { draws: 200, warmup: 100, chains: 2 };
  const { summary } = await fit(build(text, { z: nearFour.slice(0, 4) }), settings);
  expect(summary.parameters.q.ess_bulk).toBeGreaterThan(30);
  expect(summary.fit[0].rmse).toBeLessThan(0.3);
});
