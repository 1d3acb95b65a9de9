import { range } from "../collections";
import { Whitening } from "../modes/mode";
import type { Region } from "../moves/between-modes";
import { runJobs } from "./jobs";
import type { Run } from "./run";

/** Pilots whose centres are this near, in squared sds for each coordinate, have drifted into one mode. */
const SAME_CENTRE = 0.15;
const RELEASE_SWEEPS = 30;

function areApart(a: Region, b: Region): boolean {
  const distance = new Whitening(a.centre, a.root).squaredDistance(Float64Array.from(b.centre));
  return distance > SAME_CENTRE * a.centre.length;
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
