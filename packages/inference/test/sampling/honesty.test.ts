import { describe, expect, it } from "vitest";
import { fit, range } from "../support/engine";
import { expectPosteriorMean } from "../support/expectations";
import { build } from "../support/models";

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
    const text = `dim k = 2
      data z[t]: series
      param m ~ normal(0.25, 1)
      let scale[k] = [0.2, 0.4]
      regime s[t] ~ markov([[0.9, 0.1], [0.1, 0.9]])
      observe z[t] ~ normal(m^2, scale[s[t]])`;
    const { summary } = await fit(build(text, { z: nearFour }));
    expect(summary.converged).toBe(true);
    // The likelihood is the same at 2 and -2, and the prior's odds are e to 1.
    expectPosteriorMean(summary.parameters.m, 2 * Math.tanh(0.5));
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
