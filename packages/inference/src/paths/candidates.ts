import { greatest, range } from "../collections";
import type { PathLayout } from "../emit/program";
import type { Random } from "../random/random";
import { type Guide, overDates } from "./guide";

/** The values among which a path move chooses at each date. */
export interface Candidates {
  readonly size: number;
  /** Whether they are the same in every move. */
  readonly areFixed?: boolean;
  /** Draws what the candidates hang on, before a move. */
  prepare(random: Random): void;
  /** Writes candidate k at date t, given the value that stands there, and returns its log weight. */
  place(k: number, t: number, present: number, values: Float64Array, at: number): number;
}

/** Every labelling of some chains. */
export class Labels implements Candidates {
  readonly size: number;
  readonly areFixed = true;

  constructor(private readonly counts: number[]) {
    this.size = counts.reduce((a, b) => a * b, 1);
  }

  prepare(): void {}

  place(k: number, _t: number, _present: number, values: Float64Array, at: number): number {
    for (let chain = 0; chain < this.counts.length; chain++) {
      values[at + chain] = 1 + (k % this.counts[chain]);
      k = Math.floor(k / this.counts[chain]);
    }
    return 0;
  }

  /** The inverse of `place`. */
  find(values: Float64Array, at: number): number {
    return this.counts.reduceRight((k, count, chain) => k * count + values[at + chain] - 1, 0);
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

  constructor(
    readonly size: number,
    private readonly layout: PathLayout,
    guide: Guide,
    width: number,
  ) {
    const dates = new Float64Array(layout.rows.to);
    this.centre = dates.map((_, t) => guide.centre[t * width + layout.columns[0]]);
    this.scale = dates.map((_, t) => guide.spread[t * width + layout.columns[0]]);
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

/** The grid reaches this many sds past each date's mean, and this share of the sd over all dates further. */
const [DATE_MARGIN, OVERALL_MARGIN] = [2, 0.7];
/** The guide forgets a reading that the chains left in warm-up, so some grids reach up to this many widths further. */
const FAR = { chance: 1 / 3, widths: 1.5 };

/**
 * Evenly spaced points, one of which is the present value, over all that the guide has seen at any
 * date, or more. The interval never depends on the present value; a date outside it stays as it is.
 */
export class Grid implements Candidates {
  private readonly lowest: number;
  private readonly highest: number;
  private from = 0;
  private spacing = 0;
  private logSpacing = 0;

  constructor(
    readonly size: number,
    private readonly layout: PathLayout,
    guide: Guide,
    width: number,
  ) {
    const { columns, rows, unknown } = layout;
    const margin = OVERALL_MARGIN * overDates(guide, width, columns[0], rows).spread;
    const places = range(rows.to).flatMap((t) => (unknown![t] ? [t * width + columns[0]] : []));
    const edges = (side: number): number[] =>
      places.map((i) => side * guide.centre[i] + DATE_MARGIN * guide.spread[i]);
    this.lowest = -greatest(edges(-1), -Infinity) - margin;
    this.highest = greatest(edges(1), -Infinity) + margin;
  }

  prepare(random: Random): void {
    const reach = random.uniform() < FAR.chance ? FAR.widths * random.uniform() : 0;
    const margin = reach * (this.highest - this.lowest);
    const [lowest, highest] = [this.lowest - margin, this.highest + margin];
    const slack = (highest - lowest) / 10;
    this.from = lowest + slack * random.uniform();
    this.spacing = (highest - slack * random.uniform() - this.from) / this.size;
    this.logSpacing = Math.log(this.spacing);
  }

  place(k: number, t: number, present: number, values: Float64Array, at: number): number {
    const own = Math.floor((present - this.from) / this.spacing);
    const moves = this.layout.unknown![t] === 1 && own >= 0 && own < this.size;
    values[at] = moves ? present + (k - own) * this.spacing : present;
    if (moves) return this.logSpacing;
    return k === 0 ? 0 : -Infinity;
  }
}
