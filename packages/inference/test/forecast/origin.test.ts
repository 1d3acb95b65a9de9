import { expect, it } from "vitest";
import { range } from "../../src/collections";
import {
  datasetBetween,
  forecastOrigin,
  simulate,
  summariseScores,
  tunePilot,
} from "../../src/index";
import { logNormal } from "../support/expectations";
import { expectAverage, Gaussians } from "../support/forecasts";
import { datasetOf, modelOf } from "../support/models";

const SETTINGS = { chains: 2, seed: 1, ess: 100, paths: 2000 };
const target = (horizon, outcome) => ({ series: "z", horizon, date: "", outcome });

it("gives the exact log score, also far in a tail beside a tiny error", async () => {
  const model = modelOf(`data z[t]: series
param c ~ normal(1, 0.1)
state x[t] ~ normal(c + 0.7 * x[t-1], 1)
  start normal(0, 2)
observe z[t] ~ normal(x[t], 0.001)`);
  const z = [1, 2.5, 2, 4, 3.2];
  const world = new Gaussians();
  const [c, x] = [world.add(1, [], 0.1), [world.add(0, [], 2)]];
  for (const t of range(10))
    x.push(
      world.add(
        0,
        [
          [1, c],
          [0.7, x[t]],
        ],
        1,
      ),
    );
  const seen = x.map((state) => world.add(0, [[1, state]], 0.001));
  z.forEach((value, t) => world.observe(seen[t], value));

  const targets = [target(1, 3), target(6, 4), target(6, -4)];
  const result = await forecastOrigin(model, datasetOf(model, { z }), targets, SETTINGS);
  expect(result.converged).toBe(true);
  for (const { horizon, outcome, log_score } of result.forecasts) {
    const { mean, variance } = world.part(seen[4 + horizon], 1);
    // Only the intercept is left to chance; it moves the mean by under 0.3, over some 200 draws.
    const error = (0.3 * (1 + Math.abs(outcome - mean) / variance)) / Math.sqrt(200);
    expect(Math.abs(log_score - logNormal(outcome, mean, Math.sqrt(variance)))).toBeLessThan(
      4.5 * error,
    );
  }
});

it("samples on while that can be enough, and otherwise stops and says so", async () => {
  const model = modelOf("data z[t]: series\nparam m ~ normal(0, 1)\nobserve z[t] ~ normal(m, 1)");
  const seeking = (ess) =>
    forecastOrigin(model, datasetOf(model, { z: [1, 2] }), [target(1, 0)], { ...SETTINGS, ess });
  const [reached, hopeless] = [await seeking(400), await seeking(1e5)];
  expect(reached.converged).toBe(true);
  expect(reached.sweeps).toBeGreaterThan(hopeless.sweeps);
  expect(hopeless.converged).toBe(false);
  expect(hopeless.forecasts).toHaveLength(1);
});

// With params from the prior, the one-step PITs of a right forecast are independent and uniform.
it.each([
  [
    "a linear model",
    `param h ~ inv_gamma(3, 1)
param rho ~ normal(0.7, 0.2) in (-1, 1)
state x[t] ~ normal(1 + rho * x[t-1], 1)
  start normal(0, 2)
observe z[t] ~ normal(x[t], sqrt(h))`,
  ],
  [
    "a switching model",
    `dim phase = {low, high}
param P[phase, phase] ~ dirichlet(1 + 8 * eye(phase))
param mu[phase] ~ normal([-2, 2], 1)
regime s[t] ~ markov(P)
observe z[t] ~ normal(mu[s[t]], if s[t] == low then 0.3 else 1)`,
  ],
])("has calibrated intervals on data simulated from %s", async (_, text) => {
  const [first, origins] = [10, 50];
  const model = modelOf(`data z[t]: series\n${text}`);
  const blank = datasetOf(model, { z: range(first + origins).map(() => NaN) });
  const z = [...simulate(model, blank, { dates: first + origins, seed: 3 }).data.get("z")[0]];
  const upTo = (row) => datasetBetween(datasetOf(model, { z }), 0, row);
  const { start } = await tunePilot(model, upTo(first - 1), SETTINGS);
  const settings = { ...SETTINGS, start, draws: 60, warmup: 20, paths: 240 };
  const forecasts = [];
  for (const row of range(origins, first))
    forecasts.push(
      ...(await forecastOrigin(model, upTo(row - 1), [target(1, z[row])], settings)).forecasts,
    );

  const scores = summariseScores(forecasts);
  for (const [found, level] of [
    [scores.coverage_50, 0.5],
    [scores.coverage_90, 0.9],
  ])
    expect(Math.abs(found - level)).toBeLessThan(3 * Math.sqrt((level * (1 - level)) / origins));
  expectAverage(forecasts, ({ pit }) => pit, 1 / 2);
  expectAverage(forecasts, ({ pit }) => (pit - 0.5) ** 2, 1 / 12);
  expectAverage(forecasts, ({ mean, sd, outcome }) => ((outcome - mean) / sd) ** 2, 1);
});
