import { describe, expect, it } from "vitest";
import { explain } from "../../src/index";
import { expectConditionals } from "../support/conditionals";
import { Gibbs } from "../../src/moves/gibbs";
import { Engine, range, seeded } from "../support/engine";
import { jointTest, LEAST_MOVED, MOST_Z } from "../support/joint";
import { build } from "../support/models";
import { LIBRARY_MODELS, RULES } from "./cases";

const blocksOf = ({ plan }, sampler) =>
  sampler && [{ target: "marginal", sampler, coordinates: range(plan.coordinates.list.length) }];

describe.each([...RULES, ...LIBRARY_MODELS])("$name", (entry) => {
  it("keeps the joint law of params, states and data", () => {
    const compiled = build(entry.text, entry.data, entry.set);
    const samplers = explain(compiled).map(({ sampler }) => sampler.split(",")[0]);
    if (entry.samplers) expect(samplers.toSorted()).toEqual(entry.samplers.toSorted());
    const engine = new Engine(compiled);
    expectConditionals(engine, seeded(entry.name));

    const { name, z, moved } = jointTest(engine, {
      ...entry,
      blocks: blocksOf(compiled, entry.collapse),
    });
    expect(z, name).toBeLessThan(MOST_Z);
    expect(moved).toBeGreaterThan(LEAST_MOVED);
  });
});

/** Runs `then` after each call of a kernel. */
const after = (kernel, then) => (compiled) => {
  const engine = new Engine(compiled);
  const original = engine.kernels[kernel];
  engine.kernels[kernel] = () => (original(), then(engine.arrays));
  // A target keeps the kernels that it was made with.
  engine.thread.targets.clear();
  return engine;
};

/** Keeps the constraints in each correction, and drops its densities. */
function withoutLeftovers(compiled) {
  const engine = new Engine(compiled);
  const { leftovers } = engine.arrays;
  compiled.program.batches.forEach((_, batch) => {
    const original = engine.kernels[`leftovers${batch}`];
    engine.kernels[`leftovers${batch}`] = () => {
      original();
      leftovers.forEach((value, i) => Number.isFinite(value) && (leftovers[i] = 0));
    };
  });
  // The blocks keep the kernels that they were made with.
  engine.thread.gibbs = new Gibbs(engine.thread.machine, compiled.program);
  return engine;
}

it.each([
  [
    "a random walk's Jacobian",
    "random walk",
    after("constrain", ({ jacobian }) => jacobian.fill(0)),
  ],
  [
    "a trajectory's Jacobian",
    "LKJ and Dirichlet",
    after("constrain", ({ jacobian }) => jacobian.fill(0)),
  ],
  ["the density of a stationary start", "proposals under a stationary start", withoutLeftovers],
  [
    "a stationary start beside slices",
    "slices, where truncations leave little of the normal",
    withoutLeftovers,
  ],
  ["the mass of a truncation", "proposals under truncations that read params", withoutLeftovers],
  [
    "a wall",
    "Hamiltonian, with a wall and dependent bounds",
    after("marginalGradient", ({ results }) => (results[2] = 1)),
  ],
])("fails when %s is dropped from the ratio", (_, name, sabotage) => {
  const entry = RULES.find((rule) => rule.name === name);
  const compiled = build(entry.text, entry.data);
  expect(jointTest(sabotage(compiled), entry).z).toBeGreaterThan(MOST_Z);
});
