import { InputError } from "@tenor/dsl";
import { LOST_PRECISION } from "../moves/target";
import { climbable } from "../plan/plan";
import { judge, type Verdict } from "./convergence";
import { doubtAbout } from "./doubts";
import { runJobs } from "./jobs";
import type { Run } from "./run";
import { DrawStore } from "./store";

const FIRST_ROUND = 400;
/** With no jumps, chains find other readings of the data only by chance, and a short run would miss them. */
const FIRST_ROUND_WITHOUT_JUMPS = 2500;
const MEETINGS_IN_FIRST_ROUND = 3;
const GROWTH = 1.3;
const MOST_PATHS = 1000;
/** Long samples keep fewer paths, so that these hold about this many numbers at most. */
const MOST_PATH_VALUES = 6e6;
const LEAST_PATHS = 200;
const USUAL_CAPACITY = 4000;
/** Rounds are cut into slices of about this many milliseconds, for progress, snapshots and the time limit. */
const SLICE_TIME = 500;
const FIRST_SLICE = 50;
/** Past this share of sweeps, params that the filter cannot handle are part of the posterior. */
const MOST_IMPRECISE = 0.01;

export function firstRound({ compiled, crossesByChance, metWithin }: Run): number {
  if (metWithin) return Math.max(FIRST_ROUND, MEETINGS_IN_FIRST_ROUND * metWithin);
  return climbable(compiled.plan) && !crossesByChance ? FIRST_ROUND : FIRST_ROUND_WITHOUT_JUMPS;
}

export function makeStore({ compiled, settings }: Run): DrawStore {
  const { chains, draws, ess } = settings;
  const { program, graph } = compiled;
  const pathSize = program.rows * graph.series.length;
  const paths = Math.min(MOST_PATHS, Math.max(LEAST_PATHS, MOST_PATH_VALUES / pathSize));
  return new DrawStore(chains, graph.template.expanded.paramCells.length, {
    draws: draws ?? Math.max(USUAL_CAPACITY, Math.ceil((8 * ess) / chains)),
    paths: Math.max(1, Math.floor(paths / chains)),
  });
}

/** Advances every chain to `total` sweeps. How a round is sliced changes no draw. */
export async function advance(
  run: Run,
  store: DrawStore,
  total: number,
  report: () => void,
): Promise<void> {
  for (let slice = FIRST_SLICE; store.sweeps < total;) {
    const [sweeps, began] = [Math.min(slice, total - store.sweeps), Date.now()];
    store.makeRoomFor(store.sweeps + sweeps);
    const { thin, pathThin, sweeps: done } = store;
    const jobs = run.chains.map((chain) => ({
      chain,
      frozen: run.frozen,
      done,
      sweeps,
      thin,
      pathThin,
    }));
    const results = await runJobs(run.host.runner, "sample", jobs);
    run.chains = results.map(({ chain }) => chain);
    store.add(results, sweeps);
    slice = Math.ceil(sweeps * Math.min(8, SLICE_TIME / (Date.now() - began)));
    report();
    if (run.isOutOfTime()) break;
  }
  if (store.imprecise > MOST_IMPRECISE * Math.max(FIRST_ROUND, store.sweeps) * run.chains.length) {
    // Chains that the time limit has left far from a mode say nothing about the model.
    if (!run.isOutOfTime()) throw new InputError(LOST_PRECISION);
    run.faults.push("Some sweeps lost more than ten digits.");
  }
}

/** Samples in rounds of growing length, until the run has converged or `shouldStop` says so. */
export async function sampleInRounds(
  run: Run,
  store: DrawStore,
  shouldStop: (verdict: Verdict) => boolean,
  afterSlice: () => void,
): Promise<Verdict> {
  const { draws, ess } = run.settings;
  let last: Verdict | undefined;
  const first = draws ? draws * store.thin : Math.max(store.roundEnd, firstRound(run));
  for (let total = first; ; total = Math.ceil(total * GROWTH)) {
    store.roundEnd = total;
    const expected = last
      ? Math.max(total, (store.sweeps * ess) / Math.max(1, last.minEss))
      : total;
    const { minEss, maxRhat } = last ?? {};
    await advance(run, store, total, () => {
      const { sweeps } = store;
      afterSlice();
      run.host.onProgress?.({
        phase: "sampling",
        fraction: sweeps / expected,
        sweeps,
        minEss,
        maxRhat,
      });
    });
    last = await judge(run, store);
    const doubt = last.converged && doubtAbout(run, store);
    if (doubt) last = { ...last, ...doubt, converged: false };
    if (last.converged || draws !== undefined || run.isOutOfTime() || shouldStop(last)) return last;
  }
}
