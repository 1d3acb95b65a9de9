import { expect, it } from "vitest";
import { startingParams } from "../../src/prior/starts";
import { range, seeded } from "../support/engine";
import { build, series } from "../support/models";

it("a search for params that meet a narrow require stays on the simplex", () => {
  const text = `data z[t]: series
    param w[3] ~ dirichlet(ones(3))
    param a ~ normal(0, 1)
    require a > 3.5
    observe z[t] ~ normal(a + w[1], 1)`;
  const [draw, random] = [startingParams(build(text, { z: series(6) }).graph), seeded("simplex")];
  expect(Math.min(...range(20).flatMap(() => draw(random)))).toBeGreaterThanOrEqual(0);
});
