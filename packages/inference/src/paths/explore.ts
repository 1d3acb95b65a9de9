import { InputError } from "@tenor/dsl";
import { range } from "../collections";
import { effectiveSize } from "../diagnostics/ess";
import { mean, variance } from "../diagnostics/moments";
import { STATES } from "../graph/node";
import { catalogueModes, NO_DENSITY } from "../modes/search";
import { Random } from "../random/random";
import { Engine } from "../sampling/engine";
import { type Chain, type Rough, runJobs } from "../sampling/jobs";
import type { Run } from "../sampling/run";
import { roughStarts } from "./rough-start";

/** Each stage runs this many of the best pilots for this many sweeps. */
const STAGES = [
  { pilots: 16, sweeps: 15 },
  { pilots: 16, sweeps: 35 },
  { pilots: 10, sweeps: 60 },
  { pilots: 6, sweeps: 100 },
];
const MOST_PEAKS = 4;
const MOST_OPENINGS = 8;
/** A chain this far below the best in log mass, beyond the noise, is in a mode that does not matter. */
const NEGLIGIBLE = 7;
const NOISE_ALLOWANCE = 2.5;

/** The log mass of a chain's mode, less a constant, from the later of a window's scores. */
export function logMassOf(scores: number[]): { value: number; error: number } {
  const late = Float64Array.from(scores.slice(Math.floor(scores.length / 3))).filter(
    Number.isFinite,
  );
  if (late.length === 0) return { value: -Infinity, error: scores.length === 0 ? Infinity : 0 };
  const independent = Math.min(late.length, effectiveSize([late]));
  return { value: mean(late), error: Math.sqrt(variance(late) / independent) || Infinity };
}

/** Replaces each chain whose mode is negligible with a copy of one whose mode is not; returns how many. */
export function restartLaggards(chains: Chain[], scores: number[][]): number {
  const masses = scores.map(logMassOf);
  const best = masses.reduce((a, b) => (b.value > a.value ? b : a));
  const lags = masses.map(
    ({ value, error }) =>
      best.value - value > NEGLIGIBLE + NOISE_ALLOWANCE * Math.hypot(error, best.error),
  );
  const sound = chains.filter((_, i) => !lags[i]);
  lags.forEach((isLaggard, i) => {
    if (isLaggard) chains[i] = { ...sound[i % sound.length], random: chains[i].random };
  });
  return chains.length - sound.length;
}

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
 * starts, and those in the modes of most mass go on.
 */
export async function explore(run: Run): Promise<void> {
  const { settings, host } = run;
  let pilots = await openPilots(run, STAGES[0].pilots);
  let scores: number[][] = [];
  for (const [stage, { pilots: count, sweeps }] of STAGES.entries()) {
    if (stage > 0 && run.isOutOfTime()) break;
    host.onProgress?.({ phase: "search", fraction: stage / STAGES.length, sweeps: 0 });
    const jobs = pilots
      .slice(0, count)
      .map((chain) => ({ chain, sweeps, stage: "explore" as const }));
    const results = await runJobs(host.runner, "adapt", jobs);
    results.sort((a, b) => logMassOf(b.scores).value - logMassOf(a.scores).value || 0);
    pilots = results.map(({ chain }) => chain);
    scores = results.map((result) => result.scores);
  }
  const places = range(settings.chains).map((i) => i % pilots.length);
  run.chains = places.map((place, i) => ({
    ...pilots[place],
    random: Random.fromSeed(settings.seed, i).save(),
  }));
  run.restarts += restartLaggards(
    run.chains,
    places.map((place) => scores[place]),
  );
}
