import { InputError } from "@tenor/dsl";
import { range } from "../collections";
import { STATES } from "../graph/node";
import { catalogueModes, NO_DENSITY } from "./search";
import { Random } from "../random/random";
import { Engine } from "./engine";
import { type Chain, type Jobs, type Rough, runJobs } from "./jobs";
import type { Run } from "./run";
import { byPromise, restartLaggards } from "./restarts";
import { roughStarts } from "./rough-start";

/**
 * Each stage runs this many of the best pilots for this many sweeps. Many rough starts lead
 * nowhere, and on a real panel the best mode of a moving decay drew only a small share of the rest.
 */
const STAGES = [
  { pilots: 60, sweeps: 15 },
  { pilots: 40, sweeps: 35 },
  { pilots: 10, sweeps: 60 },
  { pilots: 6, sweeps: 100 },
];
/** Pilots under transport cost several times more, and start from Gauss-Newton steps. */
const PILOTS_WITH_TRANSPORT = 16;
const MOST_PEAKS = 4;
const MOST_OPENINGS = 8;

/**
 * The peaks of the params' posterior given rough paths. They come from which series are fitted
 * closely, are hard to reach by sweeps, and hardly hang on the paths unless those move the loadings.
 */
async function peaksGivenPaths(run: Run, held: Rough): Promise<number[][]> {
  const { plan, program } = run.compiled;
  const bends = plan.paths.some(({ array, bendsLoadings }) => array === STATES && bendsLoadings);
  if (bends || plan.states.cells.length === 0) return [];
  const engine = new Engine(program);
  engine.load(held);
  const target = engine.target("marginal");
  const { modes } = await catalogueModes(run, target, held);
  return modes.slice(0, MOST_PEAKS).map(({ centre }) => {
    target.logDensityAt(centre);
    return Array.from(target.params);
  });
}

/** Every other pilot starts at a peak, and the rest at draws from the prior. */
async function openPilots(run: Run, count: number): Promise<Chain[]> {
  const { compiled, settings, host } = run;
  const random = Random.fromSeed(settings.seed, "pilots");
  const start = roughStarts(compiled, random);
  const peaks = await peaksGivenPaths(run, start(random));
  const pilots: Chain[] = [];
  for (let round = 0; round < MOST_OPENINGS && pilots.length < count; round++) {
    const jobs = range(count - pilots.length, round * count).map((i) => {
      const rough = start(Random.fromSeed(settings.seed, `pilot ${i}`));
      const params = peaks[(i / 2) % peaks.length] ?? rough.params;
      return { rough: { ...rough, params }, blocks: compiled.plan.blocks };
    });
    pilots.push(...(await runJobs(host.runner, "open", jobs)).flatMap(({ chain }) => chain ?? []));
  }
  if (pilots.length === 0) throw new InputError(NO_DENSITY);
  return pilots;
}

/**
 * Starts the chains of a model whose likelihood cannot be climbed. Many short pilots run from rough
 * starts, and those in the modes that matter go on.
 */
export async function explore(run: Run): Promise<void> {
  const { settings, host } = run;
  let pilots = await openPilots(
    run,
    run.compiled.plan.standIn ? PILOTS_WITH_TRANSPORT : STAGES[0].pilots,
  );
  let windows: Jobs["adapt"]["result"][] = [];
  for (const [stage, { pilots: count, sweeps }] of STAGES.entries()) {
    if (stage > 0 && run.isOutOfTime()) break;
    host.onProgress?.({ phase: "search", fraction: stage / STAGES.length, sweeps: 0 });
    const jobs = pilots
      .slice(0, count)
      .map((chain) => ({ chain, sweeps, stage: "explore" as const }));
    windows = byPromise(await runJobs(host.runner, "adapt", jobs));
    pilots = windows.map(({ chain }) => chain);
  }
  const { chains, restarts } = restartLaggards(
    range(settings.chains).map((i) => windows[i % windows.length]),
  );
  run.chains = chains.map((chain, i) => ({
    ...chain,
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  run.restarts += restarts;
}
