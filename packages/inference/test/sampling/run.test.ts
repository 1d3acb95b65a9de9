import { describe, expect, it } from "vitest";
import { Engine, fit, range, seeded } from "../support/engine";
import { expectClose, expectPosteriorMean } from "../support/expectations";
import { frozenMoves } from "../support/moves";
import { build, panel, referenceModel, series } from "../support/models";
import { Oracle, scale } from "../support/oracle";
import { shuffledRunner } from "../support/runners";

const SHORT = { chains: 2, warmup: 200 };
const HEAD = "data z[t]: series\ndata w[t]: series\n";
const data = { z: [1.2, -0.3, 2.5, 0.8], w: [0, 1, 2, -1] };

describe("a run", () => {
  const compiled = build(referenceModel("dns"), { y: panel(12, 4, [[3, 1]]) });
  const settings = { chains: 3, draws: 60, warmup: 200 };

  it.each(["random-walk", "hamiltonian"])("keeps nothing of what a wild %s proposed", (sampler) => {
    const [used, random] = [new Engine(compiled), seeded(sampler)];
    const coordinates = range(used.target.point.length);
    const root = coordinates.flatMap((i) => coordinates.map((j) => Number(i === j)));
    const valuesOn = (engine) => {
      engine.params.set(used.params);
      engine.kernels.marginalGradient();
      return [...engine.arrays.results, ...engine.arrays.slopes];
    };
    used.params.set(used.priorDraw(random));
    for (const step of [0.01, 1, 30, 1000, 0.01]) {
      const tuning = { target: "marginal", sampler, coordinates, root, step, duration: 3 * step };
      frozenMoves(used, [tuning], random).sweep();
      expectClose(valuesOn(used), valuesOn(new Engine(compiled)), 0);
    }
  });

  it("depends on its seed, and not on the order or the machine of its jobs", async () => {
    const first = await fit(compiled, settings);
    expect(await fit(compiled, settings, shuffledRunner(compiled))).toEqual(first);
    expect(first.draws.chains[0]).not.toEqual(first.draws.chains[1]);
    expect((await fit(compiled, { ...settings, seed: 2 })).draws.chains[0]).not.toEqual(
      first.draws.chains[0],
    );
  });
});

describe("what a run reports", () => {
  it.each([
    ["paths", { chains: 2, draws: 1300 }, 1],
    ["draws and paths", { chains: 2, ess: 900 }, 2],
  ])("keeps each path beside its draw when it thins %s", async (_, settings, leastThin) => {
    // The state follows `m` closely, and `k` mixes slowly enough to make the run long.
    const text = `${HEAD}param m ~ normal(0, 1)
      param k[3] ~ student_t(2, 0, 1) in (-1000, 1000)
      state f[t] ~ normal(1000 * k[1], 1e-3)
      output echo[t] = m + w[t]
      observe z[t] ~ normal(m, 1)`;
    const { summary, draws, paths } = await fit(build(text, data), { warmup: 30, ...settings });
    expect(summary.thin).toBeGreaterThanOrEqual(leastThin);
    expect(paths.index.length).toBeLessThanOrEqual(1000);
    expect(paths.index.length).toBeLessThan(summary.draws * summary.chains);
    paths.index.forEach(({ chain, draw }, path) => {
      const param = (name) =>
        draws.chains[chain - 1][(draw - 1) * draws.names.length + draws.names.indexOf(name)];
      const atSecondDate = (name) => paths.values[(path * 4 + 1) * 2 + paths.names.indexOf(name)];
      expect(Math.abs(atSecondDate("f") - 1000 * param("k[1]"))).toBeLessThan(6e-3);
      expect(atSecondDate("echo")).toBe(param("m") + 1);
    });
  });

  it("has the errors of the data about the mean fit, without blanks", async () => {
    const z = series(6, [2]);
    const text = `${HEAD}param m ~ normal(0, 1)\nobserve z[t] ~ normal(m, 1)`;
    const { summary } = await fit(build(text, { z, w: z }), { ...SHORT, draws: 200 });
    const errors = z.filter(Number.isFinite).map((value) => value - summary.parameters.m.mean);
    const average = (of) => errors.reduce((total, error) => total + of(error), 0) / 5;
    const [{ me, rmse, mae }] = summary.fit;
    expectClose(
      [me, rmse, mae],
      [average((e) => e), Math.sqrt(average((e) => e * e)), average(Math.abs)],
    );
  });

  it("has states from before the sample where an observation reaches them", async () => {
    const text = `${HEAD}param m ~ normal(0, 1)
      state f[t] ~ normal(0.5 * f[t-1], 1) start normal(1, 2)
      state g[t] ~ normal(m, 1)
      observe z[t] ~ normal(f[t-1], 0.5)`;
    const { states, paths } = await fit(build(text, data), { ...SHORT, draws: 400 });
    const oracle = new Oracle();
    data.z.reduce(
      (f, z, t) => {
        oracle.observe(oracle.normal(oracle.state("f", t - 1, f), 0.5), z);
        return oracle.normal(scale(0.5, f), 1);
      },
      oracle.normal(1, 2),
    );
    const { mean, covariance } = oracle.solve();
    const [f, g] = ["f", "g"].map((name) => states.series.find((found) => found.name === name));
    expect(states.dates.slice(0, 2)).toEqual(["1999-12-31", "2000-01-31"]);
    expect(g.mean[0]).toBeNaN();
    mean.forEach((exact, t) =>
      expectPosteriorMean(
        { mean: f.mean[t], mcse: Math.sqrt(covariance.get(t, t) / paths.index.length) },
        exact,
      ),
    );
  });
});
