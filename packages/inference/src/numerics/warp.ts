import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { mean, variance } from "../diagnostics/moments";
import { dot } from "./dense";

/**
 * A bend in one coordinate of a block. A positive param moves on its log, which turns a ridge that is
 * straight in the param into a curve. Above `knee` the bent coordinate is linear in the param again.
 * At `centre` it has the value and slope of the plain one, so that one metric roughly suits both.
 */
export interface Bend {
  place: number;
  knee: number;
  centre: number;
}

const { softplus, logistic } = SCALAR_OPS;

export class Warp {
  readonly place: number;
  /** Of the last `toPlain`: the plain coordinate's slope in the bent one, and the slope of its log. */
  slope = 1;
  curl = 0;
  private readonly origin: number;
  private readonly scale: number;

  constructor(private readonly bend: Bend) {
    this.place = bend.place;
    this.origin = this.unscaled(bend.centre);
    this.scale = logistic(this.origin) / softplus(this.origin);
  }

  toBent(plain: number): number {
    return this.bend.centre + this.scale * (this.unscaled(plain) - this.origin);
  }

  toPlain(bent: number): number {
    const x = this.origin + (bent - this.bend.centre) / this.scale;
    const [size, rise] = [softplus(x), logistic(x)];
    this.slope = rise / size / this.scale;
    this.curl = (1 - rise - rise / size) / this.scale;
    return this.bend.knee + Math.log(size);
  }

  private unscaled(plain: number): number {
    const size = Math.exp(plain - this.bend.knee);
    return size + Math.log(-Math.expm1(-size));
  }
}

/** The knees tried, from the coordinate's mean. */
const KNEES = [-2.5, -1.5, -0.7, 0, 0.7];
/** A narrower coordinate is too nearly linear in its param to gain. */
const LEAST_SD = 0.15;
/** In log likelihood. */
const LEAST_GAIN = 4;

function removeFrom(column: Float64Array, basis: Float64Array[]): Float64Array {
  const rest = column.slice();
  for (const unit of basis) {
    const length = dot(rest, unit);
    for (let i = 0; i < rest.length; i++) rest[i] -= length * unit[i];
  }
  return rest;
}

function basisOf(columns: Float64Array[]): Float64Array[] {
  const basis: Float64Array[] = [];
  for (const column of columns) {
    const rest = removeFrom(column, basis);
    const length = Math.sqrt(dot(rest, rest));
    if (length > 0) basis.push(rest.map((x) => x / length));
  }
  return basis;
}

/** The bends under which some points are likeliest to be normal, one coordinate at a time (Box and Cox 1964). */
export function chooseBends(points: Float64Array[]): Bend[] {
  const columns = Array.from(points[0], (_, i) => Float64Array.from(points, (point) => point[i]));
  if (points.length < 2 * columns.length) return [];
  const ones = new Float64Array(points.length).fill(1);
  return columns.flatMap((plain, place) => {
    if (!(variance(plain) > LEAST_SD ** 2)) return [];
    const others = basisOf([ones, ...columns.toSpliced(place, 1)]);
    const fit = (column: Float64Array): number => {
      const rest = removeFrom(column, others);
      return (-points.length / 2) * Math.log(dot(rest, rest));
    };
    const centre = mean(plain);
    let best = { score: fit(plain) + LEAST_GAIN, bends: [] as Bend[] };
    for (const knee of KNEES) {
      const bend = { place, knee: centre + knee, centre };
      const warp = new Warp(bend);
      const bent = plain.map((x) => warp.toBent(x));
      const score = bent.reduce(
        (total, x) => (warp.toPlain(x), total - Math.log(warp.slope)),
        fit(bent),
      );
      if (score > best.score) [best, columns[place]] = [{ score, bends: [bend] }, bent];
    }
    return best.bends;
  });
}
