import { Matrix } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { range } from "../../src/collections";
import { fittedCurve } from "../../src/index";
import { logNormalCdf } from "../../src/numerics/normal-tail";
import { Random } from "../../src/random/random";
import { fittedAt } from "../support/kept";
import { libraryModel, panel, series } from "../support/models";

const y = panel(6, 4, [[2, 1]]);
const YIELDS = "data y[t, maturity]: yields\nparam h[maturity] ~ inv_gamma(2, 1)\n";
const cdf = (z) => Math.exp(logNormalCdf(z));
const pdf = (z) => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

function lastCurve(fitted, years, settings = {}) {
  const maturities = { years, labels: years.map((each) => `${each}Y`) };
  const isWanted = (date) => date === "2000-06-30";
  return fittedCurve(fitted, { seed: 1, maturities, isWanted, ...settings });
}

/** The trapezoid rule over whole months. */
const averageOf = (rate, months) =>
  range(months).reduce((total, h) => total + (rate(h) + rate(h + 1)) / 2, 0) / months;

describe("Nelson-Siegel", () => {
  const decayOf = (t) => 0.4 + 0.05 * t;
  const factors = {
    "f[level]": (t) => 5 + t / 10,
    "f[slope]": () => -2,
    "f[curvature]": (t) => 3 - t,
  };
  const [level, slope, curvature] = Object.values(factors).map((at) => at(5));
  const zero = (decay, tau) => {
    const short = (1 - Math.exp(-decay * tau)) / (decay * tau);
    return level + slope * short + curvature * (short - Math.exp(-decay * tau));
  };
  const stable = (labels) =>
    Object.fromEntries(
      labels.flatMap((a) => labels.map((b) => [`A[${a},${b}]`, a === b ? 0.8 : 0.02])),
    );
  const FACTORS = ["level", "slope", "curvature"];
  const byHand = libraryModel("dns").replace(
    "nelson_siegel(lambda, tau) * f[t]",
    `f[t, level] + (f[t, slope] + f[t, curvature]) * (1 - exp(-lambda * tau)) / (lambda * tau)
       - f[t, curvature] * exp(-lambda * tau)`,
  );
  const fits = {
    dns: () => fittedAt(libraryModel("dns"), { y }, { lambda: 0.65, ...stable(FACTORS) }, factors),
    "loadings that are 0/0 at maturity 0": () =>
      fittedAt(byHand, { y }, { lambda: 0.65, ...stable(FACTORS) }, factors),
    "a switching decay": () =>
      fittedAt(
        libraryModel("mdns-lambda"),
        { y },
        { "lambda[1]": 0.2, "lambda[2]": 0.65, ...stable(FACTORS) },
        { ...factors, s: (t) => 1 + (t % 2) },
      ),
    "a moving decay": () =>
      fittedAt(libraryModel("mdns"), { y }, stable([...FACTORS, "log_decay"]), {
        ...factors,
        "f[log_decay]": (t) => Math.log(decayOf(t)),
      }),
  };

  test.each(Object.keys(fits))("yields and forwards at any maturity, with %s", (name) => {
    const years = [0, 0.1, 1, 2, 30];
    const { curve, notes, expectations } = lastCurve(fits[name](), years);
    expect([expectations, notes]).toEqual(["exact", []]);
    years.forEach((tau, m) => {
      const forward = level + (slope + curvature * 0.65 * tau) * Math.exp(-0.65 * tau);
      expect(curve[m].yield.mean).toBeCloseTo(tau ? zero(0.65, tau) : level + slope, 5);
      expect(curve[m].forward.mean).toBeCloseTo(forward, 5);
    });
    expect(curve[0].term_premium.mean).toBeCloseTo(0, 9);
  });

  test("expected short rates follow the powers of an asymmetric VAR", () => {
    const A = [
      [0.95, 0.03, -0.01],
      [-0.04, 0.9, 0.05],
      [0.02, 0.1, 0.7],
    ];
    const c = [0.3, -0.1, 0.2];
    const params = { lambda: 0.65 };
    FACTORS.forEach((a, i) => {
      params[`c[${a}]`] = c[i];
      FACTORS.forEach((b, j) => (params[`A[${a},${b}]`] = A[i][j]));
    });
    const path = [Matrix.columnVector([level, slope, curvature])];
    for (const h of range(120)) path.push(new Matrix(A).mmul(path[h]).add(Matrix.columnVector(c)));
    const rate = (h) => path[h].get(0, 0) + path[h].get(1, 0);
    const { curve } = lastCurve(fittedAt(libraryModel("dns"), { y }, params, factors), [
      1 / 24,
      10,
    ]);
    expect(curve[0].expected_short_rate.mean).toBeCloseTo(0.75 * rate(0) + 0.25 * rate(1), 10);
    expect(curve[1].expected_short_rate.mean).toBeCloseTo(averageOf(rate, 120), 10);
    expect(curve[1].term_premium.mean).toBeCloseTo(zero(0.65, 10) - averageOf(rate, 120), 10);
  });

  test("a bond that pays the par yield is worth par, and other quotes compound back", () => {
    const quoted = (quote) => lastCurve(fits.dns(), [2.25], { quote }).curve[0];
    const discount = (tau) => Math.exp((-tau * zero(0.65, tau)) / 100);
    const annuity =
      0.25 * discount(0.25) + 0.5 * [0.75, 1.25, 1.75, 2.25].reduce((a, t) => a + discount(t), 0);
    expect((quoted("par").yield.mean / 100) * annuity + discount(2.25)).toBeCloseTo(1, 12);
    expect((1 + quoted("annual").yield.mean / 100) ** -2.25).toBeCloseTo(discount(2.25), 12);
    expect((1 + quoted("semiannual").yield.mean / 200) ** -4.5).toBeCloseTo(discount(2.25), 12);
    expect(quoted("par").term_premium).toEqual(quoted("continuous").term_premium);
  });
});

test("Vasicek's forwards, and a premium that is convexity alone where risk has no price", () => {
  const text = `${YIELDS}param kappa ~ normal(0, 1)
curve zero(x[1])
  short_rate x[1]
  drift kappa * (6 - x)
  covariance 4
state r[t] ~ normal(6 + exp(-kappa * dt) * (r[t-1] - 6), 1) start normal(0, 1)
observe y[t] ~ normal(zero(tau, [r[t]]), sqrt(h))`;
  const [point] = lastCurve(fittedAt(text, { y }, { kappa: 0.3 }, { r: () => 2 }), [12]).curve;
  const b = (1 - Math.exp(-3.6)) / 0.3;
  const convexity = (0.04 / (2 * 0.09)) * (1 - b / 12 - (0.3 * b * b) / 24);
  expect(point.forward.mean).toBeCloseTo(6 - 4 * Math.exp(-3.6) - 0.02 * b * b, 6);
  expect(point.term_premium.mean).toBeCloseTo(-convexity, 3);
});

describe("switching persistence, a second lag and a regressor", () => {
  const text = (bounds) => `${YIELDS}data x[t]: series
dim phase = 3
const P = [[0.8, 0.2, 0], [0.1, 0.6, 0.3], [0.5, 0.1, 0.4]]
const c = [1, -2, 0.5]
const a = [0.9, 0.2, -0.5]
let moves[phase, phase] = P
regime s[t] ~ markov(moves)
state r[t] ~ normal(c[s[t]] + a[s[t-1]] * r[t-1] + 0.1 * r[t-2] + 0.3 * x[t-1], 0.5) ${bounds}
  start normal(0, 1)
observe y[t] ~ normal(r[t] + c[s[t]] + tau, sqrt(h))`;
  const x = series(6);
  const P = [
    [0.8, 0.2, 0],
    [0.1, 0.6, 0.3],
    [0.5, 0.1, 0.4],
  ];
  const [c, a] = [
    [1, -2, 0.5],
    [0.9, 0.2, -0.5],
  ];
  const overPaths = (h, k, now, before) =>
    h === 0
      ? now + c[k]
      : P[k].reduce(
          (total, p, j) =>
            total + p * overPaths(h - 1, j, c[j] + a[k] * now + 0.1 * before + 0.3 * x[5], now),
          0,
        );
  const truth = averageOf((h) => overPaths(h, 1, 5, 4), 6);
  const run = (bounds, draws) =>
    lastCurve(fittedAt(text(bounds), { y, x }, {}, { r: (t) => t, s: () => 2 }, draws), [0.5]);

  test("exactly, against every path of the regimes", () => {
    const { curve, notes, expectations } = run("", 2);
    expect(expectations).toBe("exact");
    expect(curve[0].expected_short_rate.mean).toBeCloseTo(truth, 10);
    expect(notes).toEqual(["Expectations hold x at each date's value."]);
  });

  test("by simulation, which leaves next to no band where the draws are all alike", () => {
    const { curve, expectations, simulation_se, draws } = run("in (-1000, inf)", 200);
    const { mean, q05, q95 } = curve[0].expected_short_rate;
    expect(expectations).toBe("simulated");
    expect(Math.abs(mean - truth)).toBeLessThan(4 * simulation_se);
    // The shrunken variance is off by about sqrt(2 / draws) of the noise: allow four times that.
    const noiseBand = 3.29 * simulation_se * Math.sqrt(draws);
    expect(q95 - q05).toBeLessThan(Math.sqrt(4 * Math.sqrt(2 / draws)) * noiseBand);
  });
});

test.each([
  [
    "a floor on the rate",
    "normal(-0.5 + 0 * r[t-1], 2) start normal(0, 1)",
    "max(r[t], 0)",
    -0.5 * cdf(-0.25) + 2 * pdf(0.25),
  ],
  ["a truncated state", "normal(-0.5, 2) in (1, inf)", "r[t]", -0.5 + (2 * pdf(0.75)) / cdf(-0.75)],
  ["the square of a noise", "normal(1, 2)", "r[t]^2", 5],
  ["the square of a Student-t noise", "student_t(10, 0, 2)", "r[t]^2", 5],
])("simulated expectations of %s", (_, law, rate, expected) => {
  const text = `${YIELDS}state r[t] ~ ${law}\nobserve y[t] ~ normal(${rate} + tau, sqrt(h))`;
  const { curve, simulation_se } = lastCurve(fittedAt(text, { y }, {}, { r: () => 1 }, 50), [1]);
  const truth = averageOf((h) => (h === 0 ? 1 : expected), 12);
  expect(simulation_se).toBeLessThan(0.05);
  expect(Math.abs(curve[0].expected_short_rate.mean - truth)).toBeLessThan(4 * simulation_se);
});

test("bands are the draws' quantiles, and an explosive draw is pointed out", () => {
  const text = `${YIELDS}param a ~ normal(0, 1)
state r[t] ~ normal(a * r[t-1], 1) start normal(0, 1)
observe y[t] ~ normal(r[t] + tau, sqrt(h))`;
  const random = Random.fromSeed(1, "order");
  const levels = range(101).sort(() => random.uniform() - 0.5);
  const a = (draw) => (draw === 7 ? 1.3 : 0.9);
  const { curve, notes } = lastCurve(
    fittedAt(text, { y }, { a }, { r: (_, draw) => levels[draw] }, 101),
    [10],
  );
  expect(curve[0].yield).toEqual({ mean: 60, q05: 15, q50: 60, q95: 105 });
  expect(notes).toEqual([expect.stringMatching(/explosive dynamics .* at 10Y/)]);
});

describe("models that say nothing of other maturities", () => {
  const fitWith = (mean) =>
    fittedAt(
      `${YIELDS}param b[maturity] ~ normal(0, 1)
state r[t] ~ normal(r[t-1], 1) start normal(0, 1)
observe y[t] ~ normal(${mean}, sqrt(h))`,
      { y },
      { "b[3M]": 0.25, "b[36M]": 1.5 },
      { r: () => 2 },
    );

  test.each([
    ["r[t] + b", /no yield at 2Y: it reads `b`/],
    ["r[t] + tau / sum(tau)", /no yield at 2Y: its equations depend on which maturities/],
    ["r[t] + [1, 2, 3, 4]", /no yield at 2Y: it is written for the observed maturities/],
  ])("%s is refused there", (mean, message) => {
    expect(() => lastCurve(fitWith(mean), [2])).toThrow(message);
  });

  test("their shortest yield stands for the short rate", () => {
    const { curve, notes } = lastCurve(fitWith("r[t] + b"), [3]);
    expect(curve[0].term_premium.mean).toBeCloseTo(1.25, 12);
    expect(curve[0].forward.mean).toBeNaN();
    expect(notes[0]).toMatch(/3M yield stands for the short rate/);
  });
});
