import { describe, expect, it } from "vitest";
import { generatedCode, logLikelihood } from "../../src/index";
import { Engine, range } from "../support/engine";
import { expectClose, expectGradient, expectOracle } from "../support/expectations";
import { build, panel, referenceModel, series, YEARS } from "../support/models";
import { affine, dot, nelsonSiegel, Oracle, scale, sum } from "../support/oracle";

const FACTORS = ["level", "slope", "curvature"];
const c = [0.4, -0.3, 0.2];
const A = [
  [0.8, 0.15, -0.1],
  [-0.05, 0.7, 0.2],
  [0.1, -0.25, 0.6],
];
const Q = [
  [0.3, -0.1, 0.05],
  [-0.1, 0.5, 0.12],
  [0.05, 0.12, 0.8],
];
const DNS = referenceModel("dns");
const dnsValues = (width) => ({
  lambda: 0.6,
  c,
  A,
  Q,
  h: range(width).map((i) => 0.02 + 0.03 * i),
});

function dnsOracle(y, { lambda, h }) {
  const oracle = new Oracle();
  const loadings = nelsonSiegel(lambda, YEARS.slice(0, h.length));
  let f = [6, -2, 0].map((mean) => oracle.normal(mean, 5));
  y.forEach((row, t) => {
    if (t > 0) f = oracle.mvnormal(affine(c, A, f), Q);
    if (y.length < 20 || t % 9 === 0) oracle.vector("f", t, f, FACTORS);
    row.forEach((value, i) =>
      oracle.observe(oracle.normal(dot(loadings[i], f), Math.sqrt(h[i])), value),
    );
  });
  return oracle;
}

describe("a yield panel", () => {
  it.each([
    ["no blanks", panel(4, 5)],
    [
      "three blank cells",
      panel(4, 5, [
        [0, 1],
        [2, 4],
        [3, 0],
      ]),
    ],
    ["a blank first, middle and last date", panel(7, 4, [0, 3, 6])],
    [
      "a date with fewer yields than factors",
      panel(4, 4, [
        [1, 0],
        [1, 1],
        [1, 3],
      ]),
    ],
    [
      "a maturity that is always blank",
      panel(3, 4, [
        [0, 2],
        [1, 2],
        [2, 2],
      ]),
    ],
    ["fewer maturities than factors", panel(5, 2)],
    ["one date", panel(1, 4)],
    ["a steady state", panel(70, 4)],
    ["a steady state that blanks break", panel(110, 3, [45, 46, [80, 1], [109, 0]])],
  ])("matches the dense normal with %s", (_, y) => {
    const values = dnsValues(y[0].length);
    const engine = new Engine(build(DNS, { y }));
    // Dates skipped at one set of params must leave nothing behind for the next.
    engine.at({ ...values, lambda: 2, h: values.h.map((h) => h / 100) }).density();
    expectOracle(engine.at(values), dnsOracle(y, values));
    expectGradient(engine);
  });

  it.each([100, 1e4])("is unchanged when %d is added to the data and to their mean", (shift) => {
    const y = panel(6, 5, [[1, 1], 3]);
    const shifted = y.map((row) => row.map((value) => value + shift));
    const text = DNS.replace("normal(nelson_siegel", `normal(${shift} + nelson_siegel`);
    expectOracle(
      new Engine(build(text, { y: shifted })).at(dnsValues(5)),
      dnsOracle(y, dnsValues(5)),
    );
  });

  it("has loadings that tend to (1, 1, 0) at maturity zero", () => {
    const engine = new Engine(
      build(
        `data z[t]: series
         param lambda ~ lognormal(0, 1)
         output L = nelson_siegel(lambda, [0, 1e-12, 1e-6])
         observe z[t] ~ normal(lambda, 1)`,
        { z: [1] },
      ),
    );
    engine.at({ lambda: 0.7 }).kernels.outputs();
    expectClose(engine.arrays.outputValues, [1, 1, 0, 1, 1, 0, 1, 1 - 3.5e-7, 3.5e-7], 1e-12);
  });

  it("has a finite likelihood over 5,000 dates with one cell 60 sd off", () => {
    const text = `data z[t]: series
      param s ~ half_normal(1)
      state f[t] ~ normal(0.5, s)
      observe z[t] ~ normal(f[t], 0.01)`;
    const z = range(5000).map((t) => (t === 2500 ? 0.5 + 60 * Math.hypot(0.01, 0.01) : 0.5));
    const exact = -1800 - 2500 * Math.log(2 * Math.PI * 2e-4);
    expectClose(logLikelihood(build(text, { z }), { s: 0.01 }).loglik, exact);
  });
});

describe("correlated observations", () => {
  const head = `dim d = {a, b, c}
    data x[t, d]: series
    param c[d] ~ normal(0, 1)
    param Q[d, d] ~ inv_wishart(5, eye(d))`;
  const x = panel(7, 3, [[0, 0], [2, 1], [2, 2], 4, [6, 2]]);

  it("drop their blanks, with no states", () => {
    const oracle = new Oracle();
    for (const row of x) oracle.observeAll(oracle.mvnormal(c, Q), row);
    const engine = new Engine(build(`${head}\nobserve x[t] ~ mvnormal(c, Q)`, { x })).at({ c, Q });
    expectOracle(engine, oracle);
    expectGradient(engine);
  });

  it("drop their blanks, beside a state", () => {
    const text = `${head}
      state f[t] ~ normal(0.2 + 0.7 * f[t-1], 0.5) start normal(1, 2)
      observe x[t] ~ mvnormal(1 + c * f[t], Q)`;
    const oracle = new Oracle();
    let f;
    x.forEach((row, t) => {
      f = oracle.state(
        "f",
        t,
        t ? oracle.normal(sum(0.2, scale(0.7, f)), 0.5) : oracle.normal(1, 2),
      );
      oracle.observeAll(
        oracle.mvnormal(
          c.map((k) => sum(1, scale(k, f))),
          Q,
        ),
        row,
      );
    });
    const engine = new Engine(build(text, { x })).at({ c, Q });
    expectOracle(engine, oracle);
    expectGradient(engine);
  });

  it("form a VAR in the data, whose first date is not scored", () => {
    const full = panel(6, 3, [[5, 1]]);
    const text = `${head}
      param A[d, d] ~ normal(0, 1)
      observe x[t] ~ mvnormal(c + A * x[t-1], Q)`;
    const oracle = new Oracle();
    for (const t of range(5, 1))
      oracle.observeAll(oracle.mvnormal(affine(c, A, full[t - 1]), Q), full[t]);
    expectOracle(new Engine(build(text, { x: full })).at({ c, A, Q }), oracle);
  });
});

describe("cells of a state that are seen exactly", () => {
  const text = `dim hidden = {u}
    dim seen = {a, b}
    dim all = hidden + seen
    data z[t]: series
    data x[t, seen]: series
    param c[all] ~ normal(0, 1)
    param A[all, all] ~ normal(0, 1)
    param Q[all, all] ~ inv_wishart(5, eye(all))
    state f[t, all] ~ mvnormal(c + A * f[t-1], Q) start START
    observe x[t] = f[t, seen]
    observe z[t] ~ normal(0.3 + f[t, u] - 0.5 * f[t-1, a], 0.4)`;

  describe.each(["normal(1, 2)", "stationary"])("from a start that is %s", (start) => {
    it.each([
      ["none", 6, []],
      ["the first, a middle and the last date", 6, [0, 3, 5]],
      [
        "single cells",
        6,
        [
          [0, 1],
          [2, 0],
          [3, 0],
          [5, 1],
        ],
      ],
      ["a long sample", 70, [[40, 0], 41]],
    ])("stay latent at blanks: %s", (_, dates, blanks) => {
      const [x, z] = [panel(dates, 2, blanks), series(dates, [1])];
      const oracle = new Oracle();
      const next = (f) => oracle.mvnormal(affine(c, A, f), Q);
      let f = range(3).map(() => oracle.normal(1, 2));
      if (start === "stationary") f = range(150).reduce(next, f);
      oracle.vector("f", -1, f, ["u", "a", "b"]);
      x.forEach((row, t) => {
        const before = f;
        f = next(f);
        if (t < 6 || t === 40) oracle.vector("f", t, f, ["u", "a", "b"]);
        oracle.observeAll(f.slice(1), row);
        oracle.observe(oracle.normal(sum(0.3, f[0], scale(-0.5, before[1])), 0.4), z[t]);
      });
      const engine = new Engine(build(text.replace("START", start), { x, z })).at({ c, A, Q });
      expectOracle(engine, oracle);
      expectGradient(engine);
    });
  });
});

it("matches the dense normal in a model that is printed in several pieces", () => {
  const size = 11;
  const text = `dim d = ${size}
    data y[t, maturity]: yields
    param A[d, d] ~ normal(0, 1)
    param B[d, d] ~ normal(0, 1)
    param L[maturity, d] ~ normal(0, 1)
    param Q[d, d] ~ inv_wishart(20, eye(d))
    state f[t, d] ~ mvnormal(0.1 + A * f[t-1] + B * f[t-2], Q) start normal(1, 2)
    observe y[t] ~ normal(L * f[t], 0.3)`;
  const small = (seed) => panel(size, size, [], seed).map((row) => row.map((x) => (x - 1) / 8));
  const values = {
    A: small("A"),
    B: small("B"),
    L: panel(4, size),
    Q: range(size).map((i) => range(size).map((j) => 0.5 ** Math.abs(i - j))),
  };
  const y = panel(5, 4, [[2, 1]]);
  const oracle = new Oracle();
  const f = [];
  y.forEach((row, t) => {
    f[t] =
      t < 2
        ? range(size).map(() => oracle.normal(1, 2))
        : oracle.mvnormal(affine(affine(0.1, values.A, f[t - 1]), values.B, f[t - 2]), values.Q);
    oracle.vector("f", t, f[t]);
    oracle.observeAll(
      values.L.map((weights) => oracle.normal(dot(weights, f[t]), 0.3)),
      row,
    );
  });
  const compiled = build(text, { y });
  expect(generatedCode(compiled), "a loop that calls its pieces").toMatch(
    /(local.get 0 call \d+\s+){2}/,
  );
  const engine = new Engine(compiled).at(values);
  expectOracle(engine, oracle);
  expectGradient(engine);
});
