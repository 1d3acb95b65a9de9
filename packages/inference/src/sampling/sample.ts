import type { Compiled } from "../compile";
import { climbable } from "../plan/plan";
import { mergeModesThatSweepsCross } from "./regions";
import { gatherPosterior, type Posterior } from "../results/posterior";
import type { Verdict } from "./convergence";
import { explore } from "./explore";
import { firstRound, makeStore, sampleInRounds } from "./rounds";
import { newRun, type Run } from "./run";
import { searchModes } from "./search";
import type { Host, Settings } from "./settings";
import { SHORT_WARMUP, startWarm } from "./warm-start";
import { startAtModes, USUAL_WARMUP, warmUp } from "./warm-up";

/** A run that still mixes badly after this many times its last warm-up gets a longer one. */
const PATIENCE = 6;
const LONGER = 3;
const MOST_WARMUPS = 3;
/** In effective draws. Without a search, chains mix slowly however they are tuned, so only those that are stuck start again. */
const POORLY_MIXED = { searched: 200, unsearched: 30 };
/** Starting again drops the draws, so it needs most of the time limit to be left. */
const TIME_SHARE_FOR_RETUNING = 1 / 3;

/** Gives a run its chains, and returns how many sweeps of warm-up they usually need. */
export async function startChains(run: Run): Promise<number> {
  if (await startWarm(run)) return SHORT_WARMUP[run.compiled.plan.isLinear ? "linear" : "paths"];
  if (climbable(run.compiled.plan)) {
    await searchModes(run);
    await mergeModesThatSweepsCross(run);
    await startAtModes(run);
  } else await explore(run);
  return USUAL_WARMUP;
}

/** Starts, tunes and runs the chains until they converge, and summarises their draws. */
export async function samplePosterior(
  compiled: Compiled,
  settings: Settings,
  host: Host,
): Promise<Posterior> {
  const [startTime, began] = [Date.now(), host.cpuSeconds()];
  const timeShare = (): number => (Date.now() - startTime) / (1000 * settings.maxTime);
  const isOutOfTime = (): boolean => timeShare() > 1;
  const run = newRun(compiled, settings, host, isOutOfTime);
  const canClimb = climbable(compiled.plan) !== undefined;
  const usualWarmup = await startChains(run);

  for (let attempt = 1, sweeps = settings.warmup ?? usualWarmup; ; attempt++, sweeps *= LONGER) {
    if (attempt > 1 && run.modes.length > 0) await startAtModes(run);
    await warmUp(run, sweeps);
    const [warm, wasCutShort] = [host.cpuSeconds(), isOutOfTime()];
    const store = makeStore(run);
    const mayRetune =
      settings.warmup === undefined && settings.draws === undefined && attempt < MOST_WARMUPS;
    const needsRetuning = ({ minEss, converged, apart }: Verdict): boolean =>
      mayRetune &&
      !converged &&
      !apart &&
      timeShare() < TIME_SHARE_FOR_RETUNING &&
      store.sweeps > PATIENCE * sweeps &&
      minEss < (canClimb ? POORLY_MIXED.searched : POORLY_MIXED.unsearched);
    const verdict = await sampleInRounds(run, store, (last) => last.apart || needsRetuning(last));
    if (needsRetuning(verdict)) {
      run.warmup += store.sweeps;
      continue;
    }

    const isTooShort =
      wasCutShort || store.sweeps < Math.min(settings.draws ?? Infinity, firstRound(compiled.plan));
    if (isOutOfTime()) {
      const early = isTooShort ? ", too soon for its draws to be trusted" : "";
      run.notes.push(`It stopped at the time limit of ${settings.maxTime} s${early}.`);
    }
    const converged = verdict.converged && !isTooShort && run.faults.length === 0;
    const timing = { warmup_cpu_s: warm - began, sampling_cpu_s: host.cpuSeconds() - warm };
    return gatherPosterior(run, store, { ...verdict, converged }, timing);
  }
}
