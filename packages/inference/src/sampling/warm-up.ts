import { range } from "../collections";
import { effectiveSize } from "../diagnostics/ess";
import { mean } from "../diagnostics/moments";
import type { Mode } from "../modes/mode";
import type { CollapsedBlock } from "../moves/tuning";
import { Random } from "../random/random";
import { runJobs } from "./jobs";
import type { Run } from "./run";

/** The share of warm-up that each window takes. The last tunes the step alone. */
const WINDOWS = [0.25, 0.2, 0.35, 0.2];
export const USUAL_WARMUP = 500;
/** Shorter windows say too little of how a param mixes. */
const SHORTEST_JUDGED_WINDOW = 40;

/**
 * A Hamiltonian sweep costs about four Gibbs sweeps, and gives nearly an independent draw. So it
 * pays where a param has fewer effective draws for each sweep than `SLOW`, and then takes in all
 * that would otherwise hold it back.
 */
const SLOW = 0.15;
const SLOW_BESIDE_HAMILTONIAN = 0.4;

/** The block that the chains should take in place of their own, given how they mixed. */
function widerBlock(run: Run, traces: Float64Array[][]): CollapsedBlock | undefined {
  const { list } = run.compiled.plan.coordinates;
  const { sampler, coordinates } = run.chains[0].tuning;
  const rates = list.map((_, i) => {
    const sizes = traces.map((chain) => effectiveSize([chain[i]]) / chain[i].length || 0);
    return sizes.reduce((a, b) => a + b) / sizes.length;
  });
  if (sampler === "random-walk" && rates.every((rate) => rate >= SLOW)) return undefined;
  const limit = sampler === "random-walk" ? SLOW_BESIDE_HAMILTONIAN : SLOW;
  const slow = new Set(list.filter((_, i) => rates[i] < limit).map(({ name }) => name));
  const wider = range(list.length).filter((i) => slow.has(list[i].name) || coordinates.includes(i));
  const isNew = sampler === "random-walk" || wider.length > coordinates.length;
  return isNew ? { sampler: "hamiltonian", coordinates: wider } : undefined;
}

/** Starts a chain for each that is asked for, and for each mode, taking the modes in turn. */
async function startPilots(run: Run, modes: Mode[]): Promise<void> {
  const { compiled, settings } = run;
  const everything = range(compiled.plan.coordinates.list.length);
  const { sampler, coordinates } =
    modes.length > 1
      ? ({ sampler: "hamiltonian", coordinates: everything } as const)
      : (run.chains[0]?.tuning ?? compiled.plan.collapsed);
  const jobs = range(Math.max(settings.chains, modes.length)).map((i) => ({
    mode: modes[i % modes.length],
    block: { sampler, coordinates },
    random: run.chains[i]?.random ?? Random.fromSeed(settings.seed, i).save(),
  }));
  run.chains = (await runJobs(run.host.runner, "begin", jobs)).map(({ chain }) => chain);
}

/** Starts and tunes the chains, and moves params that mix slowly to the Hamiltonian block. */
export async function warmUp(run: Run, modes: Mode[], sweeps: number): Promise<void> {
  await startPilots(run, modes);
  let centres = modes.map(({ centre }) => centre);
  let block: CollapsedBlock | undefined;
  let [share, done] = [0, 0];
  for (const [window, part] of WINDOWS.entries()) {
    const length = Math.round((share + part) * sweeps) - done;
    run.host.onProgress?.({ phase: "warm-up", fraction: share, sweeps: run.warmup });
    share += part;
    if (length === 0 || run.isOutOfTime()) continue;

    const learnsMetric = window < WINDOWS.length - 1;
    const jobs = run.chains.map((chain) => ({ chain, sweeps: length, learnsMetric, block }));
    const results = await runJobs(run.host.runner, "adapt", jobs);
    const traces = results.map((result) => result.traces);
    run.chains = results.map(({ chain }) => chain);
    run.warmup += length;
    done += length;
    if (learnsMetric) centres = modes.map((_, i) => traces[i].map(mean));
    const judged = window < WINDOWS.length - 2 && length >= SHORTEST_JUDGED_WINDOW;
    block = judged ? widerBlock(run, traces) : undefined;
  }
  if (modes.length > 1) {
    run.regions = centres.map((centre, i) => {
      const { tuning } = run.chains[i];
      return { centre, root: tuning.root, tuning };
    });
  }
  run.chains = run.chains.slice(0, run.settings.chains);
}
