// Data often pin a product of params, such as a determinant, far more tightly than its factors. That
// ridge is curved, so no metric fits it, but shears can straighten it. They are chosen to lessen the
// Fisher divergence from a normal: the mean square, in whitened units, of gradient less normal's gradient.
import { range } from "../collections";
import { mean } from "../diagnostics/moments";
import { Chart, type Shear } from "./chart";
import {
  choleskyInPlace,
  dot,
  multiplyLower,
  multiplyUpper,
  solveLower,
  solveUpper,
} from "./dense";
import { estimateMetric } from "./metric";

/** Each pass screens all pairs of coordinates, tries the best few, and fits the metric again. */
const [MOST_PASSES, TRIED_IN_A_PASS] = [5, 12];
/** A shear fitted to noise gains about the divergence over the number of points. It must gain this many times that. */
const LEAST_GAIN = 10;
/** Under this divergence for each coordinate, trajectories are already as short as they can be. */
const NEARLY_NORMAL = 0.3;
/** Screening costs the points times the cube of the size. */
const [POINTS_SCREENED, MOST_SIZE] = [300, 120];

const meanOf = (vectors: Float64Array[]): Float64Array =>
  vectors[0].map((_, i) => mean(vectors.map((vector) => vector[i])));

/** How some points and gradients depart from the normal that has a given metric. */
class Misfit {
  readonly divergence: number;
  private readonly size: number;
  private readonly centre: Float64Array;
  private readonly covariance: Float64Array[];
  private readonly precision: Float64Array[];
  /** For each point, the gradient less the normal's, and that times the covariance. */
  private readonly errors: Float64Array[];
  private readonly pulls: Float64Array[];

  constructor(
    private readonly points: Float64Array[],
    private readonly gradients: Float64Array[],
    private readonly root: Float64Array,
  ) {
    const size = (this.size = points[0].length);
    const timesCovariance = (vector: Float64Array): Float64Array => {
      const product = vector.slice();
      multiplyUpper(root, product, product, size);
      multiplyLower(root, product, product, size);
      return product;
    };
    const timesPrecision = (vector: Float64Array): Float64Array => {
      const product = vector.slice();
      solveLower(root, product, size);
      solveUpper(root, product, size);
      return product;
    };
    const units = range(size).map((i) => new Float64Array(size).fill(1, i, i + 1));
    this.covariance = units.map(timesCovariance);
    this.precision = units.map(timesPrecision);
    const [centre, drift] = [(this.centre = meanOf(points)), meanOf(gradients)];
    this.errors = points.map((point, n) =>
      timesPrecision(point.map((x, i) => x - centre[i])).map(
        (normal, i) => normal + gradients[n][i] - drift[i],
      ),
    );
    this.pulls = this.errors.map(timesCovariance);
    this.divergence = mean(this.errors.map((error, n) => dot(error, this.pulls[n])));
  }

  /** A rough measure of what the best shear by two coordinates would gain. */
  promise(places: Shear["places"]): number {
    const stride = Math.ceil(this.points.length / POINTS_SCREENED);
    const { slope, spread, steepness } = this.expand(places, stride);
    multiplyUpper(this.root, slope, slope, this.size);
    return dot(slope, slope) / steepness.reduce((a, b) => a + b, spread) || 0;
  }

  /** The best shear by two coordinates, by least squares, and what it gains with the metric held. */
  fit(places: Shear["places"]): { shear: Shear; gain: number } {
    const { size, gradients, centre } = this;
    const { slope, spread, steepness } = this.expand(places, 1);
    const curvature = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) curvature[i * size + j] = spread * this.precision[i][j];
    }
    gradients.forEach((gradient, n) => {
      for (let i = 0; i < size; i++) {
        const weight = steepness[n] * gradient[i];
        for (let j = 0; j <= i; j++) curvature[i * size + j] += weight * gradient[j];
      }
    });
    for (const held of places) {
      for (let i = 0; i < size; i++) curvature[held * size + i] = curvature[i * size + held] = 0;
      curvature[held * (size + 1)] = 1;
    }
    const direction = slope.map((x) => -x);
    const isSound = choleskyInPlace(curvature, size);
    solveLower(curvature, direction, size);
    const gain = isSound ? dot(direction, direction) / gradients.length : 0;
    solveUpper(curvature, direction, size);
    const centres: Shear["centres"] = [centre[places[0]], centre[places[1]]];
    return { shear: { places, centres, direction: Array.from(direction) }, gain };
  }

  /**
   * Half the divergence's slope in a shear's direction, summed over every `stride`th point. Half its
   * curvature is `spread` times the precision, plus each gradient's square times its `steepness`.
   */
  private expand(
    [a, b]: Shear["places"],
    stride: number,
  ): { slope: Float64Array; spread: number; steepness: number[] } {
    const { points, gradients, errors, pulls, centre, covariance, size } = this;
    const slope = new Float64Array(size);
    const steepness: number[] = [];
    let [total, squares] = [0, 0];
    for (let n = 0; n < points.length; n += stride) {
      const [x, y] = [points[n][a] - centre[a], points[n][b] - centre[b]];
      const [product, turn] = [x * y, y * pulls[n][a] + x * pulls[n][b]];
      const [gradient, error] = [gradients[n], errors[n]];
      for (let i = 0; i < size; i++) slope[i] += turn * gradient[i] - product * error[i];
      steepness.push(
        y * y * covariance[a][a] + x * (x * covariance[b][b] + 2 * y * covariance[a][b]),
      );
      total += product;
      squares += product * product;
    }
    slope[a] = slope[b] = 0;
    return { slope, spread: squares - total ** 2 / steepness.length, steepness };
  }
}

/** Shears the points and their gradients in place. `root` is their metric, and the result has the new one. */
export function chooseShears(
  points: Float64Array[],
  gradients: Float64Array[],
  root: Float64Array,
): { shears: Shear[]; root: Float64Array } {
  const size = points[0].length;
  const shears: Shear[] = [];
  if (size > MOST_SIZE || points.length < 4 * size) return { shears, root };
  const pairs = range(size).flatMap((a) => range(a + 1).map((b): Shear["places"] => [a, b]));
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let misfit = new Misfit(points, gradients, root);
    if (!(misfit.divergence > NEARLY_NORMAL * size)) break;
    const before = shears.length;
    const ranked = pairs
      .map((places) => ({ places, promise: misfit.promise(places) }))
      .sort((a, b) => b.promise - a.promise);
    for (const { places } of ranked.slice(0, TRIED_IN_A_PASS)) {
      const { shear, gain } = misfit.fit(places);
      if (!(gain > (LEAST_GAIN * misfit.divergence) / points.length)) continue;
      shears.push(shear);
      new Chart({ shears: [shear] }).straightenAll(points, gradients);
      misfit = new Misfit(points, gradients, root);
    }
    if (shears.length === before) break;
    root = estimateMetric(points, gradients, root);
  }
  return { shears, root };
}
