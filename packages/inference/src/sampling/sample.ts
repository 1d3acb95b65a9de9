import type { Compiled } from "../compile";
import { searchModes } from "../modes/search";
import { explore } from "../paths/explore";
import { gatherPosterior, type Posterior } from "../results/posterior";
import type { Verdict } from "./convergence";
import { makeStore, sampleInRounds } from "./rounds";
import type { Run } from "./run";
import type { Host, Settings } from "./settings";
import { startAtModes, USUAL_WARMUP, warmUp } from "./warm-up";

/** A run that still mixes badly after this many times its last warm-up gets a longer one. */
const PATIENCE = 6;
const LONGER = 3;
const MOST_WARMUPS = 3;
/** In effective draws. Paths mix slowly however they are tuned, so only chains that are stuck start again. */
const POORLY_MIXED = { linear: 200, withPaths: 30 };

/** Starts, tunes and runs the chains until they converge, and summarises their draws. */
export async function samplePosterior(
  compiled: Compiled,
  settings: Settings,
  host: Host,
): Promise<Posterior> {
  const deadline = Date.now() + 1000 * settings.maxTime;
  const isOutOfTime = (): boolean => Date.now() > deadline;
  const run: Run = {
    compiled,
    settings,
    host,
    chains: [],
    frozen: { keys: [] },
    restarts: 0,
    warmup: 0,
    notes: [],
    isOutOfTime,
  };
  const began = host.cpuSeconds();
  const { isLinear } = compiled.plan;
  const modes = isLinear ? await searchModes(run) : [];
  if (!isLinear) await explore(run);

  for (let attempt = 1, sweeps = settings.warmup ?? USUAL_WARMUP; ; attempt++, sweeps *= LONGER) {
    if (isLinear) await startAtModes(run, modes);
    await warmUp(run, modes, sweeps);
    const warm = host.cpuSeconds();
    const store = makeStore(run);
    const mayRetune =
      settings.warmup === undefined && settings.draws === undefined && attempt < MOST_WARMUPS;
    const needsRetuning = ({ minEss }: Verdict): boolean =>
      mayRetune &&
      store.sweeps > PATIENCE * sweeps &&
      minEss < (isLinear ? POORLY_MIXED.linear : POORLY_MIXED.withPaths);
    const verdict = await sampleInRounds(run, store, (last) => last.apart || needsRetuning(last));

    if (verdict.converged || verdict.apart || isOutOfTime() || !needsRetuning(verdict)) {
      if (!verdict.converged && isOutOfTime())
        run.notes.push(`It stopped at the time limit of ${settings.maxTime} s.`);
      const timing = { warmup_cpu_s: warm - began, sampling_cpu_s: host.cpuSeconds() - warm };
      return gatherPosterior(run, store, verdict, timing);
    }
    run.warmup += store.sweeps;
  }
}
