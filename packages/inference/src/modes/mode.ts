import { dot, multiplyLower, solveLower } from "../numerics/dense";
import { type Bend, Warp } from "../numerics/warp";
import type { Guide } from "../paths/guide";

/** A mode this far below the best, in log mass, holds too little to matter. */
export const NEGLIGIBLE = 7;

/** A normal on the unconstrained scale. */
export interface Ellipsoid {
  centre: number[];
  /** The lower Cholesky factor of the covariance, by rows. */
  root: number[];
}

/** A peak of the posterior, with the normal that has its curvature. */
export interface Mode extends Ellipsoid {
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
  /** What the bends add to `logVolume` at the point last restored. */
  logStretch = 0;
  private readonly scratch: Float64Array;
  private readonly centre: Float64Array;
  private readonly warps: Warp[];

  /** With `bends`, the root is in the bent coordinates. */
  constructor(centre: ArrayLike<number>, root: ArrayLike<number>, bends: Bend[] = []) {
    this.warps = bends.map((bend) => new Warp(bend));
    this.centre = Float64Array.from(centre);
    for (const warp of this.warps) this.centre[warp.place] = warp.toBent(centre[warp.place]);
    this.root = Float64Array.from(root);
    this.scratch = new Float64Array(centre.length);
    this.logVolume = this.scratch.reduce(
      (sum, _, i) => sum + Math.log(root[i * (centre.length + 1)]),
      0,
    );
  }

  whiten(point: Float64Array, offset: Float64Array): void {
    offset.set(point);
    for (const warp of this.warps) offset[warp.place] = warp.toBent(offset[warp.place]);
    for (let i = 0; i < point.length; i++) offset[i] -= this.centre[i];
    solveLower(this.root, offset, offset.length);
  }

  restore(offset: Float64Array, point: Float64Array): void {
    multiplyLower(this.root, offset, point, offset.length);
    for (let i = 0; i < point.length; i++) point[i] += this.centre[i];
    this.logStretch = 0;
    for (const warp of this.warps) {
      point[warp.place] = warp.toPlain(point[warp.place]);
      this.logStretch += Math.log(warp.slope);
    }
  }

  squaredDistance(point: Float64Array): number {
    this.whiten(point, this.scratch);
    return dot(this.scratch, this.scratch);
  }
}
