import { InputError } from "@tenor/dsl";
import { range } from "../collections";
import { NO_DENSITY } from "./search";
import { Random } from "../random/random";
import { type Chain, type Jobs, runJobs } from "./jobs";
import { fillNewDates } from "./new-dates";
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
const MOST_OPENINGS = 8;

async function openPilots(run: Run, count: number): Promise<Chain[]> {
  const { compiled, settings, host } = run;
  const random = Random.fromSeed(settings.seed, "pilots");
  const start = roughStarts(compiled, random);
  const pilots: Chain[] = [];
  const open = async (round: number, filtered: number[]): Promise<void> => {
    const roughs = range(count - pilots.length, round * count).map((i) =>
      start(Random.fromSeed(settings.seed, `pilot ${i}`)),
    );
    fillNewDates(run, filtered, roughs);
    const jobs = roughs.map((rough) => ({ rough, blocks: compiled.plan.blocksGivenPaths }));
    pilots.push(...(await runJobs(host.runner, "open", jobs)).flatMap(({ chain }) => chain ?? []));
  };
  for (let round = 0; round < MOST_OPENINGS && pilots.length < count; round++)
    await open(round, []);
  // Where the data bound a state at every date, no made-up path is possible, but the filter finds one.
  const { from, to } = compiled.program.dates;
  if (pilots.length === 0) await open(MOST_OPENINGS, range(to - from, from));
  if (pilots.length === 0) throw new InputError(NO_DENSITY);
  return pilots;
}

/**
 * Starts the chains of a model whose likelihood cannot be climbed. Many short pilots run from rough
 * starts, and those in the modes that matter go on.
 */
export async function explore(run: Run): Promise<void> {
  const { settings, host } = run;
  let pilots = await openPilots(run, STAGES[0].pilots);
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
