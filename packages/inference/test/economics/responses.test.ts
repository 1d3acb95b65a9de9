import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { expect, test } from "vitest";
import { range } from "../../src/collections";
import { impulseResponses } from "../../src/index";
import { fittedAt } from "../support/kept";
import { libraryModel, panel, series } from "../support/models";

const pick = (list, shock, name, regime = null) =>
  list
    .filter((it) => it.shock === shock && it.series === name && it.regime === regime)
    .map(({ mean }) => mean);
const close = (values) => values.map((value) => expect.closeTo(value, 10));

test("a switching VAR responds as the powers of each regime's matrix, times its Cholesky factor", () => {
  const A = [
    [
      [0.9, 0.2],
      [-0.1, 0.5],
    ],
    [
      [0.3, -0.4],
      [0.2, 0.8],
    ],
  ];
  const Q = [
    [
      [1, 0.3],
      [0.3, 0.5],
    ],
    [
      [4, -1],
      [-1, 2],
    ],
  ];
  const text = `dim d = {a, b}
dim phase = {calm, wild}
data z[t]: series
data m[t]: series
param P[phase, phase] ~ dirichlet(ones(phase))
let A[phase, d, d] = ${JSON.stringify(A)}
let Q[phase, d, d] = ${JSON.stringify(Q)}
regime s[t] ~ markov(P)
state f[t, d] ~ mvnormal(1 + A[s[t]] * f[t-1], Q[s[t]]) start normal(0, 1)
observe z[t] ~ normal(3 + 2 * f[t, a] - f[t, b], 0.7)
observe m[t] = f[t, b]`;
  const paths = { "f[a]": Math.sin, "f[b]": Math.cos, s: (t) => 1 + (t % 2) };
  const { responses, decompositions } = impulseResponses(
    fittedAt(text, { z: series(6), m: series(6) }, {}, paths),
    5,
  );

  ["s[calm]", "s[wild]"].forEach((regime, k) => {
    const impacts = [new CholeskyDecomposition(Q[k]).lowerTriangularMatrix];
    for (const h of range(5)) impacts.push(new Matrix(A[k]).mmul(impacts[h]));
    const ofZ = (shock) => impacts.map((it) => 2 * it.get(0, shock) - it.get(1, shock));
    const gathered = (shock, h) =>
      ofZ(shock)
        .slice(0, h + 1)
        .reduce((total, x) => total + x * x, 0);
    const total = (h) => gathered(0, h) + gathered(1, h) + 0.49;
    ["f[a]", "m"].forEach((shock, i) => {
      expect(pick(responses, shock, "m", regime)).toEqual(close(impacts.map((it) => it.get(1, i))));
      expect(pick(responses, shock, "z", regime)).toEqual(close(ofZ(i)));
      expect(pick(decompositions, shock, "z", regime)).toEqual(
        close(range(6).map((h) => gathered(i, h) / total(h))),
      );
    });
    expect(pick(decompositions, "errors", "z", regime)).toEqual(
      close(range(6).map((h) => 0.49 / total(h))),
    );
  });
});

test("an AR(2) in a growth rate has no states, and responds to a lasting rise in its regressor", () => {
  const text = `data z[t]: series
data x[t]: series
param a ~ normal(0, 1)
let g[t] = 100 * log(z[t] / z[t-1])
observe g[t] ~ normal(a * g[t-1] - 0.2 * g[t-2] + 3 * x[t-1], 2)`;
  const data = { z: series(12).map((value) => 5 + value), x: series(12, [], "x") };
  const { responses, decompositions } = impulseResponses(fittedAt(text, data, { a: 0.5 }), 3);
  expect(pick(responses, "g", "g")).toEqual(close([2, 1, 0.1, -0.15]));
  expect(pick(responses, "x", "g")).toEqual(close([0, 3, 4.5, 4.65]));
  expect(decompositions.map(({ shock, mean }) => [shock, mean])).toEqual(Array(4).fill(["g", 1]));
});

test("a moving decay moves yields by the loadings' slope at the states' means", () => {
  const all = ["level", "slope", "curvature", "log_decay"];
  const params = {};
  for (const a of all) {
    params[`c[${a}]`] = 0;
    for (const b of all) params[`A[${a},${b}]`] = params[`Q[${a},${b}]`] = Number(a === b);
  }
  const paths = Object.fromEntries(
    [5, -2, 0, 0].map((mean, i) => [`f[${all[i]}]`, (t) => mean + t - 2.5]),
  );
  const { responses } = impulseResponses(
    fittedAt(libraryModel("mdns"), { y: panel(6, 3) }, params, paths),
    0,
  );
  const slope = Math.exp(-3) - (1 - Math.exp(-3)) / 3;
  expect(pick(responses, "f[log_decay]", "y[36M]")).toEqual(close([-2 * slope]));
});

test("a model with no dynamics is refused", () => {
  const text = "data z[t]: series\nparam m ~ normal(0, 1)\nobserve z[t] ~ normal(m, 1)";
  expect(() => impulseResponses(fittedAt(text, { z: series(5) }, {}), 3)).toThrow(
    /has no responses/,
  );
});
