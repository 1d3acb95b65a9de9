// Linear states, with or without regimes, against a dense normal for each path of the regimes.
import { describe, expect, it } from "vitest";
import { ParticleFilter } from "../../src/filter/particle-filter";
import { logLikelihood } from "../../src/index";
import { fit, range, seeded } from "../support/engine";
import { allPaths, logSum, weightedMean } from "../support/enumerate";
import { expectClose } from "../support/expectations";
import { expectMean, expectUnbiased, filteredBy, filterOf, flatGuide } from "../support/filters";
import { build, panel, series, YEARS } from "../support/models";
import { affine, dot, nelsonSiegel, Oracle, scale, sum } from "../support/oracle";

const DATES = 4;
const [y, z, x] = [
  panel(DATES, 4, [[0, 1], 2, [3, 0]]),
  series(DATES, [1]),
  panel(DATES, 2, [
    [1, 0],
    [2, 1],
  ]),
];
const P = [
  [0.9, 0.1],
  [0.3, 0.7],
];
const U = [
  [0.6, 0.4],
  [0.2, 0.8],
];
const A = [
  [0.8, 0.1, 0],
  [-0.2, 0.7, 0.1],
  [0.05, 0, 0.5],
];
const Q = [
  [1, 0.3, -0.2],
  [0.3, 0.8, 0.1],
  [-0.2, 0.1, 0.6],
];
const H = [
  [0.5, 0.2],
  [0.2, 0.4],
];
const text = JSON.stringify;
const S = `regime s[t] ~ markov(${text(P)})\n`;

function curves(oracle, last, decay, shift, size) {
  let f;
  for (const t of range(last + 1)) {
    const shocks = Q.map((row) => row.map((cell) => size(t) * cell));
    f = t
      ? oracle.mvnormal(affine(shift(t), A, f), shocks)
      : [1, 2, 3].map((m) => oracle.normal(m, 2));
    const fitted = affine(0, nelsonSiegel(decay(t), YEARS.slice(0, 4)), f);
    oracle.observeAll(
      fitted.map((mean) => oracle.normal(mean, 0.7)),
      y[t],
    );
  }
  return f;
}
const curvesText = (decay, shift, size) => `data y[t, maturity]: yields
  dim d = 3
  state f[t, d] ~ mvnormal(${shift} + ${text(A)} * f[t-1], ${size} * ${text(Q)}) start normal([1, 2, 3], 2)
  observe y[t] ~ normal(nelson_siegel(${decay}, tau) * f[t], 0.7)\n`;

/** `states` tells the oracle of the dates up to `last`, and returns that date's states. */
const CASES = [
  {
    name: "a panel with blanks",
    model: curvesText(0.6, 0.3, 1),
    data: { y },
    states: (oracle, last) =>
      curves(
        oracle,
        last,
        () => 0.6,
        () => 0.3,
        () => 1,
      ),
  },
  {
    name: "a stationary start over two dates",
    model: `data z[t]: series
      state f[t] ~ normal(1 + 0.5 * f[t-1] + 0.3 * f[t-2], 0.6) start stationary
      observe z[t] ~ normal(f[t], 0.4)`,
    data: { z },
    states(oracle, last) {
      const lagOne = 0.5 / 0.7;
      const variance = 0.36 / (1 - 0.5 * lagOne - 0.3 * (0.5 * lagOne + 0.3));
      const f = oracle.mvnormal(
        [5, 5],
        [
          [variance, lagOne * variance],
          [lagOne * variance, variance],
        ],
      );
      for (const t of range(last + 1)) {
        f[t] ??= oracle.normal(sum(1, dot([0.5, 0.3], [f[t - 1], f[t - 2]])), 0.6);
        oracle.observe(oracle.normal(f[t], 0.4), z[t]);
      }
      return [f[last]];
    },
  },
  {
    name: "two chains in the loadings, the means and the variances",
    model: `${S}regime u[t] ~ markov(${text(U)})
      ${curvesText("[0.3, 1.5][s[t]]", "[-1, 1][u[t]]", "[1, 3][s[t]]")}`,
    data: { y },
    chains: [
      { P, from: 0 },
      { P: U, from: 0 },
    ],
    states: (oracle, last, s, u) =>
      curves(
        oracle,
        last,
        (t) => [0.3, 1.5][s(t)],
        (t) => [-1, 1][u(t)],
        (t) => [1, 3][s(t)],
      ),
  },
  {
    name: "a lagged regime, and correlated errors with blanks",
    model: `${S}dim d = {a, b}
      data x[t, d]: series
      state f[t] ~ normal([0.2, 0.9][s[t]] * f[t-1], 1) start normal(1, 2)
      observe x[t] ~ mvnormal([f[t], [-1, 1][s[t-1]] - f[t]], ${text(H)})`,
    data: { x },
    chains: [{ P, from: -1 }],
    states(oracle, last, s) {
      let f;
      for (const t of range(last + 1)) {
        f = t ? oracle.normal(scale([0.2, 0.9][s(t)], f), 1) : oracle.normal(1, 2);
        oracle.observeAll(oracle.mvnormal([f, sum([-1, 1][s(t - 1)], scale(-1, f))], H), x[t]);
      }
      return [f];
    },
  },
  {
    name: "states that are seen at some dates",
    model: `${S}dim d = {a, b}
      data x[t, d]: series
      state f[t, d] ~ mvnormal([-1, 1][s[t]] + 0.7 * f[t-1], ${text(H)}) start normal(0, 2)
      observe x[t] = f[t]`,
    data: { x },
    chains: [{ P, from: 0 }],
    states(oracle, last, s) {
      let f;
      for (const t of range(last + 1)) {
        const mean = (cell) => sum([-1, 1][s(t)], scale(0.7, cell));
        f = t ? oracle.mvnormal(f.map(mean), H) : [0, 0].map(() => oracle.normal(0, 2));
        oracle.observeAll(f, x[t]);
      }
      return f;
    },
  },
];

/** The likelihood of the dates up to `last`, and the law of that date's states and regimes. */
function enumerated({ chains = [], states }, last) {
  const paths = allPaths(
    chains.map(({ from }) => ({ labels: 2, from })),
    last + 1,
  );
  const solved = paths.map((path) => {
    const oracle = new Oracle();
    oracle.vector("f", last, states(oracle, last, ...path));
    return oracle.solve();
  });
  const logs = paths.map((path, i) =>
    chains.reduce(
      (total, { P, from }, c) =>
        range(last - from, from + 1).reduce(
          (sum, t) => sum + Math.log(P[path[c](t - 1)][path[c](t)]),
          total - Math.LN2,
        ),
      solved[i].loglik,
    ),
  );
  const means = solved[0].mean.map((_, k) => weightedMean(logs, (i) => solved[i].mean[k]));
  const variances = means.map((mean, k) =>
    weightedMean(logs, (i) => solved[i].covariance.get(k, k) + (solved[i].mean[k] - mean) ** 2),
  );
  const second = (c, t = last) => weightedMean(logs, (i) => paths[i][c](t));
  return { loglik: logSum(logs), means, variances, second };
}

describe.each(CASES)("$name", (example) => {
  const { model, data, chains = [] } = example;
  const compiled = build(model, data);
  const filter = filterOf(compiled);
  const exact = range(DATES).map((last) => enumerated(example, last));
  const { loglik } = exact[DATES - 1];

  it("is filtered exactly when every path is kept", () => {
    const found = filteredBy(filter, 256);
    expectClose(found.loglik, loglik);
    exact.forEach(({ means, variances, second }, t) => {
      expectClose(
        found.states.map(({ mean }) => mean.at(t - DATES)),
        means,
      );
      expectClose(
        found.states.map(({ sd }) => sd.at(t - DATES) ** 2),
        variances,
      );
      expectClose(
        found.probabilities.map((labels) => labels[1].at(t - DATES)),
        chains.map((_, c) => second(c)),
      );
    });
  });

  it.runIf(chains.length > 0)(
    "is unbiased with three particles and a guide that holds one label",
    () => {
      expectUnbiased(
        filter,
        { particles: 3, guide: flatGuide(filter.program, 0, 2) },
        loglik,
        4000,
        0.02,
      );
    },
  );

  it.runIf(chains.length > 0)(
    "draws paths that, weighted by the estimate, follow the posterior",
    () => {
      const few = new ParticleFilter(filter.program, { particles: 3, keepsPaths: true });
      const [random, row] = [seeded("paths"), filter.program.dates.to - DATES + 1];
      const weighted = range(4000).map(() => {
        const ratio = Math.exp(few.logLikelihood(filter.params, random) - loglik);
        return ratio * (few.drawPath(random).regimes[row * chains.length] - 1);
      });
      expectMean(weighted, exact[DATES - 1].second(0, 1), 0.02);
    },
  );
});

it("gives a fit its filtered states, and no outputs", async () => {
  const [example] = CASES;
  const compiled = build(`${example.model}output gap[t] = f[t, 1] - f[t, 2]`, example.data);
  const { series } = (await fit(compiled, { chains: 1, draws: 10, warmup: 10 })).states;
  const exact = range(DATES).map((last) => enumerated(example, last));
  expectClose(
    series[2].filtered.mean,
    exact.map(({ means }) => means[2]),
  );
  expectClose(
    series[2].filtered.sd,
    exact.map(({ variances }) => Math.sqrt(variances[2])),
  );
  expect(series[3]).not.toHaveProperty("filtered");
});

it("refuses a likelihood that rounding has spoilt", () => {
  const model = (sd) => `${S}data z[t]: series
    state f[t] ~ normal([-1, 1][s[t]] + f[t-1], 1) start normal(0, 100)
    observe z[t] ~ normal(f[t], ${sd})`;
  const loglikAt = (sd) =>
    logLikelihood(build(model(sd), { z: z.map((value) => 80 + value) }), {}).loglik;
  expectClose(loglikAt(1e-4), loglikAt(1e-3), 1e-4);
  expect(() => loglikAt(1e-7)).toThrow(/loses more than ten digits/);
});

it("refuses more labellings than it can enumerate", () => {
  const chains = range(13).map((i) => `regime s${i}[t] ~ markov(${text(P)})\n`);
  const mean = range(13)
    .map((i) => `[0, 1][s${i}[t]]`)
    .join(" + ");
  const model = `data z[t]: series\n${chains.join("")}observe z[t] ~ normal(${mean}, 1)`;
  expect(() => logLikelihood(build(model, { z }), {})).toThrow(/at most 4096/);
});
