import { range } from "../collections";
import { effectiveSize } from "../diagnostics/ess";
import type { CollapsedBlock } from "../moves/tuning";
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
  if (process.env.DEBUG_MODES)
    console.error(
      sampler,
      coordinates.length,
      run.chains
        .map((c) => c.tuning.step.toFixed(2) + "/" + c.tuning.duration.toFixed(2))
        .join(" "),
      list
        .map((c, i) => [c.name, rates[i]] as const)
        .sort((a, b) => a[1] - b[1])
        .slice(0, 4)
        .map(([n, r]) => n + ":" + r.toFixed(2))
        .join(" "),
    );
  if (sampler === "random-walk" && rates.every((rate) => rate >= SLOW)) return undefined;
  const limit = sampler === "random-walk" ? SLOW_BESIDE_HAMILTONIAN : SLOW;
  const slow = new Set(list.filter((_, i) => rates[i] < limit).map(({ name }) => name));
  const wider = range(list.length).filter((i) => slow.has(list[i].name) || coordinates.includes(i));
  const isNew = sampler === "random-walk" || wider.length > coordinates.length;
  return isNew ? { sampler: "hamiltonian", coordinates: wider } : undefined;
}

/** Tunes each chain over `sweeps` sweeps, and moves params that mix slowly to the Hamiltonian block. */
export async function warmUp(run: Run, sweeps: number): Promise<void> {
  let block: CollapsedBlock | undefined;
  let [share, done] = [0, 0];
  for (const [window, part] of WINDOWS.entries()) {
    if (run.isOutOfTime()) return;
    run.host.onProgress?.({ phase: "warm-up", fraction: share, sweeps: run.warmup });
    share += part;
    const length = Math.round(share * sweeps) - done;
    const learnsMetric = window < WINDOWS.length - 1;
    const jobs = run.chains.map((chain) => ({ chain, sweeps: length, learnsMetric, block }));
    const results = await runJobs(run.host.runner, "adapt", jobs);
    run.chains = results.map(({ chain }) => chain);
    run.warmup += length;
    done += length;
    const judged = window < WINDOWS.length - 2 && length >= SHORTEST_JUDGED_WINDOW;
    block = judged
      ? widerBlock(
          run,
          results.map(({ traces }) => traces),
        )
      : undefined;
  }
}
