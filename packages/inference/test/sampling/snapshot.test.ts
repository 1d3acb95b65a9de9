import { expect, it } from "vitest";
import { DEFAULT_SETTINGS, inProcessRunner, samplePosterior, suits } from "../../src/index";
import { hinted } from "../../src/sampling/hints";
import { DrawStore } from "../../src/sampling/store";
import { build, series } from "../support/models";

const z = series(16).map((noise, t) => (t < 9 ? 1 : 3) + noise / 2);
const compiledOf = (text, data = z) => build(`data z[t]: series\n${text}`, { z: data });
const TWO_MODES = "param m ~ normal(0.2, 1)\nobserve z[t] ~ normal(m^2, 1)";

async function fit(compiled, settings, from = undefined) {
  const snapshots = [];
  const host = {
    runner: inProcessRunner(compiled.program),
    cpuSeconds: () => 0,
    onSnapshot: (snapshot) => snapshots.push(snapshot),
  };
  const all = { ...DEFAULT_SETTINGS, chains: 2, ...settings };
  return { posterior: await samplePosterior(compiled, all, host, from), snapshots };
}

it.each([
  ["jumps between modes", TWO_MODES, {}],
  [
    "a Hamiltonian block and thinned paths",
    `param r ~ normal(0, 0.3)
param h[2] ~ lognormal(0, 1)
param m ~ student_t(4, 0, 3)
state f[t] ~ normal(r * f[t-1], h[1]) start normal(0, 1)
observe z[t] ~ normal(m + f[t], h[2])`,
    { draws: 700, warmup: 200 },
  ],
  [
    "regimes and a nonlinear state",
    `param mu[2] ~ normal(2, 1)
param P[2, 2] ~ dirichlet(1 + 8 * eye(2))
regime s[t] ~ markov(P)
state v[t] ~ normal(0.8 * v[t-1], 0.2) start normal(0, 0.3)
observe z[t] ~ student_t(6, mu[s[t]], exp(v[t]))`,
    { draws: 120, warmup: 60 },
  ],
])("a fit with %s ends the same from each of its snapshots", async (_, text, settings) => {
  const compiled = compiledOf(text);
  const { posterior, snapshots } = await fit(compiled, settings);
  const [searched, tuned, sampling] = snapshots;
  expect([searched.store, tuned.store.sweeps, sampling.store.sweeps]).toEqual([undefined, 0, 50]);
  for (const snapshot of [searched, tuned, sampling, snapshots.at(-1)])
    expect((await fit(compiled, settings, snapshot)).posterior).toEqual(posterior);
});

it("takes no snapshot of a search or warm-up that the time limit cut", async () => {
  expect((await fit(compiledOf(TWO_MODES), { maxTime: 1e-9 })).snapshots).toEqual([]);
});

it("knows a snapshot of another sample", async () => {
  const { snapshots } = await fit(compiledOf(TWO_MODES), { draws: 4 });
  expect(suits(snapshots[0], compiledOf(TWO_MODES))).toBe(true);
  expect(suits(snapshots[0], compiledOf(TWO_MODES, z.slice(1)))).toBe(false);
});

it("holds no more bytes of draws after a thousand times its capacity", () => {
  const store = new DrawStore(1, 3, { draws: 64, paths: 1 });
  while (store.sweeps < 64_000) {
    const sweeps = 16 * store.thin;
    store.makeRoomFor(store.sweeps + sweeps);
    const draws = new Float64Array((3 * sweeps) / store.thin);
    store.add([{ draws, paths: [], occupancy: [], visits: [] }], sweeps);
  }
  const buffers = [...new Set(store.draws[0].items.map(({ buffer }) => buffer))];
  expect(buffers.reduce((sum, { byteLength }) => sum + byteLength, 0)).toBeLessThanOrEqual(64 * 24);
});

it.each([
  ["open", [[1], [2], [0]]],
  ["climb", [[1], [0], [0]]],
])("an earlier fit's params start the first jobs that %s", async (kind, expected) => {
  const echo = { run: async ({ given }) => given.rough.params };
  const runner = hinted(echo, [{ params: [1] }, { params: [2] }]);
  const job = { kind, given: { rough: { params: [0] } } };
  expect(await Promise.all([job, job, job].map(runner.run))).toEqual(expected);
});
