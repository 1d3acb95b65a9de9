import { expect, it, onTestFinished } from "vitest";
import { diagnose } from "../../src/diagnostics/diagnose";
import { Hamiltonian } from "../../src/moves/hamiltonian";
import { Engine, seeded } from "../support/engine";
import { build } from "../support/models";

/** The standard errors by which a chain misses the chance that a funnel's scale is under its median. */
function missInFunnel() {
  const text = `data z[t]: series
    param s ~ lognormal(0, 1)
    param m[4] ~ normal(0, s)
    observe z[t] ~ normal(m[1], 1e6)`;
  const { thread, params, paramNames } = new Engine(build(text, { z: [0] }));
  const coordinates = paramNames.map((_, i) => i);
  const root = coordinates.flatMap((i) => coordinates.map((j) => Number(i === j)));
  // The step is too long for the neck, where most trajectories are run again.
  const tuning = {
    target: "marginal",
    sampler: "hamiltonian",
    coordinates,
    root,
    step: 0.7,
    duration: 3,
  };
  const move = thread.moveFor(tuning, seeded("funnel"));
  params.fill(1);
  const isNarrow = new Float64Array(300_000).map(
    () => (move.step(), params[paramNames.indexOf("s")] < 1),
  );
  const { mean, mcse } = diagnose([isNarrow]);
  return Math.abs(mean - 0.5) / mcse;
}

it("keeps a funnel's law when poor trajectories are run again", () => {
  expect(missInFunnel()).toBeLessThan(4);
});

it("misses it without the trajectory back from a second try's end", () => {
  const { isPoorBackwards } = Hamiltonian.prototype;
  onTestFinished(() => void (Hamiltonian.prototype.isPoorBackwards = isPoorBackwards));
  Hamiltonian.prototype.isPoorBackwards = () => true;
  expect(missInFunnel()).toBeGreaterThan(4);
});
