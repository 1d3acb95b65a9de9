import { describe, expect, it, onTestFinished } from "vitest";
import { explain } from "../../src/index";
import { Lattice } from "../../src/paths/candidates";
import { guideSetter } from "../../src/paths/guide";
import { HANDLERS } from "../../src/sampling/worker";
import { expectConditionals } from "../support/conditionals";
import { Engine, range, seeded } from "../support/engine";
import { expectClose, expectGradient } from "../support/expectations";
import { jointTest, LEAST_MOVED, MOST_Z } from "../support/joint";
import { build } from "../support/models";
import { frozenMoves, roughPathTuning } from "../support/moves";
import { LATENT, ORDERED } from "./latent-cases";

function expectJointLaw(engine, options) {
  const { name, z, moved } = jointTest(engine, options);
  expect(z, name).toBeLessThan(MOST_Z);
  expect(moved).toBeGreaterThan(LEAST_MOVED);
}

const entryOf = (name) => LATENT.find((entry) => entry.name === name);
const engineOf = (name) => new Engine(build(entryOf(name).text, entryOf(name).data));

const tuningsOf = ({ plan }) =>
  plan.blocks.map((block) => {
    const root = block.coordinates.flatMap((i) => block.coordinates.map((j) => Number(i === j)));
    return { ...block, root, step: 0.1, duration: 0.5 };
  });

describe.each(LATENT)("$name", (entry) => {
  let compiled;
  const newEngine = () => new Engine((compiled ??= build(entry.text, entry.data)));

  it("has the densities, conditionals and gradients of its graph", () => {
    const [engine, random] = [newEngine(), seeded(entry.name)];
    const samplers = explain(compiled).map(({ sampler }) => sampler.split(",")[0]);
    expect(samplers).toEqual(expect.arrayContaining(entry.samplers));
    guideSetter(
      engine.thread.machine,
      engine.program,
      roughPathTuning(engine, entry.centre).guide,
    )();
    range(3).forEach(() => {
      expectConditionals(engine, random);
      const { logLikelihood, logPrior } = engine.drawAll(random).density("joint");
      expectClose(logLikelihood + logPrior, engine.interpretJoint());
      expectGradient(engine, "joint");
      if (engine.plan.standIn) expectTransport(engine);
      expectGradient(engine, "marginal");
    });
  });

  it("keeps the joint law", () => expectJointLaw(newEngine(), entry));

  for (const only of entry.alone ?? []) {
    it(`keeps it under the ${only} move alone`, () =>
      expectJointLaw(newEngine(), { ...entry, only, sweeps: 15 }));
  }
});

it.each(["stochastic volatility", "a decay beside linear states"])(
  "leaves nothing stale after a sweep of %s",
  (name) => {
    const [engine, random] = [engineOf(name), seeded(name)];
    const { sweep } = frozenMoves(engine, tuningsOf(engine), random);
    range(20).forEach(() => {
      engine.drawAll(random);
      sweep();
      const given = engine.arrays.given.slice();
      engine.kernels.refresh();
      expect(given).toEqual(engine.arrays.given);
    });
  },
);

it("keeps the ordered law when a job relabels the draws of a lifted ordering", () => {
  const { text, data } = ORDERED;
  const engine = new Engine(build(text, data));
  const [{ keys, required }] = engine.program.symmetries;
  expect(required).toBe(true);
  const means = range(3, 1).map((k) => engine.paramNames.indexOf(`m[${k}]`));
  const drawUnordered = engine.priorDraw.bind(engine);
  engine.priorDraw = (random) => {
    for (;;) {
      const params = drawUnordered(random);
      if (params[means[0]] < params[means[1]] && params[means[1]] < params[means[2]]) return params;
    }
  };
  const movesOf = ({ thread, params, arrays }, tunings, random) => ({
    sweep() {
      const chain = thread.save(seeded(random.uniform()), tunings, roughPathTuning(engine));
      const job = { chain, frozen: { keys }, done: 0, sweeps: 3, thin: 3, pathThin: 3 };
      const { draws, paths } = HANDLERS.sample(thread, job);
      params.set(draws);
      arrays.regimes.set(paths[0].regimes);
    },
  });
  expectJointLaw(engine, { movesOf });
});

/** Standardising the states and transporting them back must leave them where they were. */
function expectTransport(engine) {
  const [target, before] = [engine.thread.target("transport"), engine.interpretJoint()];
  target.locate();
  target.logDensity();
  engine.arrays.states.set(engine.arrays.standIn);
  engine.kernels.place();
  expectClose(engine.interpretJoint(), before, 1e-8, "the density after a round trip");
  expectGradient(engine, "transport");
}

describe("the test fails without the Jacobian", () => {
  const expectFailure = (engine, only) =>
    expect(jointTest(engine, { only, sweeps: 15 }).z).toBeGreaterThan(MOST_Z);

  it("of the followers", () => {
    const engine = engineOf("a decay with no past");
    const { kernels, arrays, graph } = engine;
    const [g, f] = ["g", "f"].map((name) => graph.latent.find((cell) => cell.name === name).column);
    const { dates } = graph.factors.find(({ role }) => role === "observation");
    const local = kernels.local0;
    kernels.local0 = () => {
      local();
      for (const t of range(engine.program.rows).filter(dates.has)) {
        const precision =
          (Math.exp(arrays.states[2 * t + g]) / 0.3) ** 2 + arrays.wideScale[f] ** -2;
        arrays.localDensity[t] += Math.log(precision) / 2;
      }
    };
    expectFailure(engine, "near");
  });

  it("of the lattice", () => {
    // A spy would keep millions of calls.
    const { place } = Lattice.prototype;
    onTestFinished(() => void (Lattice.prototype.place = place));
    Lattice.prototype.place = function (...given) {
      return Number.isFinite(place.apply(this, given)) ? 0 : -Infinity;
    };
    expectFailure(engineOf("a decay beside linear states"), "near");
  });
});
