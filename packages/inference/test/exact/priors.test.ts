import { determinant, inverse, Matrix } from "ml-matrix";
import { describe, expect, it } from "vitest";
import { Engine, range, seeded } from "../support/engine";
import { expectClose, expectGradient, integrate, logNormal } from "../support/expectations";
import { build } from "../support/models";

const engineOf = (params) =>
  new Engine(build(`data z[t]: series\n${params}\nobserve z[t] ~ normal(0, 1)`, { z: [0] }));
const logPrior = (params, values) => engineOf(params).at(values).density().logPrior;
const { exp, log, PI, sqrt } = Math;

/** Each family's density up to a constant, which quadrature supplies. */
const SCALARS = [
  ["normal(0.3, 1.5)", (x) => exp(-((x - 0.3) ** 2) / 4.5), -15, 15],
  ["half_normal(1.5)", (x) => exp(-(x ** 2) / 4.5), 0, 15],
  ["student_t(9, 0.3, 0.5)", (x) => (1 + (x - 0.3) ** 2 / 2.25) ** -5, -30, 30],
  ["lognormal(-0.2, 0.4)", (x) => exp(-((log(x) + 0.2) ** 2) / 0.32) / x, 1e-9, 20],
  ["gamma(4, 2.5)", (x) => x ** 3 * exp(-2.5 * x), 0, 20],
  ["inv_gamma(7, 4)", (x) => x ** -8 * exp(-4 / x), 1e-9, 40],
  ["beta(3, 4.5)", (x) => x ** 2 * (1 - x) ** 3.5, 0, 1],
  ["uniform(-1, 3)", () => 1, -1, 3],
];

describe.each(SCALARS)("%s", (law, kernel, from, to) => {
  it.each([
    ["", from, to],
    ["in (0.4, 0.9)", 0.4, 0.9],
    ["in (0.4, inf)", 0.4, to],
    ["in (-inf, 0.9)", from, 0.9],
  ])("keeps its constants %s", (bounds, lower, upper) => {
    const mass = integrate(kernel, lower, upper, 20_000);
    expectClose(logPrior(`param p ~ ${law} ${bounds}`, { p: 0.7 }), log(kernel(0.7) / mass), 1e-7);
  });
});

describe("a prior's density", () => {
  it("is renormalised by a truncation whose arguments and bounds are params", () => {
    const params = `param m ~ normal(0, 1)
      param k ~ uniform(1, 5)
      param p ~ normal(m, k) in (m / 2, k)
      param q ~ gamma(k, 2) in (0, k)`;
    const p = logNormal(1, 0.4, 3) - log(integrate((x) => exp(logNormal(x, 0.4, 3)), 0.2, 3));
    const q = log(exp(-2) / integrate((x) => x * x * exp(-2 * x), 0, 3));
    expectClose(
      logPrior(params, { m: 0.4, k: 3, p: 1, q: 1 }),
      logNormal(0.4, 0, 1) - log(4) + p + q,
    );
  });

  it("is right far in a tail", () => {
    expectClose(logPrior("param p ~ gamma(2, 1) in (900, inf)", { p: 902 }), log(902 / 901) - 2);
    const mass = integrate((x) => exp(-50 * x - (x * x) / 2), 0, 1, 20_000);
    expectClose(logPrior("param p ~ normal(0, 1) in (50, inf)", { p: 50.1 }), -5.005 - log(mass));
  });

  it("is that of a multivariate normal, truncated or not", () => {
    const law = "param p[2] ~ mvnormal([1, -1], [[4, 1], [1, 2]])";
    const whole = logNormal(0.5, 1, 2) + logNormal(0.2, -1 - 0.5 / 4, sqrt(1.75));
    expectClose(logPrior(law, { p: [0.5, 0.2] }), whole);
    expectClose(
      logPrior(`${law} in ([1, -inf], inf)`, { p: [1.5, 0.2] }),
      logNormal(1.5, 1, 2) + logNormal(0.2, -1 + 0.5 / 4, sqrt(1.75)) + log(2),
    );
  });

  it("is that of a Dirichlet", () => {
    const exact = log((40320 / (1 * 2 * 6)) * 0.2 * 0.3 ** 2 * 0.5 ** 3);
    expectClose(logPrior("param p[3] ~ dirichlet([2, 3, 4])", { p: [0.2, 0.3, 0.5] }), exact);
  });

  it("is that of an inverse Wishart", () => {
    const S = [
      [2, 0.3, -0.2],
      [0.3, 1, 0.1],
      [-0.2, 0.1, 3],
    ];
    const p = [
      [1, -0.4, 0.2],
      [-0.4, 0.8, 0.1],
      [0.2, 0.1, 0.5],
    ];
    // With 6 degrees of freedom, the multivariate gamma is π^1.5 Γ(3) Γ(2.5) Γ(2).
    const constant = 2 ** 9 * PI ** 1.5 * 2 * 0.75 * sqrt(PI);
    const trace = new Matrix(S).mmul(inverse(p)).trace();
    const exact = 3 * log(determinant(S)) - 5 * log(determinant(p)) - trace / 2 - log(constant);
    expectClose(logPrior(`param p[3, 3] ~ inv_wishart(6, ${JSON.stringify(S)})`, { p }), exact);
  });

  it("is that of an LKJ law", () => {
    const p = [
      [1, 0.3, -0.2],
      [0.3, 1, 0.4],
      [-0.2, 0.4, 1],
    ];
    // The correlation matrices of size 3 have volume π²/2, and over them det has the mean 3/8.
    expectClose(logPrior("param p[3, 3] ~ lkj(1)", { p }), -log(PI ** 2 / 2));
    expectClose(
      logPrior("param p[3, 3] ~ lkj(2)", { p }),
      log(determinant(p) / ((3 * PI ** 2) / 16)),
    );
  });

  it("counts only the cells that `where` leaves", () => {
    const engine = engineOf("param K[2, 2] ~ normal(0.5, 2) where [[1, 0], [1, 1]]");
    expect(engine.paramNames).toEqual(["K[1,1]", "K[2,1]", "K[2,2]"]);
    const exact = logNormal(1, 0.5, 2) + logNormal(2, 0.5, 2) + logNormal(3, 0.5, 2);
    expectClose(
      engine
        .at({
          K: [
            [1, 0],
            [2, 3],
          ],
        })
        .density().logPrior,
      exact,
    );
  });

  it("is zero where an argument is out of range", () => {
    expect(logPrior("param s ~ normal(1, 1)\nparam p ~ normal(0, s + 0.5)", { s: -1, p: 0 })).toBe(
      -Infinity,
    );
  });

  it.each([
    ["p[1] + p[2] < 1", [0.4, 0.5], [0.6, 0.5]],
    ["increasing(p)", [0.4, 0.5], [0.5, 0.4]],
    ["abs(p) < 1", [-0.9, 0.9], [0.5, -1.1]],
    ["p[1] > 1 or not p[2] > 0", [0, -1], [0, 1]],
    ["stable(p[1], p[2])", [1.5, -0.6], [0.5, 0.6]],
    ["stable([[p[1], -p[2]], [p[2], p[1]]])", [0.7, 0.7], [0.8, 0.7]],
  ])("is restricted by `require %s`", (condition, inside, outside) => {
    const engine = engineOf(`param p[2] ~ normal(0, 1)\nrequire ${condition}`);
    expect([inside, outside].map((p) => engine.at({ p }).density().allowed)).toEqual([1, 0]);
  });
});

it.each([
  ["as it is", "param m ~ normal(0, 1)", 0],
  ["truncated", "param m ~ normal(0, 1) in (0, inf)", 0],
  [
    "under a `require`, which keeps half of the prior",
    "param m ~ normal(0, 1)\nrequire m > 0",
    log(2),
  ],
])("integrates to the evidence of a normal mean, %s", (_, prior, renormaliser) => {
  const { target } = new Engine(
    build(`data z[t]: series\n${prior}\nobserve z[t] ~ normal(m, 1)`, { z: [0] }),
  );
  const density = (u) => (target.point.fill(u), exp(target.logDensity()));
  expectClose(log(integrate(density, -25, 8)) + renormaliser, -1.26551, 1e-5);
});

describe.each([
  ["a lower bound", "param p ~ gamma(3, 2) in (0.5, inf)"],
  ["an upper bound", "param p ~ normal(0, 1) in (-inf, 0.5)"],
  ["two bounds", "param p ~ beta(2, 3)\nparam q ~ uniform(-2, 5)"],
  [
    "bounds that are params",
    "param p ~ gamma(3, 2)\nparam q ~ uniform(-p, p^2)\nparam r ~ normal(0, 2)\nrequire r > q",
  ],
  ["an ordered vector", "param p[3] ~ normal(0, 1)\nrequire increasing(p)"],
  ["a simplex", "param p[4] ~ dirichlet([2, 3, 4, 5])", [1, 2, 3]],
  ["a covariance", "param p[4, 4] ~ inv_wishart(9, 4 * eye(4))"],
  ["a correlation", "param p[4, 4] ~ lkj(2)"],
])("the transform of %s", (name, params, free) => {
  it("inverts, and has the Jacobian of finite differences", () => {
    const engine = engineOf(params);
    const { target } = engine;
    const drawn = engine.priorDraw(seeded(name));
    engine.params.set(drawn);
    target.locate();
    const centre = target.point.slice();
    const paramsAt = (point) => (
      target.point.set(point),
      engine.kernels.constrain(),
      Array.from(engine.params)
    );
    const slopes = Array.from(centre, (u, i) => {
      const [up, down] = [1e-5, -1e-5].map((step) => paramsAt(centre.with(i, u + step)));
      return (free ?? range(up.length)).map((cell) => (up[cell] - down[cell]) / 2e-5);
    });
    expectClose(paramsAt(centre), drawn);
    expectClose(engine.arrays.jacobian[0], log(Math.abs(determinant(slopes))), 1e-7);
    expectGradient(engine);
  });
});
