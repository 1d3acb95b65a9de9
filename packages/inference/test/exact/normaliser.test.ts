import { expect, it } from "vitest";
import { derivatives } from "../../src/graph/derivative";
import { interpreter } from "../../src/graph/interpret";
import { isState, PARAMS } from "../../src/graph/node";
import type { TermFactor } from "../../src/lower/factor";
import { logMass } from "../../src/numerics/mass";
import { build } from "../support/models";

it("a state between two bounds is renormalised, however far off or wide its law is", () => {
  const text = `data z[t]: series
    param q ~ lognormal(0, 1)
    state x[t] ~ normal(x[t-1], q) in (-1, 2) start uniform(-1, 2)
    observe z[t] ~ normal(x[t], 1)`;
  const { logDensity } = build(text, { z: [0, 1, 0] }).graph.factors.find(
    ({ kind, role }) => kind === "normaliser" && role === "transition",
  ) as TermFactor;
  const evaluate = interpreter([logDensity, ...derivatives(logDensity, isState).values()]);
  const exact = (mean: number, sd: number): number =>
    sd > 1e10
      ? (mean / sd) ** 2 / 2 + Math.log((sd * Math.sqrt(2 * Math.PI)) / 3)
      : -logMass("normal", [mean, sd], -1, 2);
  for (const sd of [1e-9, 0.01, 0.3, 1, 50, 1e4, 1e6, 1e20]) {
    for (const mean of [-1, 0.5, 2].flatMap((at) => [-60, -3, 0, 0.4, 9].map((z) => at + z * sd))) {
      const [value, slope] = evaluate(({ symbol }) => (symbol === PARAMS ? sd : mean));
      const place = `mean ${mean}, sd ${sd}`;
      expect(value, place).toBeCloseTo(exact(mean, sd), 7);
      const [below, above] = [mean - 1e-3 * sd, mean + 1e-3 * sd];
      const difference = (exact(above, sd) - exact(below, sd)) / (above - below);
      expect(slope * sd, place).toBeCloseTo(difference * sd, 3);
    }
  }
});
