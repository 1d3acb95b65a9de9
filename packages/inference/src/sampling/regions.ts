import { range } from "../collections";
import type { Region } from "../moves/between-modes";
import { Whitening } from "../numerics/whitening";
import { Engine } from "./engine";
import { sampleBriefly } from "./jobs";
import type { Run } from "./run";

/** Pilots whose centres are this near, in squared sds for each coordinate, have drifted into one mode. */
const SAME_CENTRE = 0.15;
/** A mode within this of the best, in log mass, keeps a region even if its pilot has drifted off. */
const WEIGHTY = 6;
const RELEASE_SWEEPS = 30;

/** The region of each mode that needs one, with that mode's place. */
function distinctRegions(run: Run, centres: number[][]): [place: number, region: Region][] {
  const { terrain } = new Engine(run.compiled.program);
  const kept: [number, Region][] = [];
  const isNew = (point: number[]): boolean =>
    kept.every(([, { centre, root, tuning }]) => {
      const { distance } = terrain.nearest(point, new Whitening(centre, root, tuning));
      return distance > SAME_CENTRE * centre.length;
    });
  run.modes.forEach(({ centre, root, bends, shears, guide, logMass }, i) => {
    const { tunings, paths } = run.chains[i];
    const [tuning] = tunings;
    if (isNew(centres[i])) {
      kept.push([i, { centre: centres[i], root: tuning.root, tuning, guide: paths?.guide }]);
    } else if (logMass > run.modes[0].logMass - WEIGHTY && isNew(centre)) {
      kept.push([i, { centre, root, tuning: { ...tuning, root, bends, shears }, guide }]);
    }
  });
  return kept;
}

/**
 * Makes a region of each mode's pilot, and lets the pilots jump. One that finds its way to where the
 * chains go shows that its mode is within reach, so that if no chain returns there, its mass is small.
 */
export async function joinRegions(run: Run, centres: number[][]): Promise<void> {
  const kept = distinctRegions(run, centres);
  const frozen = (run.frozen = { ...run.frozen, regions: kept.map(([, region]) => region) });
  run.modes = kept.map(([place]) => run.modes[place]);

  const released = await sampleBriefly(run.host.runner, run.chains, frozen, RELEASE_SWEEPS);
  run.chains = released.map(({ chain }) => chain);
  run.exits = kept.map(([place]) =>
    range(kept.length).filter((i) => released[place].visits[i] > 0),
  );
  run.warmup += RELEASE_SWEEPS;
}
