import { wasStiff } from "../flow/flow";
import type { Target } from "../moves/target";
import type { Objective } from "../numerics/objective";
import type { Mode } from "./mode";

const MOST_STIFF_EVALUATIONS = 10;
/** In log density. */
const FAR_BELOW = 100;

/**
 * Ends a climb that lingers far below the best mode, where the equations are stiff and those at that
 * mode are not. Such climbs took three quarters of a search.
 */
export function offStiffGround(
  objective: Objective,
  target: Target,
  best: Mode | undefined,
): Objective {
  if (!best) return objective;
  target.logDensityAt(best.centre);
  if (wasStiff()) return objective;
  let [stiff, highest] = [0, -Infinity];
  return (point, gradient) => {
    if (stiff > MOST_STIFF_EVALUATIONS) return -Infinity;
    const value = objective(point, gradient);
    if (value > highest) highest = value;
    if (wasStiff() && highest < best.logDensity - FAR_BELOW) stiff++;
    return value;
  };
}
