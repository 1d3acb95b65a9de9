// The work of a backtest at one origin. Counts bound all of it, so a result does not depend on the machine.
import type { Model } from "@tenor/dsl";
import { greatest, range } from "../collections";
import { logSumExp } from "../numerics/log-sum";
import { compile, type Compiled } from "../compile";
import type { Dataset } from "../data/dataset";
import { diagnose } from "../diagnostics/diagnose";
import { Random } from "../random/random";
import { advance, makeStore } from "../sampling/rounds";
import { newRun, type Run } from "../sampling/run";
import { startChains } from "../sampling/sample";
import { ORIGIN_LIMITS, type Settings } from "../sampling/settings";
import { type WarmStart, warmStartOf } from "../sampling/warm-start";
import { warmUp } from "../sampling/warm-up";
import { inProcessRunner } from "../sampling/worker";
import { type Scored, scoreDraws } from "../scores/scores";
import { Future } from "./future";
import { drawPaths } from "./paths";
import { Pin } from "./pin";
import { drawPinned } from "./pinned-paths";
import { type Start, startsInStore } from "./starts";

export interface OriginSettings extends Pick<
  Settings,
  "chains" | "seed" | "ess" | "draws" | "warmup"
> {
  paths: number;
}

/** An observed series at some dates after the origin. */
export interface Target {
  series: string;
  horizon: number;
  date: string;
  outcome: number;
}

export interface OriginResult {
  /** Whether every forecast's R-hat and ESS passed. */
  converged: boolean;
  max_rhat: number;
  min_ess: number;
  /** Of each chain, after warm-up. */
  sweeps: number;
  notes: string[];
  forecasts: (Target & Scored)[];
}

type Diagnosis = Pick<OriginResult, "max_rhat" | "min_ess">;

/** Sweeps double from the first count up to the last. Paths mix slowly, and their sweeps cost more. */
const SWEEPS = { linear: { first: 125, last: 4000 }, paths: { first: 400, last: 1600 } };
/** The density of an outcome is smooth in what these leave to chance, so few are needed. */
const MOST_DENSITY_PATHS = 500;

async function tunedRun(compiled: Compiled, given: Omit<Settings, "maxTime">): Promise<Run> {
  const host = { runner: inProcessRunner(compiled.program), cpuSeconds: () => 0 };
  const run = newRun(compiled, { ...given, maxTime: Infinity }, host, () => false);
  const { sweeps: usual } = await startChains(run);
  await warmUp(run, given.warmup ?? usual);
  return run;
}

/** Searches and tunes as a fit does, and keeps no draws. */
export async function tunePilot(
  model: Model,
  dataset: Dataset,
  { chains, seed, ess }: OriginSettings,
): Promise<{ start: WarmStart; faults: string[] }> {
  const compiled = compile(model, dataset);
  const run = await tunedRun(compiled, { chains, seed, ess });
  return { start: warmStartOf(compiled, run), faults: run.faults };
}

/** Judges one simulated future for each kept draw, chain by chain. */
function diagnoseForecasts(
  future: Future,
  byChain: Start[][],
  cells: number[],
  random: Random,
): Diagnosis {
  const drawn = byChain.map(
    (starts) => drawPaths({ future, starts, paths: starts.length, random }, cells).cells,
  );
  const length = Math.min(...drawn.map(([values]) => values.length));
  const diagnoses = cells.map((_, i) =>
    diagnose(drawn.map((table) => table[i].subarray(0, length))),
  );
  return {
    max_rhat: greatest(diagnoses.map(({ rhat }) => rhat || Infinity)),
    min_ess: Math.min(
      ...diagnoses.map(({ ess_bulk, ess_tail }) => Math.min(ess_bulk, ess_tail) || 0),
    ),
  };
}

/** Whether chains that mix would pass, were they so many times longer. */
function wouldPass({ max_rhat, min_ess }: Diagnosis, longer: number, ess: number): boolean {
  return (max_rhat ** 2 - 1) / longer < ORIGIN_LIMITS.rhat ** 2 - 1 && min_ess * longer >= ess;
}

/** Refits on a dataset that ends at the origin, and scores the forecasts. The outcomes serve only that. */
export async function forecastOrigin(
  model: Model,
  dataset: Dataset,
  targets: Target[],
  settings: OriginSettings & { start?: WarmStart },
): Promise<OriginResult> {
  const compiled = compile(model, dataset);
  const { template } = compiled.graph;
  // A blank in an exogenous series can end the sample before the origin.
  const gap = dataset.dates.length - template.sampleRows.to;
  const future = new Future(template, gap + greatest(targets.map(({ horizon }) => horizon)));
  const cells = targets.map(({ series, horizon }) =>
    future.cellOf(
      future.series.find(({ name }) => name === series)!,
      gap + horizon,
    ),
  );
  const random = Random.fromSeed(settings.seed, `origin ${dataset.dates.at(-1)}`);
  const run = await tunedRun(compiled, settings);
  const store = makeStore(run);
  const { first, last } = SWEEPS[compiled.plan.isLinear ? "linear" : "paths"];

  for (let sweeps = settings.draws ?? first; ; sweeps *= 2) {
    await advance(run, store, sweeps, () => {});
    const byChain = startsInStore(compiled, store, future.program.depth);
    const diagnosis = diagnoseForecasts(future, byChain, cells, random);
    const converged = wouldPass(diagnosis, 1, settings.ess);
    // Chains in modes of their own would spend all that is allowed, to no end.
    const mayGoOn =
      settings.draws === undefined && wouldPass(diagnosis, last / sweeps, settings.ess);
    if (!converged && mayGoOn) continue;

    const drawing = { future, starts: byChain.flat(), paths: settings.paths, random };
    const drawn = drawPaths(drawing, cells);
    const paths = Math.min(settings.paths, MOST_DENSITY_PATHS);
    const pins = targets.map(
      ({ outcome }, i) => new Pin(future, [{ cell: cells[i], value: outcome }]),
    );
    const logWeights = drawPinned({ ...drawing, paths }, pins);
    const forecasts = range(targets.length).map((i) => ({
      ...targets[i],
      ...scoreDraws(drawn.cells[i], targets[i].outcome),
      log_score: logSumExp(logWeights[i]) - Math.log(paths),
    }));
    const dropped =
      drawn.undefinedPaths > 0 ? ["Some paths were not finite, and were dropped."] : [];
    return {
      converged,
      ...diagnosis,
      sweeps,
      notes: [...run.notes, ...run.faults, ...dropped],
      forecasts,
    };
  }
}
