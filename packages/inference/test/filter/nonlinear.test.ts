// Nonlinear states against quadrature, which shares no code with the engine.
import { describe, expect, it } from "vitest";
import { pool } from "../../src/filter/estimate";
import { learnGuide } from "../../src/filter/learn";
import { ParticleFilter } from "../../src/filter/particle-filter";
import { logLikelihood } from "../../src/index";
import { range, seeded } from "../support/engine";
import { integrate, logNormal } from "../support/expectations";
import { expectMean, expectUnbiased, filteredBy, filterOf, flatGuide } from "../support/filters";
import { build } from "../support/models";

const z = [0.4, 1.9, NaN, -0.3, 0.8];
const normal = (x, mean, sd) => Math.exp(logNormal(x, mean, sd));
const student = (x, mean, scale) => 0.375 / scale / (1 + ((x - mean) / scale) ** 2 / 4) ** 2.5;
const logistic = (u) => 1 / (1 + Math.exp(-u));
const P = [
  [0.9, 0.1],
  [0.3, 0.7],
];
const WALK = "state v[t] ~ normal(0.2 + 0.7 * v[t-1], 0.6) start normal(0, 1)\n";
const walk = {
  start: (v) => normal(v, 0, 1),
  step: (old) => (v) => normal(v, 0.2 + 0.7 * old, 0.6),
};

function cut(mean, sd, lower, upper) {
  const mass = integrate((v) => normal(v, mean, sd), lower, upper, 400);
  return (v) => normal(v, mean, sd) / mass;
}

/** Each has one state `v`, and may have a regime of two labels, counted here from 0. */
const CASES = [
  {
    name: "stochastic volatility",
    model: `${WALK}observe z[t] ~ normal(0.1, exp(v[t] / 2))`,
    ...walk,
    observe: (datum, v) => normal(datum, 0.1, Math.exp(v / 2)),
  },
  {
    name: "Student-t shocks and errors",
    model: `state v[t] ~ student_t(4, 0.5 * v[t-1], 0.6) start normal(0, 1)
      observe z[t] ~ student_t(4, v[t], 0.4)`,
    range: [-25, 25, 500],
    start: walk.start,
    step: (old) => (v) => student(v, 0.5 * old, 0.6),
    observe: (datum, v) => student(datum, v, 0.4),
  },
  {
    name: "a square with two roots",
    model: `${WALK}observe z[t] ~ normal(v[t]^2, 0.5)`,
    hasLattice: true,
    ...walk,
    observe: (datum, v) => normal(datum, v * v, 0.5),
  },
  {
    name: "a square-root factor that the data press against its bound",
    model: `state v[t] ~ normal(0.3 + 0.6 * v[t-1], sqrt(0.1 + 0.3 * v[t-1])) in (0, inf)
        start normal(0, 1) in (0, inf)
      observe z[t] ~ normal(v[t] + 0.6, 0.3)`,
    range: [0, 6, 400],
    start: (v) => 2 * normal(v, 0, 1),
    step: (old) => cut(0.3 + 0.6 * old, Math.sqrt(0.1 + 0.3 * old), 0, 14),
    observe: (datum, v) => normal(datum, v + 0.6, 0.3),
  },
  {
    name: "a state between two bounds",
    model: `state v[t] ~ normal(v[t-1], 0.8) in (0, 1) start normal(0, 3) in (0, 1)
      observe z[t] ~ normal(v[t], 0.4)`,
    range: [0, 1, 100],
    start: cut(0, 3, 0, 1),
    step: (old) => cut(old, 0.8, 0, 1),
    observe: (datum, v) => normal(datum, v, 0.4),
  },
  {
    name: "transitions that a state drives",
    model: `${WALK}dim k = 2
      let P[t, k, k] = [[logistic(2 * v[t-1]), logistic(-2 * v[t-1])], [0.3, 0.7]]
      regime s[t] ~ markov(P[t])
      observe z[t] ~ normal(v[t] + [0, 1][s[t]], [0.4, 0.9][s[t]])`,
    ...walk,
    switching: (old) => [[logistic(2 * old), logistic(-2 * old)], P[1]],
    observe: (datum, v, s) => normal(datum, v + s, [0.4, 0.9][s]),
  },
  {
    name: "a loading that moves, beside a regime",
    model: `regime s[t] ~ markov(${JSON.stringify(P)})
      state f[t] ~ normal([1, -0.5][s[t]], 0.3)
      ${WALK}observe z[t] ~ normal(exp(v[t]) * f[t], 0.2)`,
    hasLattice: true,
    ...walk,
    switching: () => P,
    observe: (datum, v, s) =>
      normal(datum, Math.exp(v) * [1, -0.5][s], Math.hypot(0.3 * Math.exp(v), 0.2)),
  },
];

/** Filters on a grid, by Simpson's rule. */
function quadrature({ range: [from, to, count] = [-6, 6, 240], start, step, observe, switching }) {
  const width = (to - from) / count;
  const grid = range(count + 1).map((i) => from + i * width);
  const lengths = grid.map((_, i) => ((i % count === 0 ? 1 : i % 2 ? 4 : 2) * width) / 3);
  const labels = range(switching ? 2 : 1);
  const steps = grid.map((old) => grid.map(step(old)));
  const total = (mass, value) =>
    mass.reduce((a, row) => row.reduce((b, m, i) => b + m * value(grid[i]), a), 0);
  let mass = labels.map(() => grid.map((v, i) => (start(v) * lengths[i]) / labels.length));
  const means = z.map((datum, t) => {
    if (t > 0) {
      const chance = (old, r, s) => switching?.(old)[r][s] ?? 1;
      mass = labels.map((s) => {
        const leaving = grid.map((old, j) =>
          labels.reduce((a, r) => a + mass[r][j] * chance(old, r, s), 0),
        );
        return lengths.map(
          (length, i) => length * leaving.reduce((a, m, j) => a + m * steps[j][i], 0),
        );
      });
    }
    if (!Number.isNaN(datum))
      mass = mass.map((row, s) => row.map((m, i) => m * observe(datum, grid[i], s)));
    return total(mass, (v) => v) / total(mass, () => 1);
  });
  return { loglik: Math.log(total(mass, () => 1)), means };
}

describe.each(CASES)("$name", (example) => {
  const compiled = build(`data z[t]: series\n${example.model}`, { z });
  const filter = filterOf(compiled);
  const { program, params } = filter;
  const { loglik, means } = quadrature(example);

  it("is unbiased with no guide, and with one that it has learnt", () => {
    expect(program.lattice !== undefined).toBe(example.hasLattice ?? false);
    expectUnbiased(filter, { particles: 16 }, loglik, 400, 0.06);
    const guide = learnGuide(program, [params], seeded("guide"));
    expectUnbiased(filter, { particles: 16, guide }, loglik, 1000, 0.03);
  });

  it("is unbiased with a guide that is far off", () => {
    const guide = flatGuide(program, example.hasLattice ? -1 : 3);
    expectUnbiased(filter, { particles: 32, guide }, loglik, 1500, 0.15);
  });

  it("has the filtered means", () => {
    const random = seeded("means");
    const runs = range(20).map(() => filteredBy(filter, 500, random).states.at(-1).mean);
    means.forEach((mean, t) =>
      expectMean(
        runs.map((run) => run.at(t - z.length)),
        mean,
        0.03,
      ),
    );
  });
});

describe("a law that is not normal guides the draws", () => {
  const data = range(40).map((t) => (t % 7 === 3 ? NaN : 0.03 * Math.sin(5 * t)));
  const seen = data.filter(Number.isFinite);

  it("of its own state", () => {
    const model = `data z[t]: series
      state v[t] ~ inv_gamma(2, 0.002)
      observe z[t] ~ normal(0, sqrt(v[t]))`;
    const exact = seen.reduce((sum, x) => sum + Math.log(student(x, 0, Math.sqrt(0.001))), 0);
    expectUnbiased(filterOf(build(model, { z: data })), { particles: 256 }, exact, 100, 0.15);
  });

  it("of a state that it observes", () => {
    const model = `data z[t]: series
      state v[t] ~ normal(0, 1)
      observe z[t] ~ lognormal(v[t], 0.02)`;
    const exact = seen.reduce((sum, x) => sum + logNormal(x, 0, Math.hypot(1, 0.02)) - x, 0);
    const filter = filterOf(build(model, { z: data.map(Math.exp) }));
    expectUnbiased(filter, { particles: 64 }, exact, 100, 0.15);
  });
});

/** The standard error of 24 runs of the filter, under a guide that it has learnt. */
function guidedError(model, data, random) {
  const { program, params } = filterOf(build(model, { z: data }));
  const guide = learnGuide(program, [params], random);
  const filter = new ParticleFilter(program, { particles: 256, guide });
  return pool(range(24).map(() => filter.logLikelihood(params, random))).se;
}

it("looks ahead steadily where a square-root factor lingers at 0", () => {
  const model = `data z[t]: series
    state v[t] ~ normal(0.02 + 0.9 * v[t-1], 0.3 * sqrt(v[t-1])) in (0, inf) start half_normal(1)
    observe z[t] ~ normal(v[t], 0.3)`;
  const data = range(80).map((t) => Math.max(0, Math.sin(t / 6)) + 0.4 * Math.sin(5 * t));
  expect(guidedError(model, data, seeded("lingering"))).toBeLessThan(0.2);
});

it("does not look ahead past a bound that the data press against", () => {
  const model = `data z[t]: series
    state v[t] ~ normal(0.004 + 0.96 * v[t-1], 0.115 * sqrt(v[t-1])) in (0, inf) start half_normal(1)
    observe z[t] ~ normal(v[t], 0.045)`;
  const data = range(60).map((t) => 0.1 - t / 270 + 0.02 * Math.sin(5 * t));
  expect(guidedError(model, data, seeded("pressed"))).toBeLessThan(0.15);
});

it("reaches a cell that lies wholly beyond its lattice", () => {
  const model = "data z[t]: series\nstate v[t] ~ normal(0, 1)\nobserve z[t] ~ normal(abs(v[t]), 1)";
  const filter = filterOf(build(model, { z: [0.7] }));
  const exact = 2 * integrate((v) => normal(v, 0, 1) * normal(0.7, v, 1), 0, 10);
  expectUnbiased(
    filter,
    { particles: 8, guide: flatGuide(filter.program, 15) },
    Math.log(exact),
    50_000,
    0.05,
  );
});

describe("the estimate", () => {
  const [example] = CASES;
  const compiled = build(`data z[t]: series\n${example.model}`, { z });

  it("has an honest standard error, and repeats under a seed", () => {
    const { loglik } = quadrature(example);
    const results = range(20).map((seed) => logLikelihood(compiled, {}, { seed }));
    const squares = results.map((result) => ((result.loglik - loglik) / result.se) ** 2);
    const ratio = Math.sqrt(squares.reduce((a, b) => a + b) / squares.length);
    expect(Math.abs(Math.log(ratio))).toBeLessThan(Math.log(1.5));
    expect(results.every(({ converged }) => converged)).toBe(true);
    expect(logLikelihood(compiled, {}, { seed: 3 })).toEqual(results[3]);
  });

  it("does not pass for converged on the few runs that time allowed", () => {
    expect(logLikelihood(compiled, {}, { maxTime: 1e-9 }).converged).toBe(false);
  });

  it("counts runs that died, and lets no one run hide a wide spread", () => {
    expect(pool([0, 0, -Infinity, -Infinity]).loglik).toBeCloseTo(Math.log(0.5), 12);
    expect(pool([0, -10, -20, -30]).se).toBeGreaterThan(10);
  });
});
