import { describe, expect, it } from "vitest";
import { relabel } from "../../src/paths/relabel";
import { Engine, fit, range, seeded } from "../support/engine";
import { allPaths, weightedMean } from "../support/enumerate";
import { expectClose, expectPosteriorMean, logNormal } from "../support/expectations";
import { build, libraryModel, panel } from "../support/models";
import { labelShare } from "../support/paths";

const data = { z: [-1.2, -0.7, 1.9, 0.4, 2.2], w: [0, 1, -1.5, 0.5, 8] };
const PARTS = {
  head: "data z[t]: series\ndata w[t]: series",
  dim: "dim k = 2",
  P: "param P[k, k] ~ dirichlet(1 + 2 * eye(k))",
  m: "param m[k] ~ normal(0, 2)",
  s: "regime s[t] ~ markov(P)",
  observe: "observe z[t] ~ normal(m[s[t]], 1)",
};
const textOf = (changes) => Object.values({ ...PARTS, ...changes }).join("\n");
const observing = (mean, more) => ({ observe: `observe z[t] ~ normal(${mean}, 1)`, more });
const THREE = { dim: "dim k = 3" };
const STATE = "state f[t] ~ normal(0.9 * f[t-1], 2) start normal(0, 5)";

describe("labels can swap", () => {
  it.each([
    ["with two labels", {}, false],
    ["with three", THREE, false],
    ["under an ordering", { more: "require m[2] < m[1]" }, true],
    ["under an ordering of three", { ...THREE, more: "require increasing(m)" }, true],
    ["under an ordering of the transitions", { more: "require P[1, 1] < P[2, 2]" }, true],
    ["under a `require` of every label", { more: "require m > -1" }, false],
    ["from a stationary start", { ...THREE, s: `${PARTS.s} start stationary` }, false],
    ["at a lag", { ...THREE, ...observing("m[s[t]] - m[s[t-1]] / 2 + f[t]", STATE) }, false],
    ["in two chains", observing("m[s[t]] + m[r[t]] / 2", "regime r[t] ~ markov(P)"), false],
  ])("%s, and relabelling keeps the density", (name, changes, required) => {
    const engine = new Engine(build(textOf(changes), data));
    const { symmetries } = engine.program;
    expect(symmetries.map((symmetry) => symmetry.required)).toEqual([required]);
    const [key] = symmetries[0].keys;
    const random = seeded(name);
    range(12).forEach(() => {
      const before = engine.drawAll(random).interpretJoint();
      const chains = engine.graph.regimeRows.length;
      const { params, regimes } = relabel(symmetries, [key], engine.arrays, chains);
      engine.params.set(params);
      engine.arrays.regimes.set(regimes);
      expectClose(engine.interpretJoint(), before);
      const values = key.map((cell) => params[cell]);
      expect(values).toEqual(values.toSorted((a, b) => a - b));
    });
  });

  it.each(["mdns-m", "mdns-p", "mdns-lambda", "dns-switching-volatility", "dns-tvtp"])(
    "in %s with three regimes",
    (name) => {
      const given = { y: panel(4, 3), x: panel(4, 3) };
      const { plan } = build(libraryModel(name), given, { regimes: "3" });
      expect(plan.symmetries.map(({ required }) => required)).toEqual([true]);
    },
  );
});

it.each([
  ["a prior's mean", { m: "param m[k] ~ normal([0, 0.01], 2)" }],
  ["the prior of the last label", { ...THREE, m: "param m[k] ~ normal(0, [2, 2, 3])" }],
  ["a prior on transitions", { P: "param P[k, k] ~ dirichlet([[3, 1], [1, 4]])" }],
  ["a truncation", { m: "param m[k] ~ normal(0, 2) in ([-30, -40], inf)" }],
  ["a bound on one label", { more: "require m[1] < 30" }],
  ["an ordering with a gap", { more: "require m[1] + 1 < m[2]" }],
  ["an ordering of two labels in three", { ...THREE, more: "require m[1] < m[2]" }],
  ["two orderings", { more: "require m[1] < m[2]\nrequire P[1, 1] < P[2, 2]" }],
  ["a start", { s: `${PARTS.s} start categorical([0.4, 0.6])` }],
  [
    "a state's start",
    observing("m[s[t]] + f[t]", STATE.replace("normal(0, 5)", "normal(m[1], 5)")),
  ],
  ["a named label", observing("m[s[t]] + (if s[t] == 1 then w[t] else 0)")],
  ["the dates before a break", observing('if t >= date("2000-03") then m[s[t]] else m[1]')],
  ["the dates after a break", observing('if t >= date("2000-03") then m[1] else m[s[t]]')],
  ["a condition on data", observing("if w[t] < 5 then m[s[t]] else m[1]")],
  ["a threshold that data set", observing("m[s[t]] + max(m[1] + w[t] - 9, 0)")],
  ["a threshold on a state", observing("if f[t] > 3 then m[1] else m[s[t]]", STATE)],
  ["a state's negative side", observing("m[s[t]] + m[1] * min(f[t], 0)", STATE)],
  ["a threshold in a param's tail", observing("m[s[t]] + max(m[1] - 7, 0)")],
])("labels cannot swap under %s", (_, changes) => {
  expect(build(textOf(changes), data).plan.symmetries).toEqual([]);
});

describe("a symmetric model's draws are those of the ordered posterior", () => {
  const P = [
    [0.8, 0.2],
    [0.2, 0.8],
  ];
  const known = { P: `let P[k, k] = ${JSON.stringify(P)}` };
  const paths = allPaths([{ labels: 2, from: 0 }], data.z.length).flat();
  const grid = range(80).map((i) => -7.9 + 0.2 * i);
  const ordered = grid.flatMap((low) => grid.filter((x) => x >= low).map((high) => [low, high]));
  const points = ordered.flatMap((m) => paths.map((s) => ({ m, s })));
  const logWeights = points.map(({ m, s }) =>
    data.z.reduce(
      (sum, z, t) => sum + logNormal(z, m[s(t)], 1) + (t > 0 ? Math.log(P[s(t - 1)][s(t)]) : 0),
      logNormal(m[0], 0, 2) + logNormal(m[1], 0, 2) - (m[0] === m[1] ? Math.log(2) : 0),
    ),
  );
  const meanOf = (value) => weightedMean(logWeights, (i) => value(points[i]));

  it.each([
    ["with no ordering", "", [0, 1]],
    ["with an ordering", "require m[1] < m[2]", [0, 1]],
    ["with the opposite ordering", "require m[1] > m[2]", [1, 0]],
  ])("%s", async (_, more, ranks) => {
    const posterior = await fit(build(textOf({ ...known, more }), data), {
      chains: 2,
      draws: 3000,
    });
    const { parameters, notes } = posterior.summary;
    ranks.forEach((rank, k) =>
      expectPosteriorMean(
        parameters[`m[${k + 1}]`],
        meanOf(({ m }) => m[rank]),
      ),
    );
    data.z.forEach((_, t) =>
      expectPosteriorMean(
        labelShare(posterior, "s", t, 1),
        meanOf(({ s }) => Number(s(t) === ranks[0])),
      ),
    );
    expect(notes.some((note) => note.includes("m[1] < m[2]"))).toBe(more === "");
  });
});
