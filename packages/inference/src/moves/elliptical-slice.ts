import type { Random } from "../random/random";
import type { NormalConditional } from "./normal-conditional";

/** Each step turns by about the inverse of the sds that lie between the normal's mean and what is allowed. */
const SLICES = 20;
/** By then the bracket is too narrow for a double, and the point stays. */
const MOST_SHRINKS = 60;

/**
 * Moves `point` under a normal times another factor, by elliptical slices (Murray, Adams and MacKay 2010).
 * It never rejects, so it serves where the factor excludes nearly all of the normal.
 */
export function sliceEllipses(
  normal: NormalConditional,
  point: Float64Array,
  logFactor: (point: Float64Array) => number,
  random: Random,
): void {
  const { values } = normal;
  values.fill(0);
  normal.restore();
  const [mean, tried] = [values.slice(), values.slice()];
  let height = logFactor(point);
  for (let step = 0; step < SLICES; step++) {
    normal.draw(random);
    const level = height + Math.log(random.uniform());
    let high = Math.PI * random.uniform();
    let low = high - Math.PI;
    for (let shrinks = 0; shrinks < MOST_SHRINKS; shrinks++) {
      const angle = low + (high - low) * random.uniform();
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      for (let i = 0; i < point.length; i++) {
        tried[i] = mean[i] + cos * (point[i] - mean[i]) + sin * (values[i] - mean[i]);
      }
      const found = logFactor(tried);
      if (found > level) {
        point.set(tried);
        height = found;
        break;
      }
      if (angle < 0) low = angle;
      else high = angle;
    }
  }
}
