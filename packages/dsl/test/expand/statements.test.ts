import { describe, expect, test } from "vitest";
import { check, ModelError } from "../../src";
import { expand, messagesOf, OBSERVED, reference, REFERENCE_MODELS } from "../models";

describe("the reference models", () => {
  test.each(REFERENCE_MODELS)("$name checks without a word", (source) => {
    const { model, errors, warnings } = check(source);
    expect([...errors, ...warnings]).toEqual([]);
    expect(model?.hasCurve).toBe(/^curve/m.test(source.text));
  });

  test("yields-macro ties columns to the cells of its state", () => {
    const source = reference("yields-macro");
    expect(check(source).model?.data).toMatchObject([
      { name: "y", kind: "yields", labels: undefined },
      { name: "x", kind: "series", labels: ["activity", "policy_rate", "inflation"] },
    ]);
    const { columns, exactObservations, paramCells } = expand(source.text);
    expect(columns[4]).toEqual({ name: "x[policy_rate]", data: "x", index: 1 });
    expect(exactObservations[1]).toEqual({ name: "x[policy_rate]", value: 5000, stateCell: 4 });
    expect(paramCells).toHaveLength(1 + 6 + 36 + 21 + 3);
  });
});

describe("params", () => {
  const paramsOf = (text: string) => expand(`dim d = {a, b}\n${text}${OBSERVED}`);

  test("a masked cell is 0 and has no law", () => {
    const { params, paramCells } = paramsOf(
      "param K[d, d] ~ normal([5, 6], 1) in (0, inf) where [[1, 0], [1, 1]]",
    );
    expect(paramCells).toEqual(["K[a,a]", "K[b,a]", "K[b,b]"]);
    expect(params[0].cells).toEqual([1, 0, 2, 3]);
    const law = { kind: "scalar", family: "normal", truncation: { lower: 0, upper: Infinity } };
    expect(params[0].laws).toEqual([
      { ...law, value: 1, args: [5, 1] },
      { ...law, value: 2, args: [5, 1] },
      { ...law, value: 3, args: [6, 1] },
    ]);
  });

  test("symmetric matrices share their triangles, and laws repeat over leading dims", () => {
    const { params, paramCells } = paramsOf(
      "param Q[2, d, d] ~ inv_wishart([4, 5], eye(d))\nparam R[3, 3] ~ lkj(2)",
    );
    expect(paramCells.slice(3, 7)).toEqual(["Q[2,a,a]", "Q[2,b,a]", "Q[2,b,b]", "R[2,1]"]);
    expect(params[0].cells).toEqual([1, 2, 2, 3, 4, 5, 5, 6]);
    expect(params[0].laws).toMatchObject([{ df: 4 }, { kind: "inv_wishart", df: 5 }]);
    expect(params[1].cells).toEqual([1, 7, 8, 7, 1, 9, 8, 9, 1]);
  });

  test("each row has its own dirichlet", () => {
    expect(paramsOf("param P[d, d] ~ dirichlet(1 + 8 * eye(d))").params[0].laws).toEqual([
      { kind: "dirichlet", value: [1, 2], alpha: [9, 1] },
      { kind: "dirichlet", value: [3, 4], alpha: [1, 9] },
    ]);
  });

  test("each comes after those that its prior reads", () => {
    const { params } = paramsOf(
      "param low ~ normal(half, 1)\nlet half = top / 2\nparam top ~ normal(0, 1)",
    );
    expect(params.map(({ name }) => name)).toEqual(["top", "low"]);
  });

  test("one that nothing reads draws a warning", () => {
    const text = `param a ~ normal(0, 1)\nlet idle = a\nparam b ~ normal(0, 1)\noutput o = b`;
    expect(check({ name: "m", text: text + OBSERVED }).warnings).toMatchObject([
      { message: "nothing reads the param `a`, so its posterior is its prior" },
    ]);
  });
});

describe("series", () => {
  test("a state's order is its longest lag of a state or regime, through lets", () => {
    const { states } = expand(`
      regime s[t] ~ markov([[0.9, 0.1], [0.2, 0.8]])
      let back[t] = g[t-1]
      state f[t] ~ normal(back[t-2] + seen[t-9], 1) start normal(7, 1)
      state g[t] ~ normal([0, 1][s[t-1]], 1) start stationary
      state h[t] ~ student_t(4, f[t], 1)${OBSERVED}`);
    expect(states).toMatchObject([
      { order: 3, start: [{ value: 100, args: [7, 1] }], laws: [{ args: [197 + 991, 1] }] },
      { order: 1, start: "stationary" },
      { order: 0, start: [] },
    ]);
  });

  test.each([
    ["", [0.5, 0.5]],
    ["start stationary", "stationary"],
    ["start categorical([1, 0])", [1, 0]],
  ])("a regime's start: %s", (start, expected) => {
    const { regimes } = expand(
      `regime s[t] ~ markov([[0.9, 0.1], [0.2, 0.8]]) ${start}${OBSERVED}`,
    );
    expect(regimes[0]).toMatchObject({ labels: ["1", "2"], start: expected });
    expect(regimes[0].transition[1]).toEqual([0.2, 0.8]);
  });

  test("a part of a panel, and a let of data, can be observed", () => {
    const { observations } = expand(`
      data y[t, maturity]: yields
      let change[t] = y[t, 10Y] - y[t-1, 10Y]
      observe y[t, 2Y] ~ normal(0, 1)
      observe change[t] ~ normal(y[t, 2Y], 1)`);
    expect(observations).toMatchObject([
      { name: "y", shape: [], cellNames: ["y[24M]"], cells: [2000] },
      { name: "change", cellNames: ["change"], laws: [{ value: 1, args: [2000, 1] }] },
    ]);
  });
});

describe("what only the data can show", () => {
  test.each([
    ["observe y[t, 11Y] ~ normal(0, 1)", "`maturity` has no maturity of 11Y"],
    ["observe y[t] ~ normal([1, 2, 3, 4], 1)", "is a vector [4], which does not fit"],
    ["observe y[t, 5] ~ normal(0, 1)", "index 5 is out of range"],
    [
      "observe y[t, 2] ~ normal(0, 1)\nobserve y[t, 2Y] ~ normal(0, 1)",
      "`y[24M]` is observed twice",
    ],
    ["observe y[t] ~ normal(0, tau - 1)", "must be positive, but is -0.75"],
    ["require size(maturity) > 5\nobserve y[t] ~ normal(0, 1)", "can never hold"],
  ])("%s", (statements, message) => {
    const text = `data y[t, maturity]: yields\n${statements}`;
    expect(messagesOf(text)).toEqual([]);
    expect(() => expand(text)).toThrow(ModelError);
    expect(() => expand(text)).toThrow(message);
  });

  test("a mask and a dim may hang on the panel", () => {
    const { paramCells } = expand(`
      data y[t, maturity]: yields
      dim rest = size(maturity) - 1
      param h[rest] ~ gamma(1, 1)
      param m[maturity] ~ normal(0, 1) where [tau[i] > 1 for i in maturity]
      observe y[t] ~ normal(m, join(1, h))`);
    expect(paramCells).toEqual(["h[1]", "h[2]", "m[24M]", "m[120M]"]);
  });
});

describe("sound models that look like wrong ones", () => {
  test.each([
    "state f[t, 2] ~ normal([0, f[t, 1]], 1)",
    "param s ~ normal(0, 1)\nrequire s > 0\nstate f[t] ~ normal(0, s)",
    "param s ~ normal(0, 1) in (0, inf)\nstate f[t] ~ normal(0, s)",
    "param s ~ normal(0, 1)\nstate f[t] ~ normal(0, if s > 0 then s else 1)",
    "param Q[2, 2] ~ inv_wishart(3, eye(2))\nstate f[t, 2] ~ normal(0, sqrt(diag(Q)))",
    "param Q[2, 2] ~ inv_wishart(3, eye(2))\nstate f[t, 2] ~ mvnormal(0, dt * Q)",
    "param L[2, 2] ~ normal(0, 1)\nstate f[t, 2] ~ mvnormal(0, L * L')",
    "param v[2] ~ gamma(1, 1)\nstate f[t, 2] ~ mvnormal(0, dt * diag(v)) in (0, inf)",
    "param p ~ beta(1, 1)\nregime s[t] ~ markov([[p, 1 - p], [0, 1]])",
    "param P[2, 2, 2] ~ dirichlet(1)\nregime s[t] ~ markov(P[s[t-1]])",
    "regime s[t] ~ markov([[0.5, 0.5, 0], [0, 0.5, 0.5], [0, 0, 1]]) start stationary",
    "dim d = {slow, fast}\nparam slow ~ gamma(1, 1)\nparam v[d] ~ normal(slow, 1)\nlet a = v[slow]",
    "param beta ~ beta(1, 1)\ndim regime = 2\nconst constructor = 1\nconst __proto__ = constructor",
    `let P[t, 2, 2] = softmax([[0, [1, 2][r[t-1]]], [0, 0]])
     let R[t, 2, 2] = softmax([[0, [1, 2][s[t-1]]], [0, 0]])
     regime s[t] ~ markov(P[t])
     regime r[t] ~ markov(R[t])`,
  ])("%s", (text) => expect(messagesOf(text + OBSERVED)).toEqual([]));
});
