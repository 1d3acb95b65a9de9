import { expect, test } from "vitest";
import { range } from "../../src/collections";
import { garchOfResiduals } from "../../src/economics/facts/garch";
import { campbellShiller, volatilityRegression } from "../../src/economics/facts/statistics";
import { stylisedFacts } from "../../src/index";
import { Random } from "../../src/random/random";
import { fittedAt } from "../support/kept";
import { panel, series } from "../support/models";

const maturitiesOf = (years) => ({ years, labels: years.map((each) => `${each}Y`) });
const measure = ({ statistics }, yields) =>
  statistics.map(({ of }) => [
    ...of({ yields: yields.map((it) => Float64Array.from(it)), weights: [] }),
  ]);

test("Campbell-Shiller slopes are 1 where yields average the short rates to come, between maturities too", () => {
  // The short rate is a cubic in time, so every curve is a cubic in maturity.
  const integral = (t) => 3 * t + 0.2 * t ** 2 - 0.03 * t ** 3 + 0.001 * t ** 4;
  const years = [0.25, 0.5, 2, 5, 10];
  const yields = years.map((n) =>
    range(100).map((t) => (integral(t / 12 + n) - integral(t / 12)) / n),
  );
  yields[3][40] = NaN;
  const family = campbellShiller(maturitiesOf(years), 1 / 12);
  expect(family.statistics.map(({ facts }) => facts[0].maturity)).toEqual(["2Y", "5Y", "10Y"]);
  expect(measure(family, yields).flat()).toEqual(Array(3).fill(expect.closeTo(1, 8)));
});

test("the volatility regression finds the weights that made the squared changes", () => {
  const others = panel(60, 3).map((row) => row.map((value) => value / 4));
  const [short, middle, long] = range(3).map((i) => others.map((row) => row[i]));
  const made = [5];
  for (const t of range(59)) {
    const square =
      4 + 0.3 * short[t] - 0.7 * (long[t] - short[t]) + 0.5 * (short[t] + long[t] - 2 * middle[t]);
    made.push(made[t] + (t % 2 ? 1 : -1) * Math.sqrt(square));
  }
  const slopes = measure(volatilityRegression(maturitiesOf([1, 2, 7, 15])), [
    short,
    made,
    middle,
    long,
  ]);
  expect(slopes[1]).toEqual([0.3, -0.7, 0.5].map((weight) => expect.closeTo(weight, 10)));
});

test("GARCH estimates centre on the truth, in any units, and need some dates", () => {
  const random = Random.fromSeed(1, "garch");
  const simulate = () => {
    let [level, variance] = [10, 1];
    return Float64Array.from(range(8000), () => {
      const shock = Math.sqrt(variance) * random.normal();
      variance = 0.05 + 0.15 * shock ** 2 + 0.8 * variance;
      return (level = 1 + 0.9 * level + shock);
    });
  };
  const samples = range(16).map(simulate);
  const estimates = samples.map(garchOfResiduals);
  for (const [name, truth] of Object.entries({ alpha: 0.15, beta: 0.8 })) {
    const errors = estimates.map((it) => it[name] - truth);
    const mean = errors.reduce((a, b) => a + b) / 16;
    const se = Math.hypot(...errors.map((error) => error - mean)) / Math.sqrt(15 * 16);
    expect(Math.abs(mean)).toBeLessThan(4 * se);
    expect(se).toBeLessThan(0.01);
  }
  expect(garchOfResiduals(samples[0].map((x) => x / 1e4)).beta).toBeCloseTo(estimates[0].beta, 4);
  expect(garchOfResiduals(samples[0].subarray(0, 10)).alpha).toBeNaN();
});

test("simulated means have the closed form's centre and band, with the data's regressor and blanks", () => {
  const text = `data y[t, maturity]: yields
data x[t]: series
param a ~ normal(0, 1)
state r[t] ~ normal(1 + a * r[t-1] + 2 * x[t], 0.8) start normal(0, 100)
observe y[t] ~ normal(r[t] + tau, 0.3)`;
  const [y, x] = [panel(20, 2, [0, 7, [12, 1]]), series(20)];
  const simulations = 4000;
  const { facts } = stylisedFacts(fittedAt(text, { y, x }, { a: 0.7 }, { r: () => 9 }), {
    seed: 1,
    simulations,
  });

  const seen = range(20).filter((t) => !Number.isNaN(y[t][1]));
  const average = (of) => seen.reduce((total, t) => total + of(t), 0) / seen.length;
  const rate = (t) => (t === 0 ? 9 : 1 + 0.7 * rate(t - 1) + 2 * x[t]);
  const weights = range(19, 1).map(
    (from) => 0.8 * average((t) => (t < from ? 0 : 0.7 ** (t - from))),
  );
  const [centre, sd] = [average(rate) + 1, Math.hypot(...weights, 0.3 / Math.sqrt(seen.length))];
  const fact = facts.find(({ name, maturity }) => name === "mean" && maturity === "12M");
  const se = sd / Math.sqrt(simulations);
  expect(fact.data).toBeCloseTo(
    average((t) => y[t][1]),
    12,
  );
  expect(Math.abs(fact.mean - centre)).toBeLessThan(4 * se);
  // A normal's 2.5% quantile has 2.67 times the standard error of its mean.
  expect(Math.abs(fact.q025 - (centre - 1.96 * sd))).toBeLessThan(4 * 2.67 * se);
  expect(Math.abs(fact.q975 - (centre + 1.96 * sd))).toBeLessThan(4 * 2.67 * se);
});

test("means by regime weigh the data by the regimes' probabilities, for yields observed in logs", () => {
  const text = `data y[t, maturity]: yields
dim phase = {low, high}
param mu[phase] ~ normal(0, 1)
let P[phase, phase] = [[0.7, 0.3], [0.4, 0.6]]
regime s[t] ~ markov(P)
let logs[t] = log(y[t])
observe logs[t] ~ normal(mu[s[t]], 0.000001)`;
  const y = [[NaN], [2], [4], [8], ...Array(40).fill([NaN]), [1]];
  const s = (t, draw) => (t === 3 || (t === 2 && draw === 0) ? 2 : 1);
  const fitted = fittedAt(text, { y }, { "mu[low]": 0, "mu[high]": 1 }, { s });
  const { facts } = stylisedFacts(fitted, { seed: 1, simulations: 100 });
  expect(facts.filter(({ name }) => name === "regime_mean")).toMatchObject([
    { regime: "s[low]", data: expect.closeTo(5 / 2.5, 12), mean: expect.closeTo(1, 4) },
    { regime: "s[high]", data: expect.closeTo(10 / 1.5, 12), mean: expect.closeTo(Math.E, 4) },
  ]);
});

test("simulations that overflow are counted", () => {
  const text = `data y[t, maturity]: yields
param a ~ normal(0, 1)
state r[t] ~ normal(a * r[t-1], 1) start normal(0, 1)
observe y[t] ~ normal(r[t], 1)`;
  const fitted = fittedAt(
    text,
    { y: panel(30, 1) },
    { a: (draw) => (draw ? 1e20 : 0.5) },
    { r: () => 1 },
  );
  const { simulations, notes } = stylisedFacts(fitted, { seed: 1, simulations: 40 });
  expect([simulations, notes.at(-1)]).toEqual([
    20,
    expect.stringMatching(/^20 of 40 simulations are left out/),
  ]);
});

test("a maturity with no values is passed over", () => {
  const text = "data y[t, maturity]: yields\nparam m ~ normal(0, 1)\nobserve y[t] ~ normal(m, 1)";
  const y = panel(40, 3);
  const of = (rows) => stylisedFacts(fittedAt(text, { y: rows }, {}), { seed: 1, simulations: 2 });
  expect(of(y.map((row) => [...row, NaN]))).toEqual(of(y));
});
