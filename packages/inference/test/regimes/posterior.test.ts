import { describe, expect, it } from "vitest";
import { simulate } from "../../src/index";
import { createWorker } from "../../src/sampling/worker";
import { fit, range } from "../support/engine";
import { allPaths, weightedMean } from "../support/enumerate";
import { expectPosteriorMean } from "../support/expectations";
import { build, datasetOf, libraryModel, modelOf, panel, series } from "../support/models";
import { Oracle, scale, sum } from "../support/oracle";
import { labelShare, pathSummary } from "../support/paths";
import { shuffledRunner } from "../support/runners";

const HEAD = "data z[t]: series\n";

it("gives the posterior of regimes and linear states that enumeration does", async () => {
  const z = [0.3, 2.6, NaN, -1.1, 1.7, 0.2];
  const text = `${HEAD}dim k = 2
    param P[k, k] ~ dirichlet([[3, 1], [2, 2]])
    param c[k] ~ normal([0, 1], 1)
    let b[k] = [1, 2]
    regime s[t] ~ markov(P)
    state f[t] ~ normal(c[s[t]] + 0.5 * f[t-1], 0.4 * b[s[t]]) start normal(0, 1)
    observe z[t] ~ normal(b[s[t]] * f[t], 0.3)`;
  const given = allPaths([{ labels: 2, from: 0 }], z.length).map(([s]) => {
    const oracle = new Oracle();
    const c = [0, 1].map((mean) => oracle.state("c", 0, oracle.normal(mean, 1)));
    // Pólya's urn integrates P out.
    const urn = [
      [3, 1],
      [2, 2],
    ];
    let [f, logPrior] = [oracle.normal(0, 1), 0];
    z.forEach((value, t) => {
      if (t > 0) {
        const row = urn[s(t - 1)];
        logPrior += Math.log(row[s(t)] / (row[0] + row[1]));
        row[s(t)]++;
        f = oracle.normal(sum(c[s(t)], scale(0.5, f)), 0.4 * (1 + s(t)));
      }
      oracle.observe(oracle.normal(scale(1 + s(t), oracle.state("f", t, f)), 0.3), value);
    });
    const { loglik, mean } = oracle.solve();
    return { s, mean, staying: urn[0][0] / (urn[0][0] + urn[0][1]), logWeight: loglik + logPrior };
  });
  const logWeights = given.map(({ logWeight }) => logWeight);
  const meanOf = (value) => weightedMean(logWeights, (i) => value(given[i]));

  const posterior = await fit(build(text, { z }), { chains: 2, draws: 4000 });
  const { parameters } = posterior.summary;
  expectPosteriorMean(
    parameters["P[1,1]"],
    meanOf(({ staying }) => staying),
  );
  range(2).forEach((k) =>
    expectPosteriorMean(
      parameters[`c[${k + 1}]`],
      meanOf(({ mean }) => mean[k]),
    ),
  );
  z.forEach((_, t) => {
    expectPosteriorMean(
      labelShare(posterior, "s", t, 2),
      meanOf(({ s }) => s(t)),
    );
    expectPosteriorMean(
      pathSummary(posterior, "f", t),
      meanOf(({ mean }) => mean[2 + t]),
    );
  });
});

it("reports an empty regime, whose params follow their prior", async () => {
  const text = `${HEAD}dim k = {low, high, far}
    param P[k, k] ~ dirichlet(1 + 4 * eye(k))
    param m[k] ~ normal([-1, 3, 100], 1)
    param h[k] ~ inv_gamma(6, 5)
    regime s[t] ~ markov(P)
    observe z[t] ~ normal(m[s[t]], sqrt(h[s[t]]))`;
  const { summary } = await fit(build(text, { z: series(30) }), { chains: 2 });
  expect(summary.converged).toBe(true);
  expect(summary.regimes.map(({ empty }) => empty)).toEqual([false, false, true]);
  expect(summary.notes.join()).toMatch(/far of s is empty/);
  expectPosteriorMean(summary.parameters["m[far]"], 100);
  expectPosteriorMean(summary.parameters["h[far]"], 1);
  expectPosteriorMean(summary.parameters["P[far,far]"], 5 / 7);
});

describe("with one regime", () => {
  const data = { y: panel(8, 4), x: panel(8, 3) };
  const ONE = { regimes: "1" };

  it("a switching model has the posterior of the model that it extends", async () => {
    const set = { error_sd: "1", shock_sd: "3", decay_log_sd: "0.3" };
    const [plain, switching] = await Promise.all(
      [
        build(libraryModel("dns"), data, set),
        build(libraryModel("mdns-lambda"), data, { ...set, ...ONE }),
      ].map((compiled) => fit(compiled, { chains: 2, ess: 200 })),
    );
    expect(switching.summary.converged).toBe(true);
    expect(switching.summary.regimes).toMatchObject([{ dates: 8, empty: false }]);
    for (const [name, { mean, mcse }] of Object.entries(plain.summary.parameters)) {
      const found = switching.summary.parameters[name === "lambda" ? "lambda[1]" : name];
      expectPosteriorMean({ mean: found.mean, mcse: Math.hypot(mcse, found.mcse) }, mean);
    }
  });

  it.each(["mdns-s", "mdns-s-lambda", "mdns-s-macro", "dns-tvtp"])("%s runs", async (name) => {
    const settings = { chains: 1, draws: 20, warmup: 20 };
    const { draws, regimes } = await fit(build(libraryModel(name), data, ONE), settings);
    expect(draws.chains[0].every(Number.isFinite)).toBe(true);
    expect(new Set(regimes[0].smoothed)).toEqual(new Set([1]));
  });
});

describe.each([
  ["regimes in a loading", "m[s[t]] * f[t]"],
  ["a moving loading", "m[s[t]] + exp(g[t]) * f[t]"],
  ["transport", "m[s[t]] + max(g[t], 0) + f[t]"],
])("a run with %s", (_, mean) => {
  const text = `${HEAD}dim k = 2
    param P[k, k] ~ dirichlet(1 + 2 * eye(k))
    param m[k] ~ lognormal(0, 1)
    param nu ~ gamma(4, 1)
    param q ~ lognormal(-1, 0.5)
    regime s[t] ~ markov(P)
    state g[t] ~ normal(0.8 * g[t-1], q) start normal(0, 1)
    state f[t] ~ normal(0.5 * f[t-1], 1) start normal(0, 1)
    observe z[t] ~ student_t(nu, ${mean}, 0.5)`;
  const settings = { chains: 3, draws: 60, warmup: 100 };

  it("depends on its seed, and not on the order, the machine or the slicing of its jobs", async () => {
    const compiled = build(text, { z: series(8, [2]) });
    const first = await fit(compiled, settings);
    expect(await fit(compiled, settings, shuffledRunner(compiled))).toEqual(first);
    expect((await fit(compiled, { ...settings, seed: 2 })).draws).not.toEqual(first.draws);

    const { chains, frozen } = first.checkpoint;
    const inSlices = (lengths) => {
      let [chain, done] = [chains[0], 0];
      const paths = lengths.flatMap((sweeps) => {
        const given = { chain: structuredClone(chain), frozen, done, sweeps, thin: 1, pathThin: 1 };
        const result = createWorker(compiled.program)({ kind: "sample", given });
        [chain, done] = [result.chain, done + sweeps];
        return result.paths;
      });
      return { chain, paths };
    };
    expect(inSlices([1, 1, 5, 13, 40])).toEqual(inSlices([60]));
  });
});

it.each([
  [
    [-1, 1],
    [
      [0.95, 0.05],
      [0.1, 0.9],
    ],
  ],
  [
    [-2, 0, 2],
    [
      [0.9, 0.05, 0.05],
      [0.1, 0.85, 0.05],
      [0.02, 0.08, 0.9],
    ],
  ],
])("recovers the params and regimes of simulated data with intercepts %j", async (c, P) => {
  const text = `dim d = {u, v}
    data x[t, d]: series
    dim k = ${c.length}
    param P[k, k] ~ dirichlet(1 + 8 * eye(k))
    param c[k] ~ normal(0, 3)
    param a ~ normal(0.5, 0.5)
    param b ~ normal(1, 1)
    param q ~ inv_gamma(2, 0.2)
    param h[d] ~ inv_gamma(2, 0.1)
    require increasing(c)
    regime s[t] ~ markov(P)
    state f[t] ~ normal(c[s[t]] + a * f[t-1], sqrt(q)) start normal(0, 3)
    observe x[t] ~ normal([1, b] * f[t], sqrt(h))`;
  const [model, dates] = [modelOf(text), 200];
  const at = { P, c, a: 0.6, b: 0.7, q: 0.16, h: [0.05, 0.1] };
  const world = simulate(model, datasetOf(model, { x: panel(dates, 2) }), { dates, seed: 1, at });
  const x = range(dates).map((t) => world.data.get("x").map((column) => column[t]));
  const { summary, regimes } = await fit(build(text, { x }), { chains: 2, ess: 200 });

  expect(summary.converged).toBe(true);
  const truths = {
    ...Object.fromEntries(c.map((value, k) => [`c[${k + 1}]`, value])),
    ...Object.fromEntries(P.map((row, k) => [`P[${k + 1},${k + 1}]`, row[k]])),
    ...{ a: at.a, b: at.b, q: at.q, "h[u]": at.h[0], "h[v]": at.h[1] },
  };
  for (const [name, truth] of Object.entries(truths)) {
    const { mean, sd } = summary.parameters[name];
    expect(Math.abs(mean - truth), name).toBeLessThan(4 * sd);
  }
  const labels = world.latent.find(({ name }) => name === "s").values;
  const right = range(dates).filter((t) => regimes[labels[t] - 1].smoothed[t] > 0.5);
  expect(right.length / dates).toBeGreaterThan(0.9);
  summary.regimes.forEach(({ duration }, k) => {
    const { q05, q95 } = summary.parameters[`P[${k + 1},${k + 1}]`];
    expect(duration.q50).toBeGreaterThan(1 / (1 - q05));
    expect(duration.q50).toBeLessThan(1 / (1 - q95));
  });
});
