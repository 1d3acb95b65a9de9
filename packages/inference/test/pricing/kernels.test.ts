import { describe, expect, it } from "vitest";
import { explain, generatedCode } from "../../src/index";
import { Engine, range } from "../support/engine";
import { expectClose, expectGradient } from "../support/expectations";
import { build, libraryModel, panel } from "../support/models";
import { randomCurve } from "./random-curves";

const data = { y: panel(4, 5, [[1, 2]]), x: panel(4, 3) };

/** Two regimes' yields enter, and one maturity is a param. */
function engineOf({ text, values, regimes }) {
  const model = `${text}
    param years ~ lognormal(0, 1)
    state f[t, factor] ~ normal(0.5 * f[t-1], 1) start normal(0, 2)
    observe y[t] ~ normal(zero(tau, f[t], 1) + zero(years, 1, ${regimes}) - 5, 2)`;
  return new Engine(build(model, data)).at({ ...values, years: 2.5 });
}

describe.each([
  ["ordinary", 8, {}],
  ["stiff", 1, { speed: 30 }],
  ["very stiff", 1, { speed: 5000, regimes: 2 }],
  ["very fast-switching", 1, { switching: 5000, regimes: 2 }],
])("%s dynamics", (_, count, options) => {
  it.each(range(count, 1))("have the gradient of finite differences, for seed %i", (seed) => {
    expectGradient(engineOf(randomCurve(seed, options)));
  });
});

it("has the right slope in a mode that the solution leaves at rest", () => {
  const curve = randomCurve(0, { switching: 30, regimes: 2 });
  const { d0, k0, L0 } = curve.values;
  const alike = { d0: [d0[0], d0[0]], k0: [k0[0], k0[0]], L0: [L0[0], L0[0]] };
  expectGradient(engineOf({ ...curve, values: { ...curve.values, ...alike } }));
});

it("keeps nothing from one solve that shows in another", () => {
  const curves = [randomCurve(1), randomCurve(2, { speed: 5000 }), randomCurve(3)];
  const engines = curves.map(engineOf);
  const densities = (order) => order.map((i) => engines[i].density().logLikelihood);
  const [a, b, c] = densities([0, 1, 2]);
  expectClose(densities([2, 2, 0, 0, 1]), [c, c, a, a, b], 0);
});

it.each(["vasicek", "afns", "affine-a0", "affine-macro"])(
  "finds %s linear and Gaussian, and solves for its prices outside the loop over dates",
  (name) => {
    const compiled = build(libraryModel(name), data);
    expect(explain(compiled).map(({ sampler }) => sampler)).toContain("joint normal draw");
    const { calls } = compiled.program.code;
    const solves = calls.flatMap(({ routine }, site) =>
      routine.startsWith("flow") ? `i32.const ${site} call 0\n` : [],
    );
    const callers = generatedCode(compiled)
      .split("(func (;")
      .filter((part) => solves.some((call) => part.includes(call)));
    expect(callers.length).toBeGreaterThan(0);
    expect(callers.filter((part) => part.includes("(param i32"))).toEqual([]);
  },
);

it("steps an Ornstein-Uhlenbeck process with the gradient of finite differences", () => {
  const engine = new Engine(build(libraryModel("afns"), data, { correlated: "1" })).at({
    ...{ lambda: 0.6, shock: [1, 2, 3], theta: [4, -1, 1], kappa: [0.1, 0.5, 40], sigma: 1 },
    spill: range(3).map((i) => range(3).map((j) => (j < i ? 0.3 * i - j : 0))),
    feed: range(3).map((i) => range(3).map((j) => 0.1 * (i - j) * (i + 1))),
  });
  expectGradient(engine);
});
