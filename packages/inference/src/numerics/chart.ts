import { dot } from "./dense";
import { type Bend, Warp } from "./warp";

/**
 * Moves a point along `direction` by the product of two of its coordinates, each taken from its centre.
 * The direction leaves those two alone, so a shear keeps volumes and is undone as easily.
 */
export interface Shear {
  places: [number, number];
  centres: [number, number];
  direction: number[];
}

/** What straightens a block's ridges: each bend in turn, and then each shear. */
export interface Straightening {
  bends?: Bend[];
  shears?: Shear[];
}

/** The coordinates of a straightening. Its methods work in place. */
export class Chart {
  private readonly warps: Warp[];
  private readonly shears: (Omit<Shear, "direction"> & {
    direction: Float64Array;
    /** The two factors at the point last mapped. */
    factors: Float64Array;
  })[];

  constructor({ bends = [], shears = [] }: Straightening) {
    this.warps = bends.map((bend) => new Warp(bend));
    this.shears = shears.map((shear) => ({
      ...shear,
      direction: Float64Array.from(shear.direction),
      factors: new Float64Array(2),
    }));
  }

  straighten(point: Float64Array): void {
    for (const warp of this.warps) point[warp.place] = warp.toBent(point[warp.place]);
    for (let k = 0; k < this.shears.length; k++) this.shear(k, point, -1);
  }

  /** Undoes `straighten`, and returns the log of its own Jacobian. */
  restore(point: Float64Array): number {
    for (let k = this.shears.length - 1; k >= 0; k--) this.shear(k, point, 1);
    let logJacobian = 0;
    for (const warp of this.warps) {
      point[warp.place] = warp.toPlain(point[warp.place]);
      logJacobian += Math.log(warp.slope);
    }
    return logJacobian;
  }

  /** Turns the slopes of a log density, at the point last restored, into those in these coordinates. */
  pullBack(gradient: Float64Array): void {
    for (const { place, slope, curl } of this.warps)
      gradient[place] = gradient[place] * slope + curl;
    for (const { places, direction, factors } of this.shears) {
      const along = dot(direction, gradient);
      gradient[places[0]] += along * factors[1];
      gradient[places[1]] += along * factors[0];
    }
  }

  /** Straightens some points, with the slopes at each. */
  straightenAll(points: Float64Array[], gradients: Float64Array[]): void {
    points.forEach((point, i) => {
      this.straighten(point);
      this.restore(point.slice());
      this.pullBack(gradients[i]);
    });
  }

  private shear(k: number, point: Float64Array, sign: number): void {
    const { places, centres, direction, factors } = this.shears[k];
    factors[0] = point[places[0]] - centres[0];
    factors[1] = point[places[1]] - centres[1];
    const length = sign * factors[0] * factors[1];
    for (let i = 0; i < point.length; i++) point[i] += length * direction[i];
  }
}
