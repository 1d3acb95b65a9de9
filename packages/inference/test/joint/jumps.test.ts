import { expect, it, onTestFinished } from "vitest";
import { Whitening } from "../../src/numerics/whitening";
import { blockOfAll, climbable } from "../../src/plan/plan";
import { Engine, range, seeded } from "../support/engine";
import { jointTest, LEAST_MOVED, MOST_Z } from "../support/joint";
import { build, series } from "../support/models";
import { jumpMoves } from "../support/moves";

const HEAD = "data z[t]: series\nparam a ~ normal(0.5, 0.3)\n";
const MODELS = {
  "a linear model": `${HEAD}param r ~ lognormal(0, 0.5)
    state f[t] ~ normal(a * f[t-1], 1) start normal(0, 1)
    observe z[t] ~ normal(f[t], r)`,
  "a square-root state under a regime": `${HEAD}dim k = 2
    param m[k] ~ normal([0, 1], 0.5)
    regime s[t] ~ markov([[0.8, 0.2], [0.3, 0.7]])
    state f[t] ~ normal(0.5 + a * f[t-1], 0.6 * sqrt(f[t-1])) in (0, inf) start normal(1, 1) in (0, inf)
    observe z[t] ~ normal(f[t] + m[s[t]], 0.7)`,
};

const SWAPPING = `${HEAD}dim k = 3
  param b[k] ~ normal(1, 0.7)
  regime s[t] ~ markov(0.1 + 0.7 * eye(k))
  state f[t] ~ normal(a * f[t-1], 1) start normal(0, 1)
  observe z[t] ~ normal(b[s[t]] * f[t], 0.7)`;

function testJumps(text, options) {
  const engine = new Engine(build(text, { z: series(5) }));
  const blocks = [blockOfAll(engine.plan.coordinates, climbable(engine.plan))];
  let jumper;
  const movesOf = (_, tunings, random) => {
    const moves = jumpMoves(engine, tunings, random, { centre: 1, ...options });
    jumper = moves.jumper;
    return moves;
  };
  const result = jointTest(engine, { blocks, movesOf, only: "jumps", sweeps: 12 });
  return { ...result, visits: jumper.visits };
}

it.each(Object.keys(MODELS))("jumps keep the joint law of %s", (name) => {
  const { name: worst, z, moved, visits } = testJumps(MODELS[name]);
  expect(z, worst).toBeLessThan(MOST_Z);
  expect(moved).toBeGreaterThan(LEAST_MOVED);
  expect(Math.min(...visits)).toBeGreaterThan(100);
});

it("jumps with no trajectory keep the joint law of three labels that can swap", () => {
  const { name: worst, z, moved, visits } = testJumps(SWAPPING, { isTuned: false, chance: 0.7 });
  expect(z, worst).toBeLessThan(MOST_Z);
  expect(moved).toBeGreaterThan(LEAST_MOVED);
  expect(Math.min(...visits)).toBeGreaterThan(100);
});

it("gives a chain its own labels back where it does not jump", () => {
  const [engine, random] = [new Engine(build(SWAPPING, { z: series(5) })), seeded("labels")];
  const tuning = { root: range(16).map((i) => Number(i % 5 === 0)) };
  const { jumps } = jumpMoves(engine, [tuning], random, { isTuned: false, chance: 0 });
  range(30).forEach(() => {
    engine.drawAll(random);
    const before = [engine.params.slice(), engine.arrays.regimes.slice()];
    jumps();
    expect([engine.params, engine.arrays.regimes]).toEqual(before);
  });
});

it("fails where a jump shrinks the point with no Jacobian", () => {
  const { restore } = Whitening.prototype;
  onTestFinished(() => void (Whitening.prototype.restore = restore));
  Whitening.prototype.restore = function (offset, point) {
    restore.call(this, offset, point);
    point[0] *= 0.7;
  };
  expect(testJumps(MODELS["a linear model"]).z).toBeGreaterThan(MOST_Z);
});
