import { describe, expect, test } from "vitest";
import { flattenModel, loadModel, ModelError } from "../../src";
import { expand, messagesOf, reference } from "../models";

const FILES: Record<string, string> = {
  dns: reference("dns").text,
  base: `# The base.
model "Base"

data z[t]: series # one column

# The mean
param m ~ normal(0, 1)
# The noise
param sd ~ gamma(1, 1)
require sd < 5
require m > 0

observe z[t] ~ normal(m, sd)
# The end of the base
`,
  middle: 'extends "base"\nrequire m < 9',
  growth: 'extends "base"\nlet g[t] = z[t] - z[t-1]\nobserve g[t] ~ normal(m, sd)',
  ping: 'extends "pong"',
  pong: 'extends "ping"',
};
const resolve = (name: string) => (name in FILES ? { name, text: FILES[name] } : undefined);

const CHILD = `# Known noise.
model "Child"
extends "middle"
drop sd # no longer needed

# A wider prior
param m ~ normal(0, 10)
observe z[t] ~ normal(m, 2) # fixed
`;

describe("extends", () => {
  test("replaces, drops and adds", () => {
    const { params, requirements, observations } = expand(CHILD, { resolve });
    expect(params).toMatchObject([{ name: "m", laws: [{ args: [0, 10] }] }]);
    expect(requirements).toHaveLength(2);
    expect(observations).toMatchObject([{ laws: [{ args: [1, 2] }] }]);
  });

  test.each([
    ["growth", "", ["g"]],
    ["growth", "observe z[t] ~ normal(m, sd)", ["z"]],
    ["growth", "let k[t] = 100 * g[t]\nobserve k[t] ~ normal(m, sd)", ["k"]],
    [
      "base",
      "data w[t]: series\nlet k[t] = w[t] - z[t-1]\nobserve k[t] ~ normal(m, 1)",
      ["z", "k"],
    ],
  ])("an observe replaces that of the same data, through lets: %s, %s", (parent, text, names) => {
    const { observations } = expand(`extends "${parent}"\n${text}`, { resolve });
    expect(observations.map(({ name }) => name)).toEqual(names);
  });

  test("a let of several data, or of a part, replaces nothing", () => {
    const observed = "observe k[t] ~ normal(0, 1)";
    const several = `extends "base"\ndata w[t]: series\nlet k[t] = w[t] - z[t]\n${observed}`;
    expect(expand(several, { resolve }).observations).toHaveLength(2);
    const part = `extends "dns"\nlet k[t] = y[t, 10Y] - y[t, 3M]\n${observed}`;
    expect(messagesOf(part, { resolve })).toEqual([expect.stringContaining("count twice")]);
  });

  test("keeps the nearest title, and lists the files", () => {
    const child = loadModel({ name: "child", text: CHILD }, { resolve });
    expect(child).toMatchObject({ title: "Child", description: "Known noise." });
    expect(child.sources.map(({ name }) => name)).toEqual(["child", "middle", "base"]);
    expect(loadModel(resolve("middle")!, { resolve }).title).toBe("Base");
  });

  test.each([
    ['extends "ping"', "a model cannot extend itself: ping → pong → ping"],
    ['extends "base"\nextends "dns"', "a model can extend only one other"],
    ['extends "base"\ndrop nothing', "there is no inherited `nothing` to drop"],
    ['extends "base"\ndrop sd', "`sd` is not defined"],
    ['extends "base"\nconst m = 1\nconst m = 2', "`m` is defined twice"],
  ])("%s", (text, message) => expect(messagesOf(text, { resolve })).toEqual([message]));

  test.each([1, 2, 3])("builds a model with %i regimes", (regimes) => {
    const text = `
      extends "dns"
      const regimes = 2
      dim phase = regimes
      dim further = regimes - 1
      param fall[further, factor] ~ half_normal(0.5)
      param P[phase, phase] ~ dirichlet(ones(phase))
      regime s[t] ~ markov(P)
      output intercept[phase, factor] =
        [c - sum([if j < k then fall[j] else zeros(factor) for j in further]) for k in phase]
      state f[t, factor] ~ mvnormal(intercept[s[t]] + A * f[t-1], Q)
        start normal([6, -2, 0], 5)`;
    const { outputs } = expand(text, { resolve, set: { regimes: String(regimes) } });
    // c is unknowns 2 to 4, and fall starts at 23.
    expect(outputs[0].cells).toEqual([2, 3, 4, -21, -21, -21, -47, -48, -49].slice(0, 3 * regimes));
  });
});

describe("flattenModel", () => {
  test("keeps the comments of what it keeps, and the meaning", () => {
    const flat = flattenModel({ name: "child", text: CHILD }, { resolve });
    expect(flat).toMatchInlineSnapshot(`
      "# Known noise.
      model "Child"

      data z[t]: series # one column

      # A wider prior
      param m ~ normal(0, 10)
      require m > 0
      observe z[t] ~ normal(m, 2) # fixed

      require m < 9

      # no longer needed

      # The end of the base
      "
    `);
    expect(expand(flat)).toEqual(expand(CHILD, { resolve }));
  });

  test("leaves a model that extends nothing as it is", () => {
    expect(flattenModel(reference("dns"))).toBe(reference("dns").text);
  });

  test("refuses what it cannot resolve", () => {
    expect(() => flattenModel({ name: "child", text: CHILD })).toThrow(ModelError);
  });
});
