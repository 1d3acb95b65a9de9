import { expect, it } from "vitest";
import { weighChains } from "../../src/evidence/chain-masses";
import { DEFAULT_SETTINGS, inProcessRunner, inProcessWeighRunner } from "../../src/index";
import { restartLaggards, restartSlight } from "../../src/sampling/restarts";
import { advance, makeStore } from "../../src/sampling/rounds";
import { newRun } from "../../src/sampling/run";
import { fit, range } from "../support/engine";
import { build, twoSigns } from "../support/models";

it("keeps a low-scoring chain whose regimes are in doubt", () => {
  const windowOf = (score, share) => ({
    scores: range(30).map((i) => score + (i % 2)),
    chain: { paths: { guide: { shares: range(60).flatMap(() => [share, 1 - share]) } } },
  });
  expect(restartLaggards([windowOf(0, 1), windowOf(-25, 0.7)]).restarts).toBe(0);
  expect(restartLaggards([windowOf(0, 1), windowOf(-25, 1)]).restarts).toBe(1);
});

it("measures the mass of each chain's mode, and restarts a slight one", async () => {
  const text = twoSigns(3);
  const compiled = build(text, { z: range(30).map((t) => 4 + 0.3 * Math.sin(7 * t)) });
  const [chain] = (await fit(compiled, { draws: 50 })).checkpoint.chains;
  const host = { runner: inProcessRunner(compiled.program), cpuSeconds: () => 0 };
  const run = newRun(compiled, { ...DEFAULT_SETTINGS, chains: 2 }, host, () => false);
  run.chains = [-2, 2].map((m) => ({ ...chain, params: [m] }));
  const store = makeStore(run);
  await advance(run, store, 600, () => {});

  const masses = await weighChains(run, store, inProcessWeighRunner);
  // The likelihood is the same at 2 and -2, and the prior's log odds are 12.
  expect(masses[1].log - masses[0].log).toBeCloseTo(12, 0);
  expect(restartSlight(run.chains, masses).chains[0].params[0]).toBeGreaterThan(0);
  expect(restartSlight(run.chains, masses.with(0, { ...masses[0], mayBeLow: true })).restarts).toBe(
    0,
  );
});
