import { describe, expect, test } from "vitest";
import { fittedCurve, impulseResponses, stylisedFacts } from "../../src/index";
import { fittedAt } from "../support/kept";
import { panel } from "../support/models";

const DATES = 6;

function fitOf(law, rate) {
  const text = `data y[t, maturity]: yields
param h ~ inv_gamma(2, 1)
state r[t] ~ ${law} start uniform(0, 1)
state before[t] ~ normal(r[t-1], 1) start normal(0, 1)
observe y[t] ~ normal(${rate} + 0 * tau, 1e-6 * h)`;
  return fittedAt(text, { y: panel(DATES, 4) }, { h: 1 }, { r: () => 0.5, before: () => 0 }, 50);
}

/** The short rate that is expected a month on, from its average over that month. */
function expectedNext(fitted, now) {
  const maturities = { years: [1 / 12], labels: ["1M"] };
  const { curve, simulation_se } = fittedCurve(fitted, { seed: 1, maturities });
  return { mean: 2 * curve[0].expected_short_rate.mean - now, se: 2 * simulation_se };
}

describe.each([
  ["lognormal(0, 0.5)", Math.exp(0.125), Math.exp(0.5) - Math.exp(0.25)],
  ["gamma(3, 2)", 1.5, 0.75],
  ["inv_gamma(11, 20)", 2, 4 / 9],
  ["beta(2, 3)", 0.4, 0.04],
  ["uniform(-1, 5)", 2, 3],
  ["half_normal(2)", Math.sqrt(8 / Math.PI), 4 - 8 / Math.PI],
])("a state that is %s", (law, mean, variance) => {
  test("is expected at its mean", () => {
    expect(expectedNext(fitOf(law, "r[t]"), 0.5).mean).toBeCloseTo(mean, 9);
  });

  test("is simulated with its second moment", () => {
    const found = expectedNext(fitOf(law, "r[t]^2"), 0.25);
    expect(Math.abs(found.mean - mean ** 2 - variance)).toBeLessThan(4 * found.se);
  });

  test("has shocks of one sd", () => {
    const { responses } = impulseResponses(fitOf(law, "r[t]"), 0);
    const own = responses.find(({ shock, series }) => shock === "r" && series === "r");
    expect(own.mean).toBeCloseTo(Math.sqrt(variance), 9);
  });
});

test("facts are simulated from a truncated gamma state", () => {
  const fitted = fitOf("gamma(1, 1) in (0.25, inf)", "r[t]");
  const { simulations, facts } = stylisedFacts(fitted, { seed: 1, simulations: 400 });
  // An exponential forgets its bound. The first date is the data's own.
  const later = DATES - 1;
  const expected = (fitted.dataset.bindings.get("y").columns[0].values[0] + 1.25 * later) / DATES;
  expect(simulations).toBe(400);
  expect(Math.abs(facts[0].mean - expected)).toBeLessThan((4 * Math.sqrt(later / 400)) / DATES);
});
