import type { ScalarFamily } from "@tenor/dsl";
import { restrict } from "../numerics/laws";
import { logShapeMass } from "../numerics/mass";
import { logNormalCdf } from "../numerics/normal-tail";

const MOST_STEPS = 100;
const TOLERANCE = 1e-12;
/** In sds. A bound this far off changes no digit of a normal's quantile. */
const OUT_OF_REACH = 9;

/**
 * The value of a truncated law that has as much mass below it as a standard normal has below `shock`.
 * NaN if an argument is invalid.
 */
export function quantileAtShock(
  family: ScalarFamily,
  args: number[],
  [lower, upper]: number[],
  shock: number,
): number {
  if (family === "normal") {
    const [mean, sd] = args;
    const room = Math.min(mean - lower, upper - mean);
    if (sd > 0 && room > sd * (OUT_OF_REACH + Math.abs(shock))) return mean + sd * shock;
  }
  const within = restrict(family, args, lower, upper);
  if (!within || within.from === within.to) return NaN;
  const { law, from, to } = within;
  const rises = law.toShape(within.lower) === from;
  const isBelow = shock < 0 === rises;
  const sought = logNormalCdf(-Math.abs(shock)) + logShapeMass(law.shape, from, to);

  // Newton's method on the log of the smaller tail, which is concave, inside a shrinking bracket.
  let [low, high] = [from, to];
  const margin = Math.min(0.5, (to - from) / 2);
  let u = Math.min(Math.max(law.shape.mode, from + margin), to - margin);
  for (let i = 0; i < MOST_STEPS; i++) {
    const tail = isBelow ? logShapeMass(law.shape, from, u) : logShapeMass(law.shape, u, to);
    const excess = isBelow ? tail - sought : sought - tail;
    const step = excess * Math.exp(tail - law.shape.logDensity(u));
    if (Math.abs(step) <= TOLERANCE * (1 + Math.abs(u))) {
      u -= step;
      break;
    }
    if (excess > 0) high = u;
    else low = u;
    const reach = 4 + Math.abs(u);
    const next = Math.min(Math.max(u - step, u - reach), u + reach);
    u =
      next > low && next < high ? next : (Math.max(low, u - reach) + Math.min(high, u + reach)) / 2;
  }
  return Math.min(Math.max(law.fromShape(u), within.lower), within.upper);
}
