import { describe, expect, it } from "vitest";
import { compile, explain } from "../../src/index";
import { Engine, fit } from "../support/engine";
import { jointTest, LEAST_MOVED, MOST_Z } from "../support/joint";
import { build, series } from "../support/models";
import { RULES } from "./cases";
import { LATENT } from "./latent-cases";

const naively = ({ model, graph }) => compile(model, graph.template.dataset, { naive: true });

const CASES = [...RULES, ...LATENT].filter(({ name }) =>
  [
    "random walk",
    "a regime in a state's intercept, slope and covariance",
    "a regime in a loading",
    "a decay beside linear states",
    "Student-t observations with unknown degrees of freedom",
  ].includes(name),
);

it.each(CASES)("keeps the joint law with no collapsing and no transport: $name", (entry) => {
  const compiled = naively(build(entry.text, entry.data));
  const formulas = explain(compiled).map(({ conditional }) => conditional);
  expect(formulas.join()).not.toMatch(/∫|det/);

  const { name, z, moved } = jointTest(new Engine(compiled), entry);
  expect(z, name).toBeLessThan(MOST_Z);
  expect(moved).toBeGreaterThan(LEAST_MOVED);
});

describe("a naive fit", () => {
  const loading = (prior) =>
    build(
      `data z[t]: series
      param b ~ ${prior}
      state x[t] ~ normal(0.8 * x[t-1], 1) start normal(0, 2)
      observe z[t] ~ normal(${prior.startsWith("log") ? "b" : "b^3"} * x[t], 0.3)`,
      { z: series(30) },
    );

  it("has the posterior of the usual one, and fewer effective draws", async () => {
    const compiled = loading("lognormal(0, 1)");
    const [usual, naive] = await Promise.all(
      [compiled, naively(compiled)].map(
        async (one) => (await fit(one, { draws: 2000 })).summary.parameters.b,
      ),
    );
    expect(Math.abs(usual.mean - naive.mean)).toBeLessThan(4 * Math.hypot(usual.mcse, naive.mcse));
    expect(naive.ess_bulk).toBeLessThan(usual.ess_bulk / 3);
  });

  it.each([1, 4])("with %i chains has not converged where it misses a sign", async (chains) => {
    const { summary } = await fit(naively(loading("normal(0, 1)")), {
      chains,
      draws: 3000,
      ess: 20,
    });
    expect(summary.converged).toBe(false);
    expect(summary.notes.join()).toMatch(/modes|differ most in b/);
  });
});
