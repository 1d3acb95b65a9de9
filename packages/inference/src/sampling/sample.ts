import type { Compiled } from "../compile";
import { climbable } from "../plan/plan";
import { gatherPosterior, type Posterior } from "../results/posterior";
import type { Verdict } from "./convergence";
import { explore } from "./explore";
import { firstRound, makeStore, sampleInRounds } from "./rounds";
import type { Run } from "./run";
import { searchModes } from "./search";
import type { Host, Settings } from "./settings";
import { startAtModes, USUAL_WARMUP, warmUp } from "./warm-up";

/** A run that still mixes badly after this many times its last warm-up gets a longer one. */
const PATIENCE = 6;
const LONGER = 3;
const MOST_WARMUPS = 3;
/** In effective draws. Without a search, chains mix slowly however they are tuned, so only those that are stuck start again. */
const POORLY_MIXED = { searched: 200, unsearched: 30 };
/** Starting again drops the draws, so it needs most of the time limit to be left. */
const TIME_SHARE_FOR_RETUNING = 1 / 3;

/** Starts, tunes and runs the chains until they converge, and summarises their draws. */
export async function samplePosterior(
  compiled: Compiled,
  settings: Settings,
  host: Host,
): Promise<Posterior> {
  const [startTime, began] = [Date.now(), host.cpuSeconds()];
  const timeShare = (): number => (Date.now() - startTime) / (1000 * settings.maxTime);
  const isOutOfTime = (): boolean => timeShare() > 1;
  const run: Run = {
    compiled,
    settings,
    host,
    chains: [],
    modes: [],
    isolated: [],
    faults: [],
    frozen: { keys: [] },
    restarts: 0,
    warmup: 0,
    notes: [],
    isOutOfTime,
  };
  const canClimb = climbable(compiled.plan) !== undefined;
  await (canClimb ? searchModes(run) : explore(run));

  for (let attempt = 1, sweeps = settings.warmup ?? USUAL_WARMUP; ; attempt++, sweeps *= LONGER) {
    if (canClimb) await startAtModes(run);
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
