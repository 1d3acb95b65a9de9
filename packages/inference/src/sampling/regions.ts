import { range } from "../collections";
import { Whitening } from "../modes/mode";
import type { Region } from "../moves/between-modes";
import { clearestKey, relabel } from "../paths/relabel";
import { Random } from "../random/random";
import { Engine } from "./engine";
import { runJobs } from "./jobs";
import { squaredGap } from "./restarts";
import type { Run } from "./run";

/** Pilots whose centres are this near, in squared sds for each coordinate, have drifted into one mode. */
const SAME_CENTRE = 0.15;
const RELEASE_SWEEPS = 30;

const TRIAL_SWEEPS = 800;
/** Chains whose means differ by fewer sds than this, in every param, have met. */
const MET = 1;

/**
 * Where the planned sweep needs no transport, it is much cheaper than one that jumps, and crosses
 * many of the ridges at which a climb stops. So it is tried from each mode first.
 */
export async function mergeModesThatSweepsCross(run: Run): Promise<void> {
  const { compiled, settings, host, modes } = run;
  const { blocks, isLinear } = compiled.plan;
  if (isLinear || blocks[0].target === "transport" || modes.length === 1) return;
  const begun = await runJobs(
    host.runner,
    "begin",
    modes.map((mode, i) => ({
      mode,
      blocks,
      random: Random.fromSeed(settings.seed, `trial ${i}`).save(),
    })),
  );
  const trials = await runJobs(
    host.runner,
    "adapt",
    begun.map(({ chain }) => ({ chain, sweeps: TRIAL_SWEEPS, stage: "finish" as const })),
  );
  const { symmetries } = compiled.plan;
  const keys = symmetries.map((symmetry) => clearestKey(symmetry, trials[0].draws));
  const traces = trials.map(({ draws }) => {
    const named = draws.map(
      (params) => relabel(symmetries, keys, { params, regimes: new Float64Array(0) }, 1).params,
    );
    return range(draws[0].length).map((cell) => Float64Array.from(named, (draw) => draw[cell]));
  });
  run.modes = modes.filter((_, i) =>
    traces.slice(0, i).every((other) => squaredGap(traces[i], other) > MET ** 2),
  );
}

/**
 * Makes a region of each mode's pilot, and lets the pilots jump. One that leaves its region shows
 * that the mode is within reach, so that if no chain returns there, its mass is small.
 */
export async function joinRegions(run: Run, centres: number[][]): Promise<void> {
  const all = centres.map((centre, i): Region => {
    const { tunings, paths } = run.chains[i];
    return { centre, root: tunings[0].root, tuning: tunings[0], guide: paths?.guide };
  });
  const { terrain } = new Engine(run.compiled.program);
  const areApart = ({ centre, root }: Region, other: Region): boolean =>
    terrain.nearest(other.centre, new Whitening(centre, root)).distance >
    SAME_CENTRE * centre.length;
  const kept = range(all.length).filter((i) =>
    all.slice(0, i).every((one) => areApart(one, all[i])),
  );
  const frozen = (run.frozen = { ...run.frozen, regions: kept.map((i) => all[i]) });
  run.modes = kept.map((i) => run.modes[i]);

  const sweeps = RELEASE_SWEEPS;
  const released = await runJobs(
    run.host.runner,
    "sample",
    run.chains.map((chain) => ({ chain, frozen, done: 0, sweeps, thin: sweeps, pathThin: sweeps })),
  );
  run.chains = released.map(({ chain }) => chain);
  run.isolated = range(kept.length).filter((i) => released[kept[i]].visits[i] === sweeps);
  run.warmup += sweeps;
}
