import { Chart, type Straightening } from "./chart";
import { dot, multiplyLower, multiplyUpper, solveLower } from "./dense";
import type { Objective } from "./objective";

/** The coordinates in which an ellipsoid is a standard normal. */
export class Whitening {
  readonly root: Float64Array;
  readonly logVolume: number;
  /** What the straightening adds to `logVolume` at the point last restored. */
  logStretch = 0;
  private readonly scratch: Float64Array;
  private readonly centre: Float64Array;
  private readonly chart: Chart;

  /** The root is in the straightened coordinates. */
  constructor(
    centre: ArrayLike<number>,
    root: ArrayLike<number>,
    straightening: Straightening = {},
  ) {
    this.chart = new Chart(straightening);
    this.centre = Float64Array.from(centre);
    this.chart.straighten(this.centre);
    this.root = Float64Array.from(root);
    this.scratch = new Float64Array(centre.length);
    this.logVolume = this.scratch.reduce(
      (sum, _, i) => sum + Math.log(root[i * (centre.length + 1)]),
      0,
    );
  }

  whiten(point: Float64Array, offset: Float64Array): void {
    offset.set(point);
    this.chart.straighten(offset);
    for (let i = 0; i < point.length; i++) offset[i] -= this.centre[i];
    solveLower(this.root, offset, offset.length);
  }

  restore(offset: Float64Array, point: Float64Array): void {
    multiplyLower(this.root, offset, point, offset.length);
    for (let i = 0; i < point.length; i++) point[i] += this.centre[i];
    this.logStretch = this.chart.restore(point);
  }

  squaredDistance(point: Float64Array): number {
    this.whiten(point, this.scratch);
    return dot(this.scratch, this.scratch);
  }
}

/** An objective in offsets from `centre`, whose units are the columns of a lower triangular `root`. */
export function whitened(
  objective: Objective,
  centre: Float64Array,
  root: Float64Array,
): { objective: Objective; pointAt(offset: Float64Array): Float64Array } {
  const [whitening, point] = [new Whitening(centre, root), centre.slice()];
  const pointAt = (offset: Float64Array): Float64Array => (whitening.restore(offset, point), point);
  return {
    pointAt,
    objective(offset, gradient) {
      const value = objective(pointAt(offset), gradient);
      multiplyUpper(root, gradient, gradient, point.length);
      return value;
    },
  };
}
