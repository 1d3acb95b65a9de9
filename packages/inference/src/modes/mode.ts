import { Chart, type Straightening } from "../numerics/chart";
import { dot, multiplyLower, solveLower } from "../numerics/dense";
import type { Guide } from "../paths/guide";

/** A mode this far below the best, in log mass, holds too little to matter. */
export const NEGLIGIBLE = 7;

/** A normal on the unconstrained scale. */
export interface Ellipsoid {
  centre: number[];
  /** The lower Cholesky factor of the covariance, by rows. */
  root: number[];
}

/** A peak of the posterior, with the normal that has its curvature or, from an earlier fit, its straightened shape. */
export interface Mode extends Ellipsoid, Straightening {
  logDensity: number;
  /** Laplace's approximation, less a constant. */
  logMass: number;
  /** Under transport, the states and regimes there. */
  guide?: Guide;
  /** Of the other paths found with these params, the most unlike. */
  rival?: Guide;
}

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
