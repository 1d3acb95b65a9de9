import { describe, expect, it } from "vitest";
import { logLikelihood } from "../../src/index";
import { fit, range, seeded } from "../support/engine";
import { enumerate } from "../support/enumerate";
import { expectClose, logNormal } from "../support/expectations";
import { build, panel, series } from "../support/models";

const DATES = 5;
const [z, whole, w] = [series(DATES, [2]), series(DATES), [0, 1, -1.5, 0.5, 2]];
const TWO = [
  [0.9, 0.1],
  [0.3, 0.7],
];
const THREE = [
  [0.7, 0.2, 0.1],
  [0.1, 0.6, 0.3],
  [0.25, 0.05, 0.7],
];
const m = [-0.5, 1, 2.5];
const HEAD = "data z[t]: series\ndata w[t]: series\n";
const chainOf = (labels, start = "") => `dim k = ${labels}
  param P[k, k] ~ dirichlet(ones(k))
  param m[k] ~ normal(0, 2)
  regime s[t] ~ markov(P) ${start}\n`;
const two = { labels: 2, from: 0, start: [0.5, 0.5], P: () => TWO };
const three = { labels: 3, from: 0, start: [1 / 3, 1 / 3, 1 / 3], P: () => THREE };
const AT_TWO = { P: TWO, m: m.slice(0, 2) };
const logistic = (u) => 1 / (1 + Math.exp(-u));
const drivenBy = (u) => [
  [logistic(1 + u), logistic(-1 - u)],
  [logistic(u), logistic(-u)],
];
const stationaryOf = ([[, leave], [enter]]) => [enter, leave].map((p) => p / (enter + leave));
const DRIVEN = `${HEAD}dim k = 2
  param b ~ normal(0, 1)
  param m[k] ~ normal(0, 2)
  let P[t, k, k] = softmax([[1 + b * w[t], 0], [b * w[t], 0]])
  observe z[t] ~ normal(m[s[t]], 0.8)
  regime s[t] ~ markov(P[t])`;

function correlated(blanks) {
  const x = panel(DATES, 2, blanks);
  return {
    text: `dim d = {u, v}\ndata x[t, d]: series\n${chainOf(2)}
      observe x[t] ~ mvnormal(m[s[t]] * [1, 2], [[1, 0.6], [0.6, 1]])`,
    data: { x },
    at: AT_TWO,
    chains: [two],
    observe: (t, s) => {
      const [u, v] = [x[t][0] - m[s(t)], x[t][1] - 2 * m[s(t)]];
      return logNormal(v, 0, 1) + (logNormal(u, 0.6 * v, 0.8) || 0);
    },
  };
}

const CASES = [
  {
    name: "three labels, and a blank",
    text: `${HEAD}${chainOf(3)}observe z[t] ~ normal(m[s[t]] + w[t], exp(m[s[t]] / 4))`,
    at: { P: THREE, m },
    chains: [three],
    observe: (t, s) => logNormal(z[t], m[s(t)] + w[t], Math.exp(m[s(t)] / 4)),
  },
  {
    name: "Hamilton's lags, from a stationary start",
    text: `${HEAD}${chainOf(2, "start stationary")}
      observe z[t] ~ normal(m[s[t]] + 0.5 * (z[t-1] - m[s[t-1]]) - 0.3 * (z[t-2] - m[s[t-2]]), 0.9)`,
    data: { z: whole, w },
    at: AT_TWO,
    chains: [{ ...two, start: [0.75, 0.25] }],
    observe: (t, s) => {
      const gap = (lag) => whole[t - lag] - m[s(t - lag)];
      return logNormal(gap(0), 0.5 * gap(1) - 0.3 * gap(2), 0.9);
    },
  },
  {
    name: "two chains, of which one begins earlier",
    text: `${HEAD}${chainOf(3)}dim j = 2
      param R[j, j] ~ dirichlet(ones(j))
      regime r[t] ~ markov(R) start categorical([0.2, 0.8])
      observe z[t] ~ normal(m[s[t]], if r[t-1] == 1 then 0.5 else 2)`,
    at: { P: THREE, R: TWO, m },
    chains: [three, { ...two, from: -1, start: [0.2, 0.8] }],
    observe: (t, s, r) => logNormal(z[t], m[s(t)], [0.5, 2][r(t - 1)]),
  },
  {
    name: "a chain that drives another",
    text: `${HEAD}${chainOf(2)}let R[t, k, k] = if s[t] == 1 then P else [[0.5, 0.5], [0.5, 0.5]]
      regime r[t] ~ markov(R[t])
      observe z[t] ~ normal(m[r[t]], 0.8)`,
    at: AT_TWO,
    chains: [two, { ...two, P: () => range(2).map(() => [1, 1]), start: [0.5, 0.5] }],
    observe: (t, s, r) =>
      (logNormal(z[t], m[r(t)], 0.8) || 0) +
      (t > 0 ? Math.log(s(t) === 0 ? TWO[r(t - 1)][r(t)] : 0.5) : 0),
  },
  {
    name: "transitions driven by data",
    text: DRIVEN,
    at: { b: 0.8, m: AT_TWO.m },
    chains: [{ ...two, P: (t) => drivenBy(0.8 * w[t]) }],
    observe: (t, s) => logNormal(z[t], m[s(t)], 0.8),
  },
  {
    name: "transitions driven by data, from the first date's stationary law",
    text: `${DRIVEN} start stationary`,
    at: { b: 0.8, m: AT_TWO.m },
    chains: [{ ...two, start: stationaryOf(drivenBy(0)), P: (t) => drivenBy(0.8 * w[t]) }],
    observe: (t, s) => logNormal(z[t], m[s(t)], 0.8),
  },
  {
    name: "a break that is never undone",
    text: `${HEAD}dim k = 2
      param p ~ beta(2, 2)
      param m[k] ~ normal(0, 2)
      let P[k, k] = [[p, 1 - p], [0, 1]]
      regime s[t] ~ markov(P) start categorical([1, 0])
      observe z[t] ~ normal(m[s[t]], 1.5)`,
    at: { p: 0.9, m: AT_TWO.m },
    chains: [{ ...two, start: [1, 0], P: () => [TWO[0], [0, 1]] }],
    observe: (t, s) => logNormal(z[t], m[s(t)], 1.5),
  },
  { name: "correlated data with a blank date", ...correlated([3]) },
  { name: "correlated data with a blank cell", ...correlated([[1, 0], 3]) },
  {
    name: "one label",
    text: `${HEAD}${chainOf(1)}observe z[t] ~ normal(m[s[t]], 0.8)`,
    at: { P: [[1]], m: [m[0]] },
    chains: [{ labels: 1, from: 0, start: [1], P: () => [[1]] }],
    observe: (t) => logNormal(z[t], m[0], 0.8),
  },
];

const fixing = (at) =>
  Object.fromEntries(Object.entries(at).map(([name, value]) => [name, JSON.stringify(value)]));

describe.each(CASES)("$name", ({ text, data = { z, w }, at, chains, observe }) => {
  const exact = enumerate(chains, DATES, observe);

  it("has the likelihood of all paths", () => {
    const { loglik, se } = logLikelihood(build(text, data), at);
    expectClose([loglik, se], [exact.loglik, 0]);
  });

  it("has their filtered and smoothed probabilities", async () => {
    const draws = 2000;
    const { regimes } = await fit(build(text, data, fixing(at)), {
      chains: 1,
      draws,
      warmup: 20,
    });
    const labels = chains.flatMap(({ labels }, chain) => range(labels).map((k) => [chain, k]));
    expect(regimes).toHaveLength(labels.length);
    regimes.forEach(({ smoothed, filtered }, i) => {
      const [chain, label] = labels[i];
      smoothed.forEach((found, date) => {
        const t = DATES - smoothed.length + date;
        if (t < chains[chain].from) return expect([found, filtered[date]]).toEqual([NaN, NaN]);
        expectClose(filtered[date], exact.probability(chain, label, t, t));
        // At fixed params the paths are independent draws, or nearly so beside a blank cell.
        const p = exact.probability(chain, label, t);
        const error = Math.sqrt(Math.abs(p * (1 - p)) / draws);
        expect(Math.abs(found - p)).toBeLessThan(4.5 * error + 2 / draws);
      });
    });
  });
});

it("does not underflow on 5,000 dates with an outlier of 60 sds and a zero in P", async () => {
  const random = seeded("underflow");
  const labelAt = (t) => Math.floor(t / 100) % 3;
  const errors = range(5000).map((t) => (t === 2550 ? 0.6 : 0.01 * random.normal()));
  const P = [
    [0.99, 0.01, 0],
    [0, 0.99, 0.01],
    [0.01, 0, 0.99],
  ];
  const text = `data z[t]: series
    dim k = 3
    param m[k] ~ normal([0, 2, 4], 1)
    let P[k, k] = ${JSON.stringify(P)}
    regime s[t] ~ markov(P)
    observe z[t] ~ normal(m[s[t]], 0.01)`;
  const data = { z: errors.map((error, t) => 2 * labelAt(t) + error) };
  const at = { m: [0, 2, 4] };
  // Every other path is less likely by thousands of log units.
  const exact = errors.reduce(
    (sum, error, t) =>
      sum + logNormal(error, 0, 0.01) + Math.log(t === 0 ? 1 / 3 : P[labelAt(t - 1)][labelAt(t)]),
    0,
  );
  expectClose(logLikelihood(build(text, data), at).loglik, exact);

  const { regimes } = await fit(build(text, data, fixing(at)), {
    chains: 1,
    draws: 10,
    warmup: 10,
  });
  regimes.forEach(({ smoothed, filtered }, label) => {
    const truth = errors.map((_, t) => Number(labelAt(t) === label));
    expectClose(smoothed, truth);
    expectClose(filtered, truth);
  });
});

it("filters a short sample at all the draws of a short fit", async () => {
  const text = `data z[t]: series
    param m ~ normal(0, 2)
    regime s[t] ~ markov([[0.5, 0.5], [0.5, 0.5]])
    observe z[t] ~ normal(m * (s[t] - 1), 0.5)`;
  const settings = { chains: 1, draws: 200, warmup: 20 };
  const { regimes, draws } = await fit(build(text, { z: [0, 1] }), settings);
  const chance = (m) => 1 / (1 + Math.exp(logNormal(1, m, 0.5) - logNormal(1, 0, 0.5)));
  const total = draws.chains[0].reduce((sum, m) => sum + chance(m), 0);
  expectClose(regimes[0].filtered[1], total / settings.draws);
});
