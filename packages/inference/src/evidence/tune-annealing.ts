import { mean, quantile } from "../diagnostics/moments";
import type { Pilot } from "./pilot";
import type { Scales } from "./scales";
import { spaced } from "./stored-draws";
import type { Weighed } from "./weigher";

const TRIALS = { plain: 128, annealed: 16 };
const STEPS = { first: 8, growth: 4, most: 2048 };
const LENGTH = { first: 0.6, least: 0.01, shrink: 0.6 };
/** A step that is refused turns the walk back, so few may be. */
const LEAST_ACCEPTANCE = 0.75;
/** The gap falls as one over the steps, which is relied on over this factor. */
const REACH = 3;

/** Draws outside the constraints say nothing of how far apart the two sides are. */
function middle(weighed: Weighed[]): number {
  const logs = Float64Array.from(weighed, ({ first }) => first).filter(Number.isFinite);
  return quantile(logs.sort(), 0.5);
}

/**
 * Gives `scales` the schedule that brings the gap between the log weights of the run's draws and of the
 * proposal's to about `aim`, or none if the gap is under `plain` as it is. Returns whether that was in reach.
 */
export async function tuneAnnealing(
  { draws, isHurried }: Pilot,
  scales: Scales,
  { aim, plain }: { aim: number; plain: number },
): Promise<boolean> {
  const usable = scales.kind === "transport" ? draws.filter(({ path }) => path) : draws;
  const trial = async (count: number): Promise<{ gap: number; acceptance: number }> => {
    const [stored, proposed] = await Promise.all([
      scales.weigh(spaced(usable, count)),
      scales.weigh(count),
    ]);
    return {
      gap: Math.abs(middle(stored) - middle(proposed)),
      acceptance: mean(stored.map(({ acceptance = 1 }) => acceptance)),
    };
  };
  if ((await trial(TRIALS.plain)).gap < plain) return true;

  const schedule = { steps: STEPS.first, length: LENGTH.first };
  for (;;) {
    scales.schedule = { ...schedule };
    const { gap, acceptance } = await trial(TRIALS.annealed);
    if (acceptance < LEAST_ACCEPTANCE && schedule.length > LENGTH.least && !isHurried()) {
      schedule.length *= LENGTH.shrink;
      continue;
    }
    const wanted = Math.ceil(schedule.steps * Math.max(1, gap / aim)) || Infinity;
    const steps = Math.min(STEPS.most, wanted);
    if (wanted <= REACH * schedule.steps || steps === schedule.steps || isHurried()) {
      scales.schedule = { ...schedule, steps };
      return wanted <= REACH * STEPS.most;
    }
    schedule.steps = Math.min(steps, STEPS.growth * schedule.steps);
  }
}
