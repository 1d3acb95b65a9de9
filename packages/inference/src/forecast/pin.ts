import { inverse, LuDecomposition, Matrix } from "ml-matrix";
import { greatest } from "../collections";
import { LOG_TWO_PI } from "../lower/densities";
import { dot } from "../numerics/dense";
import type { Random } from "../random/random";
import type { Future } from "./future";

/** A cell of the future, and what it must be. */
export interface Condition {
  cell: number;
  value: number;
}

/** These three are in sds of the shocks. */
export const NUDGE = 1e-4;
const TOLERANCE = 1e-6;
const SAME_ROOT = 1e-3;
const MOST_STEPS = 40;
const MOST_HALVINGS = 20;
/** A step that leaves more than this share of the miss calls for new slopes. */
const SLOW = 0.2;

const lengthOf = (vector: Float64Array): number => Math.sqrt(dot(vector, vector));

/**
 * Draws paths that meet some conditions. The shocks are drawn freely, and then moved along as many
 * fixed directions as there are conditions, by Newton's method. The weight is the density of the
 * conditions given the shocks' other directions, so it is exact whichever are chosen; it varies
 * least along the conditions' slopes, and in a linear model not at all.
 */
export class Pin {
  readonly dates: number;
  /** Whether it moves only the conditioned cells' own shocks, along which there is never a second root. */
  isCautious = false;
  private readonly shocks: Float64Array;
  /** The shocks that are moved, and orthonormal directions among them. */
  private moved: number[] = [];
  private directions: Float64Array[] = [];
  /** The shocks' place along the directions. */
  private place: Float64Array = new Float64Array(0);
  private isDefined = true;
  private slopes?: { inverse: Float64Array[]; logDeterminant: number };

  constructor(
    private readonly future: Future,
    readonly conditions: Condition[],
  ) {
    const cells = conditions.map(({ cell }) => cell);
    this.dates = 1 + Math.floor(greatest(cells) / future.series.length);
    this.shocks = new Float64Array(future.horizon * future.program.shocks);
  }

  /** `gradients` has each condition's slopes in all the shocks. */
  aim(gradients: Float64Array[]): void {
    this.moved = [...gradients[0].keys()].filter((i) => gradients.some((row) => row[i] !== 0));
    this.directions = [];
    for (const gradient of gradients) {
      const direction = Float64Array.from(this.moved, (i) => gradient[i]);
      const whole = lengthOf(direction);
      for (const other of [...this.directions, ...this.directions]) {
        const overlap = dot(direction, other);
        for (let i = 0; i < direction.length; i++) direction[i] -= overlap * other[i];
      }
      const rest = lengthOf(direction);
      if (this.isCautious || !(rest > TOLERANCE * whole)) return this.aimAtOwnShocks();
      this.directions.push(direction.map((x) => x / rest));
    }
  }

  /** Leaves a path of `dates` in the future, and returns its log weight. */
  draw(random: Random, dates = this.dates): number {
    const { future, shocks, moved } = this;
    random.fillNormal(shocks, 0, dates * future.program.shocks);
    this.place = new Float64Array(this.directions.length);
    this.directions.forEach((direction, k) => {
      for (let i = 0; i < moved.length; i++) this.place[k] += direction[i] * shocks[moved[i]];
    });
    future.run(shocks, dates, random);
    const logWeight = this.solve();
    if (dates > this.dates) this.isDefined = future.run(shocks, dates);
    if (!this.isDefined) return -Infinity;
    return logWeight + future.labels.logRatio || -Infinity;
  }

  /** Solves the last draw again from elsewhere. Returns the log weight of another root, if it finds one. */
  secondRoot(random: Random, wasFound: boolean): number {
    const first = this.place;
    this.runAt(first.map(() => 2 * random.normal()));
    const logWeight = this.solve() + this.future.labels.logRatio;
    const isSame = wasFound && lengthOf(this.place.map((x, i) => x - first[i])) < SAME_ROOT;
    return isSame ? -Infinity : logWeight || -Infinity;
  }

  private aimAtOwnShocks(): void {
    this.moved = this.conditions.map(({ cell }) => this.future.ownShock(cell)!);
    this.directions = this.moved.map((own) =>
      Float64Array.from(this.moved, (i) => Number(i === own)),
    );
  }

  /** Moves to a root from the last run, and gives the log density there. */
  private solve(): number {
    let misses = this.misses();
    for (let steps = 0, isSlow = !this.slopes; steps < MOST_STEPS; steps++) {
      const from = this.place;
      if (isSlow && !this.measureSlopes(misses)) return -Infinity;
      const step = this.stepFor(misses);
      let [share, left] = [2, Infinity];
      for (let i = 0; i <= (isSlow ? MOST_HALVINGS : 0) && !(left <= lengthOf(step)); i++) {
        share /= 2;
        this.runAt(from.map((x, k) => x - share * step[k]));
        left = lengthOf(this.stepFor(this.misses()));
      }
      // Slopes that hit the root in one step from a chance place are the slopes there too.
      if (left < TOLERANCE)
        return steps === 0 || isSlow || this.remeasure() ? this.logDensity() : -Infinity;
      if (left <= lengthOf(step)) misses = this.misses();
      else if (isSlow) return -Infinity;
      else this.moveTo(from);
      isSlow = !(left < SLOW * lengthOf(step));
    }
    return -Infinity;
  }

  private remeasure(): boolean {
    const root = this.place;
    return this.measureSlopes(this.misses()) && this.runAt(root);
  }

  private logDensity(): number {
    const { place } = this;
    return -(dot(place, place) + place.length * LOG_TWO_PI) / 2 - this.slopes!.logDeterminant;
  }

  private measureSlopes(misses: Float64Array): boolean {
    const here = this.place;
    const columns = this.directions.map((_, k) => {
      this.runAt(here.with(k, here[k] + NUDGE));
      return this.misses().map((miss, i) => (miss - misses[i]) / NUDGE);
    });
    this.moveTo(here);
    const found = invert(columns);
    if (found) this.slopes = found;
    return found !== undefined;
  }

  private stepFor(misses: Float64Array): Float64Array {
    return misses.map((_, i) => dot(this.slopes!.inverse[i], misses));
  }

  private misses(): Float64Array {
    const misses = new Float64Array(this.conditions.length);
    this.conditions.forEach(({ cell, value }, i) => (misses[i] = this.future.read(cell) - value));
    return misses;
  }

  private moveTo(place: Float64Array): void {
    const { shocks, moved, directions } = this;
    for (let k = 0; k < place.length; k++) {
      const [change, direction] = [place[k] - this.place[k], directions[k]];
      if (change === 0) continue;
      for (let i = 0; i < moved.length; i++) shocks[moved[i]] += change * direction[i];
    }
    this.place = place;
  }

  private runAt(place: Float64Array): boolean {
    this.moveTo(place);
    return (this.isDefined = this.future.run(this.shocks, this.dates));
  }
}

/** The rows of a matrix's inverse, and the log of its determinant's size. Undefined if it has none. */
function invert(columns: Float64Array[]): Pin["slopes"] {
  if (columns.length === 1) {
    const logDeterminant = Math.log(Math.abs(columns[0][0]));
    if (!Number.isFinite(logDeterminant)) return undefined;
    return { inverse: [columns[0].map((slope) => 1 / slope)], logDeterminant };
  }
  const matrix = new Matrix(columns).transpose();
  const pivots = new LuDecomposition(matrix).upperTriangularMatrix.diag();
  const logDeterminant = pivots.reduce((total, pivot) => total + Math.log(Math.abs(pivot)), 0);
  if (!Number.isFinite(logDeterminant)) return undefined;
  const rows = inverse(matrix).to2DArray();
  return { inverse: rows.map((row) => Float64Array.from(row)), logDeterminant };
}
