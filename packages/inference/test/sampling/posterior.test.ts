import { describe, expect, it } from "vitest";
import { fit } from "../support/engine";
import { expectPosteriorMean, integrate, logNormal } from "../support/expectations";
import { build, panel } from "../support/models";

const SHORT = { chains: 2, draws: 1500, warmup: 200 };
const HEAD = "data z[t]: series\ndata w[t]: series\n";
const data = { z: [1.2, -0.3, 2.5, 0.8], w: [0, 1, 2, -1] };
const sumOverDates = (term) => data.z.reduce((total, z, t) => total + term(z, data.w[t]), 0);

describe("the posterior of one param matches a grid", () => {
  it.each([
    [
      "in both mean and variance",
      "normal(0, 1)",
      "normal(a * w[t], exp(a))",
      [-5, 5],
      (a) => logNormal(a, 0, 1) + sumOverDates((z, w) => logNormal(z, a * w, Math.exp(a))),
    ],
    [
      "twice in a mean",
      "normal(0, 1)",
      "normal(a + a * w[t], 1)",
      [-5, 5],
      (a) => logNormal(a, 0, 1) + sumOverDates((z, w) => logNormal(z, a + a * w, 1)),
    ],
    [
      "where most proposals are rejected",
      "normal(0, 1) in (2.5, inf)",
      "normal(a, 1)",
      [2.5, 6],
      (a) => logNormal(a, 0, 1) + sumOverDates((z) => logNormal(z, a, 1)),
    ],
    [
      "under a bound far in a tail",
      "gamma(2, 1) in (900, inf)",
      "normal(0, a)",
      [900, 940],
      (a) => Math.log(a) - (a - 900) + sumOverDates((z) => logNormal(z, 0, a)),
    ],
    [
      "as a precision under a bound far in a tail",
      "gamma(2, 1) in (900, inf)",
      "normal(0, 100 / sqrt(a))",
      [900, 940],
      (a) => Math.log(a) - (a - 900) + sumOverDates((z) => logNormal(z, 0, 100 / Math.sqrt(a))),
    ],
    [
      "under a `require` that no prior draw meets",
      "normal(0, 1)\nrequire a > 7",
      "normal(a, 3)",
      [7, 10],
      (a) => logNormal(a, 0, 1) + sumOverDates((z) => logNormal(z, a, 3)),
    ],
    [
      "at the edge of a uniform",
      "uniform(0, 0.5)",
      "normal(a, 0.3)",
      [0, 0.5],
      (a) => sumOverDates((z) => logNormal(z, a, 0.3)),
    ],
    [
      "with two modes of unequal mass",
      "normal(0.3, 1)",
      "normal(a^2, 0.2)",
      [-3, 3],
      (a) => logNormal(a, 0.3, 1) + sumOverDates((z) => logNormal(z, a * a, 0.2)),
    ],
    [
      "with two modes of unequal width",
      "normal(0, 2)",
      "normal(max(a, -5 * a), 0.2)",
      [-1, 3],
      (a) => logNormal(a, 0, 2) + sumOverDates((z) => logNormal(z, Math.max(a, -5 * a), 0.2)),
    ],
    [
      "on both sides of a hole",
      "normal(0, 1)\nrequire (a - 0.5)^2 > 0.25",
      "student_t(4, a, 3)",
      [-6, 6],
      (a) =>
        a > 0 && a < 1
          ? -Infinity
          : logNormal(a, 0, 1) + sumOverDates((z) => -2.5 * Math.log(1 + (z - a) ** 2 / 36)),
    ],
    [
      "with a kink",
      "normal(0, 1)",
      "student_t(4, max(a, w[t]), 1)",
      [-6, 6],
      (a) =>
        logNormal(a, 0, 1) +
        sumOverDates((z, w) => -2.5 * Math.log(1 + (z - Math.max(a, w)) ** 2 / 4)),
    ],
  ])("%s", async (_, prior, law, bounds, logDensity) => {
    const text = `${HEAD}param a ~ ${prior}\noutput square = a^2\nobserve z[t] ~ ${law}`;
    const { summary } = await fit(build(text, data), SHORT);
    const moment = (power) =>
      integrate((a) => a ** power * Math.exp(logDensity(a)), ...bounds, 20_000);
    expect(summary.parameters.a.ess_bulk).toBeGreaterThan(100);
    expectPosteriorMean(summary.parameters.a, moment(1) / moment(0));
    expectPosteriorMean(summary.outputs.square, moment(2) / moment(0));
  });
});

it("draws a variance from data far from zero", async () => {
  const z = data.z.map((value) => 1e6 + value / 1000);
  const text = `${HEAD}param m ~ normal(1e6, 1000)
    param h ~ inv_gamma(4, 1e-6)
    observe z[t] ~ normal(m, sqrt(h))`;
  const { summary } = await fit(build(text, { ...data, z }), SHORT);
  // Under so flat a prior on the mean, one degree of freedom goes to it.
  const squares = sumOverDates((value) => ((value - 1.05) / 1000) ** 2);
  expectPosteriorMean(summary.parameters.h, (1e-6 + squares / 2) / (4 + 1.5 - 1));
  expectPosteriorMean(summary.parameters.m, 1e6 + 1.05e-3);
});

it("converges beside a simplex of one cell", async () => {
  const text = `${HEAD}param p[1] ~ dirichlet([2])
    param m ~ normal(0, 1)
    observe z[t] ~ normal(m * p[1], 1)`;
  expect((await fit(build(text, data), SHORT)).summary.converged).toBe(true);
});

it("keeps collinear loadings finite", async () => {
  const text = `data y[t, maturity]: yields
    param h ~ inv_gamma(3, 1)
    dim d = 4
    param b[d] ~ normal(0, 3)
    state f[t, d] ~ normal(0.9 * f[t-1], 1) start normal(0, 5)
    observe y[t] ~ normal(svensson(0.7, 0.7, tau) * (b + f[t]), sqrt(h))`;
  const { draws, paths } = await fit(build(text, { y: panel(8, 5) }), { ...SHORT, draws: 100 });
  expect([...draws.chains[0], ...paths.values].every(Number.isFinite)).toBe(true);
});

it("samples the states of a model with no params", async () => {
  const text = `${HEAD}state f[t] ~ normal(1, 1)\nobserve z[t] ~ normal(f[t], 1)`;
  const { states, paths } = await fit(build(text, data), { chains: 2 });
  const mcse = Math.sqrt(0.5 / paths.index.length);
  data.z.forEach((z, t) =>
    expectPosteriorMean({ mean: states.series[0].mean[t], mcse }, (1 + z) / 2),
  );
});

describe("a fit is refused", () => {
  it.each([
    [
      "two `require`s that exclude each other",
      "require a > 1\nrequire a < 0\nobserve z[t] ~ normal(a, 1)",
      /:4:\d+: no params were found/,
    ],
    [
      "a stationary start that cannot be",
      "state f[t] ~ normal(a + 1.1 * f[t-1], 1) start stationary\nobserve z[t] ~ normal(f[t], 1)",
      /test.tenor:4:/,
    ],
    ["data outside a truncation", "observe z[t] ~ normal(a, 1) in (0, inf)", /truncation/],
  ])("for %s", async (_, text, message) => {
    await expect(async () =>
      fit(build(`${HEAD}param a ~ normal(0, 1)\n${text}`, data), SHORT),
    ).rejects.toThrow(message);
  });
});
