import { choleskyInPlace, multiplyUpper, solveLower, solveUpper } from "../numerics/dense";
import type { Random } from "../random/random";

/** A normal's statistics are its shift, then the lower triangle of its precision. False if that has no `root`. */
export function factorPrecision(
  statistics: Float64Array,
  root: Float64Array,
  size: number,
): boolean {
  for (let i = 0, at = size; i < size; i++) {
    for (let j = 0; j <= i; j++) root[i * size + j] = statistics[at++];
  }
  return choleskyInPlace(root, size);
}

/** The normal conditional of `values`. */
export class NormalConditional {
  private readonly root: Float64Array;
  /** The mean, times the transpose of the root. */
  private readonly shift: Float64Array;

  constructor(
    private readonly statistics: Float64Array,
    readonly values: Float64Array,
  ) {
    this.root = new Float64Array(values.length ** 2);
    this.shift = values.slice();
  }

  prepare(): boolean {
    const { statistics, root, shift } = this;
    if (!factorPrecision(statistics, root, shift.length)) return false;
    shift.set(statistics.subarray(0, shift.length));
    solveLower(root, shift, shift.length);
    return true;
  }

  logVolume(): number {
    const { root, values } = this;
    return values.reduce((total, _, i) => total - Math.log(root[i * (values.length + 1)]), 0);
  }

  draw(random: Random): boolean {
    random.fillNormal(this.values);
    this.restore();
    return true;
  }

  /** Replaces `values` by the standard normals that they stand for. */
  standardise(): void {
    const { root, shift, values } = this;
    multiplyUpper(root, values, values, values.length);
    for (let i = 0; i < values.length; i++) values[i] -= shift[i];
  }

  /** The inverse of `standardise`. */
  restore(): void {
    const { root, shift, values } = this;
    for (let i = 0; i < values.length; i++) values[i] += shift[i];
    solveUpper(root, values, values.length);
  }
}
