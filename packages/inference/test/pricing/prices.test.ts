import { describe, expect, it } from "vitest";
import { logLikelihood, price } from "../../src/index";
import { range, seeded } from "../support/engine";
import { expectClose } from "../support/expectations";
import { build, datasetOf, libraryModel, modelOf, panel, series, YEARS } from "../support/models";
import { fineYields, randomCurve } from "./random-curves";

const OBSERVED = "\nobserve y[t] ~ normal(0, 1)";
const withCurve = (text) => `data y[t, maturity]: yields\n${text}${OBSERVED}`;
const MATURITIES = [1 / 365, 0.25, 1, 5, 15, 30, 100];

function pricing(text, set = {}) {
  const model = modelOf(text, set);
  const dataset = datasetOf(model, { y: panel(3, 2) });
  return (at, years = MATURITIES) => price(model, dataset, { at, years });
}

describe.each([0.01, 0.3, 5, 300, 1e4, 1e7])("with a mean reversion of %d", (kappa) => {
  const [theta, v, x] = [6, 1.2, 2];
  const at = { kappa, theta, v, x };

  it("gives Vasicek's closed form", () => {
    const exact = MATURITIES.map((tau) => {
      const B = -Math.expm1(-kappa * tau) / kappa;
      const convexity = (v ** 2 / 100 / (2 * kappa ** 2)) * (tau - B - (kappa * B ** 2) / 2);
      return (x * B + theta * (tau - B) - convexity) / tau;
    });
    expectClose(pricing(libraryModel("vasicek"))(at).yields, exact, 1e-8);
  });

  it("gives the closed form of Cox, Ingersoll and Ross", () => {
    const variance = v ** 2 / 100;
    const gamma = Math.sqrt(kappa ** 2 + 2 * variance);
    const gap = (2 * variance) / (gamma + kappa);
    const exact = MATURITIES.map((tau) => {
      const grown = -Math.expm1(-gamma * tau);
      const B = (2 * grown) / (2 * gamma - gap * grown);
      const logA = (-gap * tau) / 2 - Math.log1p((-gap * grown) / (2 * gamma));
      return (x * B - ((2 * kappa * theta) / variance) * logA) / tau;
    });
    expectClose(pricing(libraryModel("cir"))(at).yields, exact, 1e-8);
  });
});

it("keeps the units: a driftless short rate of variance 1 loses a sixth of a point in ten years", () => {
  const at = pricing(withCurve("curve z(x[1])\nshort_rate x[1]\ndrift 0\ncovariance 1"));
  expectClose(at({ x: [3] }, [0, 1e-12, 1e-6, 10]).yields, [3, 3, 3, 3 - 1 / 6], 1e-12);
});

it("gives the arbitrage-free Nelson-Siegel model the loadings of Nelson and Siegel", () => {
  const { loadings } = pricing(libraryModel("afns"))({
    lambda: 0.7,
    shock: [1, 2, 3],
    x: [0, 0, 0],
  });
  const exact = MATURITIES.flatMap((tau) => {
    const slope = -Math.expm1(-0.7 * tau) / (0.7 * tau);
    return [1, slope, slope - Math.exp(-0.7 * tau)];
  });
  expectClose(loadings.flat(), exact);
});

describe.each([
  ["ordinary", 12, {}, 15, 600],
  ["stiff", 3, { speed: 200 }, 2, 4000],
  ["very stiff", 2, { speed: 10_000, regimes: 2 }, 2, 20_000],
  ["fast-switching", 3, { switching: 100, regimes: 3 }, 2, 4000],
  ["very fast-switching", 2, { switching: 5000, regimes: 2 }, 2, 20_000],
])("%s dynamics", (_, count, options, years, steps) => {
  it.each(range(count))("agree with a fine solve, for seed %i", (seed) => {
    const curve = randomCurve(seed, options);
    const at = pricing(curve.text + OBSERVED);
    const yields = range(curve.regimes, 1).map(
      (k) => at({ ...curve.values, x: curve.x, k }, [years]).yields[0],
    );
    expectClose(yields, fineYields(curve, years, steps), 1e-8);
  });
});

const SWITCHING = withCurve(`param d0[2] ~ normal(0, 5)
  param theta[2] ~ normal(0, 5)
  param rate[2] ~ lognormal(0, 5)
  param kappa ~ lognormal(0, 5)
  curve z(x[1], k: 2)
    short_rate d0[k] + x[1]
    drift kappa * (theta[k] - x)
    covariance 9
    generator [[-rate[1], rate[1]], [rate[2], -rate[2]]]`);

it("averages the regimes in the limit of fast switching", () => {
  const at = pricing(SWITCHING);
  const shared = { kappa: 0.5, x: 1, k: 1 };
  expectClose(
    at({ ...shared, d0: [1, 5], theta: [8, 0], rate: [1e9, 3e9] }, [1, 30]).yields,
    at({ ...shared, d0: [2, 2], theta: [6, 6], rate: [1, 1] }, [1, 30]).yields,
    1e-8,
  );
});

/** The discount along one path. Between switches the factor and its integral are drawn exactly. */
function simulateDiscount({ d0, theta, rate, kappa, x, k }, years, random) {
  let [integral, label] = [0, k - 1];
  for (let left = years; left > 0; label = 1 - label) {
    const h = Math.min(left, -Math.log(random.uniform()) / rate[label]);
    const [once, twice] = [1, 2].map((n) => -Math.expm1(-n * kappa * h) / (n * kappa));
    const shock = 3 * Math.sqrt(twice) * random.normal();
    const rest = Math.sqrt(Math.max(0, h - once ** 2 / twice));
    const noise = (shock * once) / twice + 3 * rest * random.normal();
    const next = theta[label] + (x - theta[label]) * Math.exp(-kappa * h) + shock;
    integral += (d0[label] + theta[label]) * h + (noise - (next - x)) / kappa;
    [x, left] = [next, left - h];
  }
  return Math.exp(-integral / 100);
}

it.each([
  ["slow", 0.4, [0.3, 0.8], 40_000],
  ["stiff", 2000, [0.3, 0.8], 40_000],
  ["fast-switching", 0.4, [40, 90], 4000],
])("prices %s regimes as a simulation of the short rate does", (name, kappa, rate, paths) => {
  const at = { d0: [0, 9], theta: [1, 6], rate, kappa, x: 2, k: 2 };
  const random = seeded(name);
  const discounts = range(paths).map(() => simulateDiscount(at, 8, random));
  const mean = discounts.reduce((a, b) => a + b) / paths;
  const error = Math.sqrt(discounts.reduce((sum, d) => sum + (d - mean) ** 2, 0)) / paths;
  const [exact] = pricing(SWITCHING)(at, [8]).yields;
  expect(Math.abs(mean - Math.exp((-8 * exact) / 100))).toBeLessThan(4.5 * error);
});

it("is smooth in the params, though the steps change with them", () => {
  const at = pricing(libraryModel("cir"));
  const rows = range(120).map((i) => at({ kappa: 0.5 + 1e-3 * i, theta: 6, v: 2, x: 4 }).yields);
  // A sixth difference of a smooth function vanishes, and that of a jump is ten times the jump.
  const weights = [1, -6, 15, -20, 15, -6, 1];
  const differences = range(rows.length - 6).flatMap((i) =>
    MATURITIES.map((_, m) => Math.abs(weights.reduce((sum, w, j) => sum + w * rows[i + j][m], 0))),
  );
  expect(Math.max(...differences)).toBeLessThan(1e-9);
});

describe("where there is no price", () => {
  const text = `data y[t, maturity]: yields
    param d ~ normal(0, 5)
    param h ~ normal(0, 5)
    param rate ~ normal(0, 5)
    curve z(x[2], k: 2)
      short_rate d * x[1] + x[2] + k
      drift 0
      covariance diag([x[1], h])
      generator [[-rate, rate], [1, -1]]
    state f[t, 2] ~ normal(0, 1)
    observe y[t] ~ normal(z(tau, f[t], 1), 1)`;
  const sound = { d: 1, h: 1, rate: 1 };
  const compiled = build(text, { y: panel(3, 5) });

  it.each([
    [{ d: -2 }, /no price at 20 years/],
    [{ d: -2, rate: 1e6 }, /no price at 20 years/],
    [{ h: -1 }, /`covariance` of `z` is not/],
    [{ rate: -1 }, /negative intensity/],
  ])("the likelihood at %j is zero, and `price` says why", (change, message) => {
    expect(logLikelihood(compiled, sound).loglik).toBeGreaterThan(-Infinity);
    expect(() => logLikelihood(compiled, { ...sound, ...change })).toThrow(/likelihood/);
    expect(() => pricing(text)({ ...sound, ...change, x: [1, 1], k: 1 }, YEARS)).toThrow(message);
  });

  it("prices up to a pole", () => {
    // B' = B² / 2 + 0.02 is solved by 0.2 tan(0.1 tau).
    const { loadings } = pricing(text)({ ...sound, d: -2, x: [1, 1], k: 1 }, [15.6]);
    expectClose(loadings[0][0], (-20 * Math.tan(1.56)) / 15.6, 1e-8);
  });
});

it("gives one likelihood however the yields are asked for", () => {
  const likelihoodOf = (mean) => {
    const text = `${libraryModel("vasicek").replace("zero(tau, r[t])", mean)}\ndata w[t]: series`;
    const values = { kappa: 0.3, theta: 5, v: 1, kappa_p: 0.2, theta_p: 4, sigma: 0.5 };
    return logLikelihood(build(text, { y: panel(5, 4), w: series(5) }), values).loglik;
  };
  const spellings = [
    "zero(tau, 0) + loadings(zero, tau) * [r[t]]",
    "[zero(tau[m], r[t]) for m in maturity]",
    "zero(tau + (w[t] > 100), r[t])",
  ];
  for (const mean of spellings) expectClose(likelihoodOf(mean), likelihoodOf("zero(tau, r[t])"));
});
