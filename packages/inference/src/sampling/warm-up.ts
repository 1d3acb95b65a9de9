import { mean } from "../diagnostics/moments";
import { modesInTurn } from "../modes/mode";
import { Chart } from "../numerics/chart";
import { type Guide, poolGuides } from "../paths/guide";
import { clearestKey } from "../paths/relabel";
import { blockOfAll, climbable } from "../plan/plan";
import { Random } from "../random/random";
import { type Jobs, runJobs } from "./jobs";
import { joinRegions } from "./regions";
import { restartLaggards } from "./restarts";
import type { Run } from "./run";
import { widerBlock } from "./slow-params";

/** The share of warm-up that each window takes. The last tunes the steps alone. */
const WINDOWS = [0.25, 0.2, 0.35, 0.2];
/** The window with the paths held comes on top. Its sweeps are cheap, and a short one overrates how params mix. */
const HELD_SHARE = 0.6;
export const USUAL_WARMUP = 500;
/** Shorter windows say too little of how a param mixes. */
const SHORTEST_JUDGED_WINDOW = 40;

/** A longer window is run in parts, which bounds its memory and lets the time limit stop it. */
const LONGEST_WINDOW = 2000;

type Window = Omit<Jobs["adapt"]["given"], "chain">;

/** Starts a chain for each that is asked for, and for each mode, taking the modes in turn. */
export async function startAtModes(run: Run): Promise<void> {
  const { compiled, settings, modes } = run;
  const everything = blockOfAll(compiled.plan.coordinates, climbable(compiled.plan)!);
  const jobs = modesInTurn(modes, settings.chains).map((mode, i) => ({
    mode,
    blocks: modes.length > 1 ? [everything] : (run.chains[0]?.tunings ?? compiled.plan.blocks),
    random: run.chains[i]?.random ?? Random.fromSeed(settings.seed, i).save(),
  }));
  run.chains = (await runJobs(run.host.runner, "begin", jobs)).map(({ chain }) => chain);
  // A second warm-up makes its own regions.
  Object.assign(run, { frozen: { keys: [] }, exits: [] });
}

/** The mean of a window in the coordinates that its chain's tuning straightens. */
function centreOf({ traces, chain }: Jobs["adapt"]["result"]): number[] {
  const chart = new Chart(chain.tunings[0]);
  const points = Array.from(traces[0] ?? [], (_, i) =>
    Float64Array.from(traces, (trace) => trace[i]),
  );
  for (const point of points) chart.straighten(point);
  const centre = Float64Array.from(traces, (_, i) => mean(points.map((point) => point[i])));
  chart.restore(centre);
  return Array.from(centre);
}

async function runWindow(run: Run, window: Window): Promise<Jobs["adapt"]["result"][]> {
  let [left, blocks] = [window.sweeps, window.blocks];
  for (;;) {
    const sweeps = Math.ceil(left / Math.ceil(left / LONGEST_WINDOW)) || 0;
    const results = await runPart(run, { stage: window.stage, sweeps, blocks });
    [left, blocks] = [left - sweeps, undefined];
    if (left === 0 || run.isOutOfTime()) return results;
  }
}

/** Chains learn their metrics together where they are sure to be in one mode, under one labelling. */
async function learnShapes(run: Run, results: Jobs["adapt"]["result"][]): Promise<void> {
  const areAlike = run.modes.length === 1 && run.compiled.plan.symmetries.length === 0;
  const groups = areAlike ? [results] : results.map((result) => [result]);
  const learning = groups.flatMap((group) =>
    group[0].chain.tunings.map(async (tuning, block) => {
      const tracks = group.map((result) => result.tracks[block]);
      const [shape] = await runJobs(run.host.runner, "shape", [{ tuning, tracks }]);
      for (const { chain } of group) Object.assign(chain.tunings[block], shape);
    }),
  );
  await Promise.all(learning);
}

async function runPart(run: Run, window: Window): Promise<Jobs["adapt"]["result"][]> {
  const results = await runJobs(
    run.host.runner,
    "adapt",
    run.chains.map((chain) => ({ chain, ...window })),
  );
  if (window.stage === "learn") await learnShapes(run, results);
  run.chains = results.map(({ chain }) => chain);
  run.warmup += window.sweeps;
  if (window.stage !== "learn" || !run.chains[0].paths || run.modes.length > 1) return results;

  // The chains share a guide, so that each one's candidates reach where the others have been.
  const { chains, restarts } = restartLaggards(results);
  run.chains = chains;
  run.restarts += restarts;
  const pooled = poolGuides(run.chains.map(({ paths }) => paths!.guide));
  // Chains that come from pilots need not agree on their labels.
  const guideOf = ({ shares }: Guide): Guide =>
    run.modes.length === 0 ? { ...pooled, shares } : pooled;
  run.chains = run.chains.map(({ paths, ...chain }) => ({
    ...chain,
    paths: { ...paths!, guide: guideOf(paths!.guide) },
  }));
  return results;
}

/** Tunes the chains, and moves params that mix slowly to a Hamiltonian block. */
export async function warmUp(run: Run, sweeps: number): Promise<void> {
  const { modes } = run;
  const { plan } = run.compiled;
  const widen = (results: Jobs["adapt"]["result"][]): Window["blocks"] => {
    const traces = results.map((result) => result.traces);
    const isJudged = traces[0][0]?.length >= SHORTEST_JUDGED_WINDOW;
    return isJudged ? [widerBlock(plan, run.chains[0].tunings[0], traces)] : undefined;
  };
  let centres = modes.map(({ centre }) => centre);
  let draws: Float64Array[] = run.chains.map(({ params }) => Float64Array.from(params));
  let blocks: Window["blocks"];
  // Integrating out the linear states helps only those params that are slow with the paths held.
  const [{ target: first }] = run.chains[0].tunings;
  if (
    !plan.isLinear &&
    first === "marginal" &&
    plan.states.cells.length > 0 &&
    !run.isOutOfTime()
  ) {
    blocks = widen(
      await runWindow(run, { stage: "hold", sweeps: Math.round(HELD_SHARE * sweeps) }),
    );
  }

  let [share, done] = [0, 0];
  for (const [window, part] of WINDOWS.entries()) {
    const length = Math.round((share + part) * sweeps) - done;
    run.host.onProgress?.({ phase: "warm-up", fraction: share, sweeps: run.warmup });
    share += part;
    const hasNothingToTune =
      plan.isLinear && run.chains[0].tunings[0].coordinates.length === 0 && !blocks?.[0];
    const isDone = done > 0 && hasNothingToTune && run.settings.warmup === undefined;
    if (length === 0 || isDone || run.isOutOfTime()) continue;
    const isLast = window === WINDOWS.length - 1;
    const results = await runWindow(run, {
      stage: isLast ? "finish" : "learn",
      sweeps: length,
      blocks,
    });
    done += length;
    draws = results.flatMap((result) => result.draws);
    if (!isLast) centres = modes.map((_, i) => centreOf(results[i]));
    blocks = plan.isLinear && window < WINDOWS.length - 2 ? widen(results) : undefined;
  }

  const keys = plan.symmetries.map((symmetry) => clearestKey(symmetry, draws));
  run.frozen = { ...run.frozen, keys };
  const folds = first === "transport" && plan.symmetries.length > 0;
  if (modes.length > 1 || folds) await joinRegions(run, centres);
  run.chains = run.chains.slice(0, run.settings.chains);
}
