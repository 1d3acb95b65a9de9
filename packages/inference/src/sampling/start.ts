import { range } from "../collections";
import { diagnose } from "../diagnostics/diagnose";
import { widestSeparation } from "../diagnostics/separation";
import { clearestKey, relabel } from "../paths/relabel";
import { climbable } from "../plan/plan";
import { Random } from "../random/random";
import { explore } from "./explore";
import { type Chain, runJobs } from "./jobs";
import { startNaively } from "./naive-start";
import type { Run } from "./run";
import { searchModes } from "./search";
import { startAtModes } from "./warm-up";

/** The lengths at which trial chains are compared. */
const TRIAL_SWEEPS = [200, 400, 800];
/** Short chains whose R-hat is under this in every param, and every combination of them, have met. */
const MET = 1.3;

/** `draws` has each chain's params at each sweep. */
function haveMet({ compiled }: Run, draws: Float64Array[][]): boolean {
  const { symmetries } = compiled.plan;
  const keys = symmetries.map((symmetry) => clearestKey(symmetry, draws[0]));
  const regimes = new Float64Array(0);
  const late = draws.map((chain) =>
    chain
      .slice(chain.length / 4)
      .map((params) => relabel(symmetries, keys, { params, regimes }, 1).params),
  );
  const rhatOf = (cell: number): number =>
    diagnose(late.map((chain) => Float64Array.from(chain, (draw) => draw[cell]))).rhat;
  const differ = range(late[0][0].length).some((cell) => rhatOf(cell) > MET);
  return !differ && (widestSeparation(late)?.rhat ?? 1) <= MET;
}

/** The sweeps within which some chains meet, if they do. */
async function timeToMeet(run: Run, chains: Chain[]): Promise<number | undefined> {
  let draws: Float64Array[][] = chains.map(() => []);
  for (const total of TRIAL_SWEEPS) {
    const sweeps = total - draws[0].length;
    const jobs = chains.map((chain) => ({ chain, sweeps, stage: "finish" as const }));
    const results = await runJobs(run.host.runner, "adapt", jobs);
    chains = results.map(({ chain }) => chain);
    draws = draws.map((earlier, i) => [...earlier, ...results[i].draws]);
    if (haveMet(run, draws)) return total;
  }
  return undefined;
}

/**
 * Where the planned sweep needs no transport, it is much cheaper than one that jumps, and crosses many
 * of the ridges at which a climb stops. If chains from all the modes meet under it, those chains go on.
 */
async function startWithoutJumps(run: Run): Promise<boolean> {
  const { compiled, settings, host, modes } = run;
  const { blocks, isLinear } = compiled.plan;
  if (isLinear || blocks[0].target === "transport") return false;
  if (modes.length === 1 || run.isOutOfTime()) return false;
  const starts = modes.map((mode, i) => {
    return { mode, blocks, random: Random.fromSeed(settings.seed, `trial ${i}`).save() };
  });
  const begun = await runJobs(host.runner, "begin", starts);
  const metWithin = await timeToMeet(
    run,
    begun.map(({ chain }) => chain),
  );
  if (!metWithin) return false;

  run.chains = range(settings.chains).map((i) => ({
    ...begun[i % begun.length].chain,
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  // What the search doubted was its list of modes, which is now not used.
  Object.assign(run, { modes: [], faults: [], crossesByChance: true, metWithin });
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
