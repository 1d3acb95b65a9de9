import { expect, it } from "vitest";
import { offStiffGround } from "../../src/modes/stiff-ground";
import { Engine, range } from "../support/engine";
import { build, panel } from "../support/models";

const TEXT = `data y[t, maturity]: yields
  param kappa ~ lognormal(0, 0.1)
  curve zero(r[1])
    short_rate r[1]
    drift kappa * (5 - r)
    covariance [[1]]
  observe y[t] ~ normal(zero(tau, [4]), 1)`;
const [MILD, STIFF] = [0, Math.log(1e6)];

/** How many of 30 evaluations at one log decay rate a climb is given, where the best mode is at another. */
function evaluationsAt(point, centre, lead) {
  const { target } = new Engine(build(TEXT, { y: panel(3, 3) }));
  const best = { centre: [centre], logDensity: target.logDensityAt([point]) + lead };
  const objective = offStiffGround(target.objective([0]), target, best);
  const values = range(30).map(() => objective(Float64Array.of(point), new Float64Array(1)));
  return values.filter(Number.isFinite).length;
}

it("ends a climb on stiff ground far below a mode that is not stiff", () => {
  expect(evaluationsAt(STIFF, MILD, 1000)).toBe(11);
});

it.each([
  ["its own ground is not stiff", MILD, MILD, 1000],
  ["the best mode is stiff too", STIFF, STIFF, 1000],
  ["it is nearly as high", STIFF, MILD, 10],
])("lets a climb go on where %s", (_, point, centre, lead) => {
  expect(evaluationsAt(point, centre, lead)).toBe(30);
});
