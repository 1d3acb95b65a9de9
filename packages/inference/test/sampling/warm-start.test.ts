import { expect, it } from "vitest";
import { range } from "../../src/collections";
import {
  compile,
  datasetBetween,
  DEFAULT_SETTINGS,
  inProcessRunner,
  samplePosterior,
  warmStartOf,
} from "../../src/index";
import { datasetOf, modelOf, series } from "../support/models";

const noise = series(40);
const z = range(40).map((t) => (t < 22 ? 1 : 3) + noise[t] / 2);

async function fitRows(text, data, [first, last], start = undefined) {
  const model = modelOf(`data z[t]: series\n${text}`);
  const compiled = compile(model, datasetBetween(datasetOf(model, data), first, last));
  const phases = new Set();
  const host = {
    runner: inProcessRunner(compiled.program),
    cpuSeconds: () => 0,
    onProgress: ({ phase }) => phases.add(phase),
  };
  const settings = { ...DEFAULT_SETTINGS, chains: 2, draws: 500, start };
  const { summary, checkpoint } = await samplePosterior(compiled, settings, host);
  const tuned = JSON.parse(JSON.stringify(warmStartOf(compiled, checkpoint)));
  return { summary, tuned, searched: phases.has("search") };
}

it.each([
  ["two modes", "param m ~ normal(0.2, 1)\nobserve z[t] ~ normal(m^2, 1)", 2],
  [
    "regimes and a nonlinear state",
    `dim phase = {low, high}
param mu[phase] ~ normal([1, 3], 0.5)
param P[phase, phase] ~ dirichlet(1 + 8 * eye(phase))
regime s[t] ~ markov(P)
state v[t] ~ normal(0.8 * v[t-1], 0.2)
  start normal(0, 0.3)
state f[t] ~ normal(0.5 * f[t-1], 0.3)
  start normal(0, 0.3)
observe z[t] ~ normal(mu[s[t]] + exp(v[t]) * f[t], 0.5)`,
    0,
  ],
])("carries a fit with %s to a sample that has grown and shifted", async (_, text, modes) => {
  const pilot = await fitRows(text, { z }, [0, 25]);
  const [warm, cold] = [
    await fitRows(text, { z }, [8, 39], pilot.tuned),
    await fitRows(text, { z }, [8, 39]),
  ];
  expect([warm.searched, cold.searched]).toEqual([false, true]);
  expect(warm.summary.modes).toHaveLength(modes);
  for (const [name, { mean, mcse }] of Object.entries(cold.summary.parameters)) {
    const found = warm.summary.parameters[name];
    expect(Math.abs(found.mean - mean), name).toBeLessThan(4.5 * Math.hypot(mcse, found.mcse));
  }
});

it("starts afresh, and says so, where the new data need another plan", async () => {
  const text = `param m ~ normal(0, 1)
state x[t] ~ student_t(5, m + 0.5 * x[t-1], 1)
  start normal(0, 2)
observe z[t] = x[t]`;
  const data = { z: z.with(12, NaN) };
  const { summary, searched } = await fitRows(
    text,
    data,
    [0, 14],
    (await fitRows(text, data, [0, 9])).tuned,
  );
  expect(searched).toBe(true);
  expect(summary.notes.join()).toContain("started afresh");
});
