import { SCALAR_OPS } from "@tenor/dsl/numeric";

export const LOG_ROOT_TWO_PI = Math.log(2 * Math.PI) / 2;
/** Above this the cdf rounds to 1. A truncated state is there at most dates, and then costs nothing. */
export const SURE = 8.3;
/** Below this the cdf nears underflow, and its series is right to ten digits. */
const FAR_TAIL = -35;
/** A truncated density is this less a square of like size, and past here the difference is rounding error. */
const LOST = -1e5;

export function logNormalCdf(z: number): number {
  if (z > SURE) return 0;
  if (!(z < FAR_TAIL)) return Math.log(SCALAR_OPS.normalCdf(z));
  if (z < LOST) return NaN;
  const w = 1 / (z * z);
  const series = 1 - w * (1 - 3 * w * (1 - 5 * w * (1 - 7 * w)));
  return Math.log(-series / z) - (z * z) / 2 - LOG_ROOT_TWO_PI;
}
