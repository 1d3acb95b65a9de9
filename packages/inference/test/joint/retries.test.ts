import { expect, it, onTestFinished } from "vitest";
import { Hamiltonian } from "../../src/moves/hamiltonian";
import { blockOfAll } from "../../src/plan/plan";
import { Engine } from "../support/engine";
import { jointTest, LEAST_MOVED, MOST_Z } from "../support/joint";
import { build, series } from "../support/models";

/** A funnel, with a step that is too long for its neck. */
function testFunnel() {
  const text = `data z[t]: series
    param s ~ lognormal(0, 1.5)
    param m[3] ~ normal(0, s)
    observe z[t] ~ normal(m[1], 30)`;
  const engine = new Engine(build(text, { z: series(2) }));
  const blocks = [blockOfAll(engine.plan.coordinates, "marginal")];
  const movesOf = ({ thread }, [tuning], random) => {
    const root = tuning.root.map((x) => Number(x !== 0));
    const move = thread.moveFor({ ...tuning, root, step: 0.9, duration: 3 }, random);
    return { trajectory: () => move.step() };
  };
  return jointTest(engine, { blocks, movesOf, only: "trajectory", sweeps: 60 });
}

it("keeps the joint law when poor trajectories are run again", () => {
  const { name, z, moved } = testFunnel();
  expect(z, name).toBeLessThan(MOST_Z);
  expect(moved).toBeGreaterThan(LEAST_MOVED);
});

it("fails without the trajectory back from a second try's end", () => {
  const { isPoorBackwards } = Hamiltonian.prototype;
  onTestFinished(() => void (Hamiltonian.prototype.isPoorBackwards = isPoorBackwards));
  Hamiltonian.prototype.isPoorBackwards = () => true;
  expect(testFunnel().z).toBeGreaterThan(MOST_Z);
});
