import { dot } from "./dense";
import type { Evaluation } from "./objective";

/** Wolfe's conditions: a step gains this share of what the slope promised, and flattens it this much. */
const SUFFICIENT_GAIN = 1e-4;
const FLATTENING = 0.7;

const MAX_TRIALS = 30;

/** Creeping closer to an invalid region is not worth less than this. */
const LEAST_GAIN_AT_WALL = 1e-6;

/** Once a step has gained, more trials are better spent on a new direction. */
const MAX_REFINEMENTS = 3;

/**
 * Looks along an uphill direction, no further than `longest` times it, for a better point.
 * `probe` gives undefined when the budget is spent. Returns `start` if nothing better was found.
 */
export function searchLine(
  probe: (point: Float64Array) => Evaluation | undefined,
  start: Evaluation,
  direction: Float64Array,
  longest: number,
): Evaluation {
  const promised = dot(start.gradient, direction);
  let best = { step: 0, slope: promised, at: start };
  let beyond = { step: Infinity, value: -Infinity };
  let step = Math.min(1, longest);
  for (let trial = 0, refinements = 0; trial < MAX_TRIALS; trial++) {
    const at = probe(start.point.map((x, i) => x + step * direction[i]));
    if (!at) break;
    if (at.value > Math.max(best.at.value, start.value + SUFFICIENT_GAIN * step * promised)) {
      best = { step, slope: dot(at.gradient, direction), at };
      if (best.slope < FLATTENING * promised || step === longest) break;
    } else {
      beyond = { step, value: at.value };
    }
    if (beyond.step === Infinity) {
      step = Math.min(step * clamp(promised / (promised - best.slope), 2, 100), longest);
      continue;
    }
    const width = beyond.step - best.step;
    const rise = best.slope * width;
    const blocked = beyond.value === -Infinity;
    if (rise < (blocked ? LEAST_GAIN_AT_WALL : Number.EPSILON * Math.abs(start.value))) break;
    if (best.step > 0 && ++refinements > MAX_REFINEMENTS) break;
    // The top of the parabola through what is known; an invalid point says nothing of where that is.
    const top = rise / (2 * (rise + best.at.value - beyond.value));
    step = best.step + width * (blocked ? 0.3 : clamp(top, 0.02, 0.5));
  }
  return best.at;
}

function clamp(x: number, least: number, greatest: number): number {
  return x > least ? Math.min(x, greatest) : least;
}
