import { logGamma } from "@tenor/dsl/numeric";
import { expect, test } from "vitest";
import { pool } from "../../src/filter/estimate";
import { range, seeded } from "../support/engine";
import { expectEvidence, integrate, normalDensity, shortFit, weigh } from "../support/evidence";

const Z = [-1.2, -0.7, 1.9, 2.4, 1.5, -0.9];

const switchingMean = (labels, order) => `dim phase = ${labels}
param P[phase, phase] ~ dirichlet(1 + 2 * eye(phase))
param mu[phase] ~ normal(0, 2)
${order}
regime s[t] ~ markov(P)
observe z[t] ~ normal(mu[s[t]], 0.5)`;

/** Sums over every path of labels, with P integrated out by Pólya's urn and each mean by quadrature. */
function enumerated(labels) {
  const memo = new Map();
  const ofValues = (values) => {
    const density = (mu) =>
      values.reduce((all, z) => all * normalDensity(z, mu, 0.5), normalDensity(mu, 0, 2));
    if (!memo.has(`${values}`)) memo.set(`${values}`, integrate(density, -12, 12, 400));
    return memo.get(`${values}`);
  };
  const terms = range(labels ** Z.length).map((code) => {
    const path = Z.map((_, t) => Math.floor(code / labels ** t) % labels);
    const urns = range(labels).map((j) => range(labels).map((k) => (j === k ? 3 : 1)));
    const chance = path.slice(1).reduce((all, k, t) => {
      const total = urns[path[t]].reduce((a, b) => a + b);
      return (all * urns[path[t]][k]++) / total;
    }, 1 / labels);
    return range(labels).reduce(
      (all, k) => all * ofValues(Z.filter((_, t) => path[t] === k)),
      chance,
    );
  });
  return Math.log(terms.reduce((a, b) => a + b));
}

test.each([
  [2, ""],
  [2, "require increasing(mu)"],
  [3, ""],
])("%i regimes match enumeration, with `%s`", async (labels, order) => {
  const run = await shortFit(switchingMean(labels, order), Z);
  expectEvidence(await weigh(...run), enumerated(labels));
});

const stay = (label, random) => (random.uniform() < 0.8 ? label : 1 - label);
const student = (x, df) =>
  Math.exp(logGamma((df + 1) / 2) - logGamma(df / 2)) *
  (df * Math.PI) ** -0.5 *
  (1 + (x * x) / df) ** (-(df + 1) / 2);
const DATA = [0.4, 1.6, NaN, -0.8, 0.9];
const over = (step) => DATA.reduce((all, z) => all * (step(z) || Number(Number.isNaN(z))), 1);
const PHASES = "dim phase = 2\nlet P[phase, phase] = [[0.8, 0.2], [0.2, 0.8]]";

/** Each has the likelihood of the data at one draw of all its unknowns from the prior. */
const CASES = {
  "lagged regimes, in chains that begin apart": {
    likelihood: "transport",
    text: `${PHASES}
param m ~ normal(0, 1)
regime s[t] ~ markov(P)
regime r[t] ~ markov(P)
let level[phase] = [0, 1]
observe z[t] ~ normal(m + level[s[t]] - level[s[t-1]], 1 + level[r[t]])`,
    draw(random) {
      const m = random.normal();
      const s = [Number(random.uniform() < 0.5)];
      let r = Number(random.uniform() < 0.5);
      return over((z) => {
        s.push(stay(s.at(-1), random));
        return normalDensity(z, m + s.at(-1) - s.at(-2), 1 + (r = stay(r, random)));
      });
    },
  },
  "regimes beside a state": {
    likelihood: "transport",
    text: `${PHASES}
param m[phase] ~ normal(0, 1)
regime s[t] ~ markov(P)
state x[t] ~ normal(0.6 * x[t-1], 0.8)
  start normal(0, 1)
observe z[t] ~ normal(m[s[t]] + x[t], 1)`,
    draw(random) {
      const m = [random.normal(), random.normal()];
      let [s, x] = [Number(random.uniform() < 0.5), random.normal()];
      return over((z) => {
        const density = normalDensity(z, m[s] + x, 1);
        [s, x] = [stay(s, random), 0.6 * x + 0.8 * random.normal()];
        return density;
      });
    },
  },
  "stochastic volatility": {
    likelihood: "transport",
    text: `param m ~ normal(0, 1)
state v[t] ~ normal(m + 0.6 * v[t-1], 0.5)
  start normal(0, 1)
observe z[t] ~ normal(0, exp(v[t] / 2))`,
    draw(random) {
      const m = random.normal();
      let v = random.normal();
      return over((z) => {
        const density = normalDensity(z, 0, Math.exp(v / 2));
        v = m + 0.6 * v + 0.5 * random.normal();
        return density;
      });
    },
  },
  "a bounded state under Student-t errors": {
    likelihood: "transport",
    text: `param m ~ normal(0, 1)
state x[t] ~ normal(0.5 * x[t-1], 1) in (0, inf)
  start half_normal(1)
observe z[t] ~ student_t(4, m + x[t], 1)`,
    draw(random) {
      const m = random.normal();
      let x = Math.abs(random.normal());
      return over((z) => {
        const [density, mean] = [student(z - m - x, 4), x / 2];
        do x = mean + random.normal();
        while (x < 0);
        return density;
      });
    },
  },
  "a state that moves a loading": {
    likelihood: "filter",
    text: `param m ~ normal(0, 1)
state g[t] ~ normal(0.6 * g[t-1], 0.4)
  start normal(0, 0.5)
state x[t] ~ normal(m + 0.5 * x[t-1], 0.7)
  start normal(0, 1)
observe z[t] ~ normal(exp(g[t]) * x[t], 1)`,
    draw(random) {
      const m = random.normal();
      let [g, x] = [0.5 * random.normal(), random.normal()];
      return over((z) => {
        const density = normalDensity(z, Math.exp(g) * x, 1);
        [g, x] = [0.6 * g + 0.4 * random.normal(), m + 0.5 * x + 0.7 * random.normal()];
        return density;
      });
    },
  },
};

test.each(Object.entries(CASES))(
  "%s: all three methods match the prior's mean likelihood",
  async (name, one) => {
    const random = seeded(name);
    const blocks = range(50).map(
      () => range(2000).reduce((sum) => sum + one.draw(random), 0) / 2000,
    );
    const { loglik, se } = pool(blocks.map(Math.log));
    const run = await shortFit(one.text, DATA, { draws: 400 });
    const bridged = await weigh(...run);
    expect(bridged.likelihood).toBe(one.likelihood);
    expectEvidence(bridged, loglik, se);
    expectEvidence(await weigh(...run, { method: "importance" }), loglik, se);
    const annealed = await weigh(...run, { method: "annealed" });
    expect(annealed.likelihood).toBe("transport");
    expectEvidence(annealed, loglik, se);
  },
);
