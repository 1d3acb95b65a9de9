import type { PathLayout } from "../emit/program";
import type { Random } from "../random/random";
import { type Guide, overDates } from "./guide";

/** The values among which a path move chooses at each date. */
export interface Candidates {
  readonly size: number;
  /** Draws what the candidates hang on, before a move. */
  prepare(random: Random): void;
  /** Writes candidate k at date t, given the value that stands there, and returns its log weight. */
  place(k: number, t: number, present: number, values: Float64Array, at: number): number;
}

/** Every labelling of some chains. */
export class Labels implements Candidates {
  readonly size: number;

  constructor(private readonly counts: number[]) {
    this.size = counts.reduce((a, b) => a * b);
  }

  prepare(): void {}

  place(k: number, _t: number, _present: number, values: Float64Array, at: number): number {
    for (let chain = 0; chain < this.counts.length; chain++) {
      values[at + chain] = 1 + (k % this.counts[chain]);
      k = Math.floor(k / this.counts[chain]);
    }
    return 0;
  }
}

/**
 * Evenly spaced quantiles of a heavy-tailed law about the guide (Student's t with 2 degrees of
 * freedom), one of which is the present value. Quantiles wrap round, and the present value's place
 * is drawn evenly, so each candidate would have made the same set: the move is exact (Neal 2003).
 */
export class Lattice implements Candidates {
  /** The share of the quantiles that the candidates span. */
  span = 1;
  private readonly centre: Float64Array;
  private readonly scale: Float64Array;
  private readonly presentPlace: Int32Array;
  private spacing = 0;

  /** `widening` is the share of the cell's sd over all dates that is added to each date's own. */
  constructor(
    readonly size: number,
    private readonly layout: PathLayout,
    guide: Guide,
    width: number,
    widening: number,
  ) {
    const [column] = layout.columns;
    const [, overall] = overDates(guide, width, column, layout.rows);
    const dates = new Float64Array(layout.rows.to);
    this.centre = dates.map((_, t) => guide.centre[t * width + column]);
    this.scale = dates.map((_, t) =>
      Math.hypot(guide.spread[t * width + column], widening * overall),
    );
    this.presentPlace = new Int32Array(dates.length);
  }

  prepare(random: Random): void {
    this.spacing = (this.span * (1 - 0.2 * random.uniform())) / this.size;
    for (let t = 0; t < this.presentPlace.length; t++)
      this.presentPlace[t] = this.size * random.uniform();
  }

  /** The weight is the length of line that the candidate stands for. */
  place(k: number, t: number, present: number, values: Float64Array, at: number): number {
    const steps = k - this.presentPlace[t];
    values[at] = present;
    if (!this.layout.unknown![t]) return steps === 0 ? 0 : -Infinity;
    let x = (present - this.centre[t]) / this.scale[t];
    if (steps !== 0) {
      const shifted = 0.5 + x / (2 * Math.sqrt(2 + x * x)) + steps * this.spacing;
      const quantile = shifted - Math.floor(shifted);
      x = (2 * quantile - 1) / Math.sqrt(2 * quantile * (1 - quantile));
      values[at] = this.centre[t] + this.scale[t] * x;
    }
    return Math.log(this.spacing * this.scale[t] * (2 + x * x) * Math.sqrt(2 + x * x));
  }
}
