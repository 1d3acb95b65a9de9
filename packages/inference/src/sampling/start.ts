import { range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { clearestKey, relabel } from "../paths/relabel";
import { climbable } from "../plan/plan";
import { Random } from "../random/random";
import { explore } from "./explore";
import { runJobs } from "./jobs";
import { startNaively } from "./naive-start";
import type { Run } from "./run";
import { searchModes } from "./search";
import { startAtModes } from "./warm-up";

const TRIAL_SWEEPS = 800;
/** Short chains whose R-hat is under this in every param have met. */
const MET = 1.3;

/**
 * Where the planned sweep needs no transport, it is much cheaper than one that jumps, and crosses many
 * of the ridges at which a climb stops. If chains from all the modes meet under it, those chains go on.
 */
async function startWithoutJumps(run: Run): Promise<boolean> {
  const { compiled, settings, host, modes } = run;
  const { blocks, isLinear, symmetries } = compiled.plan;
  if (isLinear || blocks[0].target === "transport") return false;
  if (modes.length === 1 || run.isOutOfTime()) return false;
  const starts = modes.map((mode, i) => {
    return { mode, blocks, random: Random.fromSeed(settings.seed, `trial ${i}`).save() };
  });
  const begun = await runJobs(host.runner, "begin", starts);
  const trials = await runJobs(
    host.runner,
    "adapt",
    begun.map(({ chain }) => ({ chain, sweeps: TRIAL_SWEEPS, stage: "finish" as const })),
  );
  const keys = symmetries.map((symmetry) => clearestKey(symmetry, trials[0].draws));
  const regimes = new Float64Array(0);
  const late = trials.map(({ draws }) =>
    draws
      .slice(TRIAL_SWEEPS / 4)
      .map((params) => relabel(symmetries, keys, { params, regimes }, 1).params),
  );
  const rhatOf = (cell: number): number =>
    diagnose(late.map((draws) => Float64Array.from(draws, (draw) => draw[cell]))).rhat;
  if (range(late[0][0].length).some((cell) => rhatOf(cell) > MET)) return false;

  run.chains = range(settings.chains).map((i) => ({
    ...begun[i % begun.length].chain,
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  // What the search doubted was its list of modes, which is now not used.
  Object.assign(run, { modes: [], faults: [], crossesByChance: true });
  return true;
}

/** Gives a run its chains: at the modes, or from pilots where there are none to be climbed to. */
export async function startAfresh(run: Run): Promise<void> {
  if (climbable(run.compiled.plan)) await searchModes(run);
  if (run.modes.length === 0) {
    run.crossesByChance = true;
    await explore(run);
  } else if (!(await startWithoutJumps(run))) {
    await (run.compiled.plan.isNaive ? startNaively(run) : startAtModes(run));
  }
}
