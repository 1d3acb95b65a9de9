import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { explain } from "../../src/index";
import { expectConditionals } from "../support/conditionals";
import { Engine, range, seeded } from "../support/engine";
import { build, LIBRARY, libraryModel, panel, referenceModel, series } from "../support/models";

const data = { y: panel(6, 4), x: panel(6, 3), z: series(6), w: [0, 1, 2, -1, 0.5, 3] };
const samplersOf = (compiled) =>
  Object.fromEntries(
    explain(compiled).map(({ updates, sampler }) => [updates.join(" "), sampler.split(",")[0]]),
  );

it.each(readdirSync(LIBRARY).map((file) => file.replace(".tenor", "")))(
  "explains %s",
  async (name) => {
    const steps = explain(build(libraryModel(name), data)).map(
      ({ updates, sampler, reason, conditional }) =>
        `${updates.join(", ")}: ${sampler}\n  ${reason}\n  ${conditional.replaceAll("\n", "\n    ")}\n`,
    );
    await expect(steps.join("")).toMatchFileSnapshot(`golden/${name}.txt`);
  },
);

describe("the plan follows the expression", () => {
  const WALK = "random-walk Metropolis";
  const SCALAR =
    "data z[t]: series\ndata w[t]: series\nparam a ~ normal(0.5, 1)\nparam h ~ inv_gamma(3, 2)\nobserve z[t] ~ ";
  const MATRIX =
    "dim d = {u, v}\ndata x[t, d]: series\nparam S[d, d] ~ inv_wishart(6, 3 * eye(d))\nobserve x[t] ~ mvnormal([1, 2], ";
  const GIBBS = { a: "normal", h: "inverse gamma" };

  it.each([
    ["a regressor whose first values are 0 and 1", `${SCALAR}normal(a * w[t], sqrt(h))`, GIBBS],
    ["a param twice in a mean", `${SCALAR}normal(a + (1 - a) * w[t], sqrt(3 * h))`, GIBBS],
    [
      "a power whose first values are 0 and 1",
      `${SCALAR}normal(abs(a)^(w[t]^2), sqrt(h))`,
      { a: WALK, h: "inverse gamma" },
    ],
    [
      "a param in both mean and variance",
      `${SCALAR}normal(a, sqrt(h) * exp(a))`,
      { a: WALK, h: "inverse gamma" },
    ],
    ["a variance in the mean", `${SCALAR}normal(a + h, sqrt(h))`, { a: "normal", h: WALK }],
    [
      "a param in a condition",
      `${SCALAR}normal(if a > w[t] then a else 0, sqrt(h))`,
      { a: WALK, h: "inverse gamma" },
    ],
    [
      "a variance in a condition",
      `${SCALAR}normal(a, sqrt(if h > 1 then h else 2 * h))`,
      { a: "normal", h: WALK },
    ],
    ["a variance used as an sd", `${SCALAR}normal(a, h)`, { a: "normal", h: WALK }],
    ["a variance with a floor", `${SCALAR}normal(a, sqrt(h + 1))`, { a: "normal", h: WALK }],
    ["a variance at some dates only", `${SCALAR}normal(a, if w[t] > 0 then sqrt(h) else 1)`, GIBBS],
    ["a scaled covariance", `${MATRIX}S / 3)`, { S: "inverse Wishart" }],
    ["a covariance plus a constant", `${MATRIX}S + eye(d))`, { S: WALK }],
    ["a covariance's diagonal", `${MATRIX}[[S[u, u], 0], [0, S[v, v]]])`, { S: WALK }],
    ["a covariance that loses its sign", `${MATRIX}abs(S))`, { S: WALK }],
  ])("with %s", (name, text, samplers) => {
    const compiled = build(text, { ...data, x: panel(6, 2) });
    const [engine, random] = [new Engine(compiled), seeded(name)];
    range(4).forEach(() => expectConditionals(engine, random));
    expect(samplersOf(compiled)).toEqual(samplers);
  });

  it("cell by cell", () => {
    const text = `data z[t]: series
      param b[3] ~ normal(0, 1)
      observe z[t] ~ normal(b[1] + b[2] * exp(b[3]), 1)`;
    expect(samplersOf(build(text, data))).toEqual({ "b[3]": WALK, "b[1] b[2]": "normal" });
  });
});

describe("the plan of latent series that are not linear-Gaussian", () => {
  const FILTER = "forward filter";

  it.each([
    ["switching-volatility", { lambda: "random-walk Metropolis", s: FILTER, P: "Dirichlet" }],
    ["switching-decay", { "s f": "path move", s: FILTER }],
    ["moving-decay", { "g f": "path move", q: "inverse gamma" }],
  ])("in %s", (name, samplers) => {
    expect(samplersOf(build(referenceModel(name), data))).toMatchObject({
      f: "joint normal draw",
      h: "inverse gamma",
      ...samplers,
    });
  });

  it("under `max`", () => {
    const text = `data z[t]: series
      param a ~ normal(0, 1)
      state f[t] ~ normal(a * f[t-1], 1) start normal(0, 1)
      observe z[t] ~ normal(max(f[t], 0), 1)`;
    expect(explain(build(text, data)).map(({ updates, sampler }) => [...updates, sampler])).toEqual(
      [
        ["a", "f", "Hamiltonian with transport"],
        ["f", "path move"],
        ["a", "normal"],
      ],
    );
  });
});

it.each([
  ["a truncation", "param q ~ normal(0.9, 1) in (0, 1)", "q"],
  ["a require", "param q ~ normal(0.9, 1)\nrequire q > 0 and q < 1", "q"],
  ["a state's law", "state q[t] ~ beta(2, 2)", "q[t]"],
  ["a state's bounds", "state q[t] ~ normal(0.9, 1) in (0, 1)", "q[t]"],
])("a probability may be kept in range by %s", (_, statement, q) => {
  const text = `data z[t]: series
    ${statement}
    regime s[t] ~ markov([[${q}, 1 - ${q}], [0.5, 0.5]])
    observe z[t] ~ normal([0, 1][s[t]], 1)`;
  expect(() => build(text, data)).not.toThrow();
});

describe("a model is refused, with the place and the reason", () => {
  const HEAD = "data z[t]: series\ndata w[t]: series\nparam a ~ normal(0, 1)\n";
  const CHAIN = `${HEAD}dim k = 2\nparam p ~ beta(2, 2)\nobserve z[t] ~ normal(if s[t] == 1 then a else 0, 1)\n`;

  it.each([
    [
      "a row that does not sum to 1",
      `${CHAIN}let P[k, k] = [[p, 1 - p], [p, p]]\nregime s[t] ~ markov(P)`,
      data,
      /:8:\d+: row `2` .* sum to 1/,
    ],
    [
      "a matrix whose columns sum to 1",
      `${CHAIN}let P[k, k] = [[p^2, p / 2], [1 - p^2, 1 - p / 2]]\nregime s[t] ~ markov(P)`,
      data,
      /row 1 of the transition matrix of `s` does not always sum to 1/,
    ],
    [
      "a row that sums to 1 at some dates only",
      `${CHAIN}let P[t, k, k] = [[p, if w[t] > 0 then 1 - p else 1], [0.5, 0.5]]\nregime s[t] ~ markov(P[t])`,
      data,
      /row 1 of the transition matrix of `s` does not always sum to 1/,
    ],
    [
      "a start that does not sum to 1",
      `${CHAIN}param P[k, k] ~ dirichlet(ones(k))\nregime s[t] ~ markov(P) start categorical([p^2, 1 - p])`,
      data,
      /the start of `s` does not always sum to 1/,
    ],
    [
      "a probability whose prior is normal",
      `${CHAIN}param q ~ normal(0.5, 0.01)\nregime s[t] ~ markov([[p, 1 - p], [1 - q, q]])`,
      data,
      /row `2` .* `q` can lie outside \[0, 1\]/,
    ],
    [
      "a probability that is linear in data",
      `${CHAIN}let q[t] = p + 0.1 * w[t]\nregime s[t] ~ markov([[q[t], 1 - q[t]], [0.5, 0.5]])`,
      data,
      /row 1 of the transition matrix of `s` holds a negative probability/,
    ],
    [
      "a probability that is a normal state",
      `${CHAIN}state q[t] ~ normal(p, 0.1)\nregime s[t] ~ markov([[0.5, 0.5], [q[t], 1 - q[t]]])`,
      data,
      /row 2 of the transition matrix of `s` holds a negative probability/,
    ],
    [
      "a regime that is read at too many lags",
      `${HEAD}dim k = 2
      param P[k, k] ~ dirichlet(ones(k))
      regime s[t] ~ markov(P)
      observe z[t] ~ normal(if s[t-12] == 1 then a else 0, 1)`,
      data,
      /:6:\d+: `s` has too many labels, or is read at too many lags/,
    ],
    [
      "a blank regressor",
      `${HEAD}observe z[t] ~ normal(a * w[t-1], 1)`,
      { ...data, w: series(6, [2]) },
      /:4:\d+: `w` is missing at 2000-03-31/,
    ],
    [
      "a blank in the data's own past",
      `${HEAD}observe z[t] ~ normal(a * z[t-1], 1)`,
      { ...data, z: series(6, [2]) },
      /`z` is missing at 2000-03-31/,
    ],
    [
      "the log of a zero",
      `${HEAD}observe z[t] ~ normal(a * log(w[t]), 1)`,
      data,
      /infinite or undefined at 2000-01-31/,
    ],
    [
      "an observed value that is undefined",
      `${HEAD}let g[t] = log(w[t])\nobserve g[t] ~ normal(a, 1)`,
      data,
      /not a finite number at 2000-01-31/,
    ],
    [
      "a lag longer than the data",
      `${HEAD}observe z[t] ~ normal(a * w[t-6], 1)`,
      data,
      /None of the observed dates is left.*`w` is read 6 dates back/,
    ],
    [
      "a stationary start under a regressor",
      `${HEAD}state f[t] ~ normal(w[t] + a * f[t-1], 1) start stationary\nobserve z[t] ~ normal(f[t], 1)`,
      data,
      /:4:\d+: .*stationary/,
    ],
  ])("for %s", (_, text, given, message) => {
    expect(() => build(text, given)).toThrow(message);
  });

  it("but not for a blank that no scored date needs", () => {
    const text = `${HEAD}observe z[t] ~ normal(if t == date("2000-02") then a else a * w[t], 1)`;
    const engine = new Engine(build(text, { z: [1, 1, NaN, 1], w: [1, NaN, NaN, 1] })).at({ a: 1 });
    expect(engine.density().logLikelihood).toBeCloseTo(-1.5 * Math.log(2 * Math.PI), 12);
    expectConditionals(engine, seeded("blanks"));
  });
});
