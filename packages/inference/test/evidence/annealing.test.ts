import { expect, test } from "vitest";
import { mean, variance } from "../../src/diagnostics/moments";
import { bridge, importance } from "../../src/evidence/estimators";
import { createWeigher } from "../../src/evidence/weigher";
import { range, seeded } from "../support/engine";
import { integrate, normalDensity } from "../support/evidence";
import { build } from "../support/models";

const TEXT = `data z[t]: series
param m ~ normal(0, 1)
param n ~ normal(m^2, 0.3)
require m^3 > -0.125
observe z[t] ~ normal(m, 1)`;

test("walks from a poor proposal and back from the posterior keep the integral, and come to meet", () => {
  const random = seeded("annealing");
  const component = (x, df) => ({
    share: 0.5,
    df,
    guide: 0,
    centre: Float64Array.of(x, 0),
    root: Float64Array.of(1, 0, 0.3, 1.5),
  });
  const weigh = createWeigher({
    program: build(TEXT, { z: [0] }).program,
    integration: { kind: "exact" },
    components: [component(0, 5), component(1.5, 20)],
    keys: [],
  });
  const posterior = range(3000)
    .map(() => random.normal() / Math.SQRT2)
    .filter((m) => m > -0.5)
    .map((m) => ({ params: Float64Array.of(m, m * m + 0.3 * random.normal()) }));
  const exact = Math.log(integrate((m) => normalDensity(m, 0, 1) ** 2, -0.5, 8));

  const [plain, annealed] = [undefined, { steps: 24, length: 0.3 }].map((schedule) => {
    const [proposed, stored] = [4000, posterior].map((draws, i) =>
      weigh({ draws, schedule, random: seeded(`side ${i}`).save(), deadline: Infinity }),
    );
    for (const { log, se } of [bridge(proposed, [stored]), importance(proposed, [stored])]) {
      expect(se).toBeLessThan(0.1);
      expect(Math.abs(log - exact)).toBeLessThan(4 * se);
    }
    const logs = stored.map(({ first }) => first);
    return { excess: mean(logs) - exact, se: Math.sqrt(variance(logs) / logs.length) };
  });
  expect(plain.excess - annealed.excess).toBeGreaterThan(4 * Math.hypot(plain.se, annealed.se));
});
