import { describe, expect, test } from "vitest";
import { expand, OBSERVED, type Point } from "../models";

const SETTING = `
dim factor = {level, slope}
dim macro = {activity}
dim all = factor + macro
dim phase = {low, high}
dim none = 0
data y[t, maturity]: yields
data x[t, macro]: series
const A = [[1, 2], [3, 4]]
const B[all, all] = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
const c[phase, factor] = [[10, 20], [30, 40]]
const long = 10Y
const crisis = date("2008")
param unused[none, factor] ~ normal(0, 1)
regime s[t] ~ markov(P)
const P[phase, phase] = 0.5
state f[t, factor] ~ normal(0, 1)
let change[t] = f[t] - 2 * f[t-1]
fn decay(t, rate) = exp(-rate * t)
fn pick(v, label) = v[label]
fn identity(d) = eye(d)
${OBSERVED}`;

function expectCells(expression: string, expected: number[], point?: Point) {
  const [{ cells }] = expand(`${SETTING}output result[t] = ${expression}`, point).outputs;
  expect(cells).toEqual(expected.map((value) => expect.closeTo(value, 10)));
}

const cases = (table: [string, number[]][]) =>
  test.each(table)("%s", (expression, expected) => expectCells(expression, expected));

describe("a transposed vector is a row", () => {
  cases([
    ["[1, 2]' * [3, 4]", [11]],
    ["[1, 2] * [3, 4, 5]'", [3, 4, 5, 6, 8, 10]],
    ["[1, 10]' * A * [1, 2]", [115]],
    ["[1, 10]' * (A * [1, 2])", [115]],
    ["-2 * [1, 2]' / 4 * [3, 4]", [-5.5]],
    ["([1, 2]' + [1, 1]') * [3, 4]", [18]],
    ["abs([-1, 2]') * [3, 4]", [11]],
    ["cumsum([1, 2]') * [3, 4]", [15]],
    ["(B[1]')[factor] * [3, 4]", [11]],
    ["(if s[t] == high then [1, 2]' else [0, 0]') * [3, 4]", [11]],
    ["[1, 2]'' * [3, 4]", [3, 8]],
    ["[1, 2]' .* [3, 4]'", [3, 8]],
  ]);

  test("and stays one through a let", () => {
    const text = `dim d = 2\nlet u[d] = [1, 2]'\noutput result = u * [3, 4]${OBSERVED}`;
    expect(expand(text).outputs[0].cells).toEqual([11]);
  });
});

describe("a loop index is ordered against any maturity", () => {
  cases([
    ["[m <= 2Y for m in maturity]", [1, 1, 0]],
    ["[m < 2Y for m in maturity]", [1, 0, 0]],
    ["[m >= 4Y for m in maturity]", [0, 0, 1]],
    ["[4Y >= m for m in maturity]", [1, 1, 0]],
    ["[m > 1M for m in maturity]", [1, 1, 1]],
  ]);
});

describe("operators", () => {
  cases([
    ["1 + 2 * 3 - 4 / 8", [6.5]],
    ["[10 - 3 - 2, 8 / 4 / 2, -2^2, 2^-1, 2^3^2, 1.e1, .5]", [5, 1, -4, 0.5, 512, 10, 0.5]],
    ["2.*[1, 2,]", [2, 4]],
    ["A * [1, 10]", [21, 43]],
    ["[1, 10] * A", [31, 42]],
    ["A * A'", [5, 11, 11, 25]],
    ["A .* A", [1, 4, 9, 16]],
    ["[1, 2] * [3, 4]", [3, 8]],
    ["[[1, 2, 3], [4, 5, 6]]'", [1, 4, 2, 5, 3, 6]],
    ["[[1, 2, 3], [4, 5, 6]]^2 - 1", [0, 3, 8, 15, 24, 35]],
    ["1 + if 1 > 2 then 10 else 20 + 1", [22]],
  ]);
});

describe("indices", () => {
  cases([
    ["B[slope]", [4, 5, 6]],
    ["B[:, activity]", [3, 6, 9]],
    ["B[factor, macro]", [3, 6]],
    ["B[macro, factor]", [7, 8]],
    ["(A * A)[2][1]", [15]],
    ["[5, 6][slope]", [6]],
    ["[B[k, k] for k in macro]", [9]],
    ["[if k == activity then 0 else c[low, k] for k in all]", [10, 20, 0]],
    ["[[j == k for k in macro] for j in all]", [0, 0, 1]],
    ["pick(B[1], slope)", [2]],
    ["[y[t, 2Y], y[t-1, long], y[t, 3M], x[t-2, activity]]", [2000, 2999, 1000, 3998]],
    ["[f[t-l, slope] for l in 1..3]", [199, 198, 197]],
    ["change[t-2]", [98 - 2 * 97, 198 - 2 * 197]],
    ["c[s[t]]", [30, 40]],
    ["c[s[t-1], slope]", [20]],
    ["c'[:, s[t]]", [30, 40]],
    ["c[:, level][s[t]] + A[s[t], s[t-1]]", [33]],
    ["[m == 2Y for m in maturity]", [0, 1, 0]],
  ]);
});

describe("conditions", () => {
  cases([
    ["[s[t] == high, low == s[t], s[t] != s[t-1], s[t] >= 2, s[t] < 2]", [1, 0, 1, 1, 0]],
    ["[[1, 2] > 0, [1, 2] > 1, not [1, 2] > 1]", [1, 0, 1]],
    ["[1 > 2 and 1 > 2 or 2 > 1, not 1 > 2 and 1 > 2]", [1, 0]],
    ["[i > 1 and [5, 6][i - 1] > 5 for i in 1..3]", [0, 0, 1]],
    ["if s[t] == low then f[t] else 7", [7, 7]],
    ["[increasing([1, 2, 3]), increasing([1, 1])]", [1, 0]],
    ["[stable(0.5, 0.4), stable(0.5, 0.6), stable(1.5, -0.6)]", [1, 0, 1]],
    ["[stable([0.5 * eye(2), 0.9 * eye(2)]), stable([0.5 * eye(2), A])]", [1, 0]],
    ["[stable(0.1 * A, 0.1 * eye(2)), stable(0.1 * A, 0.5 * eye(2))]", [1, 0]],
  ]);

  const tests = "[t < crisis, t <= crisis, t == crisis, t >= crisis, crisis < t, t - 1 >= crisis]";
  test.each([
    [11, [1, 1, 0, 0, 0, 0]],
    [12, [0, 1, 1, 1, 0, 0]],
    [23, [0, 1, 1, 1, 0, 1]],
    [24, [0, 0, 0, 1, 1, 1]],
  ])("row %i against a year of rows 12 to 23", (row, expected) =>
    expectCells(tests, expected, { row }),
  );
});

describe("functions", () => {
  const fade = (x: number) => (1 - Math.exp(-x)) / x;
  const hump = (x: number) => fade(x) - Math.exp(-x);
  cases([
    ["join(tau, years(maturity)[1], dt, size(all), size(A))", [0.25, 2, 10, 0.25, 0.25, 3, 2]],
    ["[logit(0.75), normal_pdf(1), decay(2, 3)]", [Math.log(3), 0.24197072451914337, Math.exp(-6)]],
    ["join(max([1, 5], 2, [0, 6]), min(A))", [2, 6, 1]],
    ["sum(A)", [4, 6]],
    ["cumsum(B)", [1, 2, 3, 5, 7, 9, 12, 15, 18]],
    ["softmax([[0, log(3)], [1000, 1000]])", [0.25, 0.75, 0.5, 0.5]],
    ["join(diag(A), dot([1, 2], [3, 4]))", [1, 4, 11]],
    ["diag([1, 2]) + identity(factor) + ones(2, 2)", [3, 1, 1, 4]],
    ["outer([1, 2], [3, 4, 5])", [3, 4, 5, 6, 8, 10]],
    ["block([[A, [[5], [6]]], [0, 7]])", [1, 2, 5, 3, 4, 6, 0, 0, 7]],
    ["solve(A, [5, 11])", [1, 2]],
    ["chol([[4, 2], [2, 10]])", [2, 0, 1, 3]],
    ["join(matpow(A, 5), matpow(A, 0))", [1069, 1558, 2337, 3406, 1, 0, 0, 1]],
    ["expm([[0, 2], [0, 0]])", [1, 2, 0, 1]],
    ["A * sum([unused[j] for j in none])", [0, 0]],
    ["[sample_mean(x)[activity], sample_sd(y[t-1, 2Y])]", [4000, -1999]],
    ["nelson_siegel(0.7, [0, 1e-12])", [1, 1, 0, 1, 1, 0]],
    ["nelson_siegel(0.7, tau)[2Y]", [1, fade(1.4), hump(1.4)]],
    ["svensson(0.7, 0.2, long)", [1, fade(7), hump(7), hump(2)]],
    ["ou_cov(2, 3, 0.5)", [0.75 * (1 - Math.exp(-2))]],
    // The first cell integrates the second, a Brownian motion.
    ["ou_cov([[0, -1], [0, 0]], [[0, 0], [0, 1]], 2)", [8 / 3, 2, 2, 2]],
    ["1000 * ou_cov(diag([5000, 3000]), [[1, 2], [2, 6]], 1)", [0.1, 0.25, 0.25, 1]],
  ]);

  test("a model's own definitions shadow the built-in ones, but not inside the prelude", () => {
    const { outputs } = expand(`
      fn exp(x) = 42
      const pi = 3
      const sum = sum([1, 2])
      output result = [exp(0), pi, sum, nelson_siegel(1, 0)[3]]${OBSERVED}`);
    expect(outputs[0].cells).toEqual([42, 3, 3, 0]);
  });
});
