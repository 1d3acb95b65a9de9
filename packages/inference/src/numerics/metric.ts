import { Matrix } from "ml-matrix";
import { multiplyUpper, solveLower } from "./dense";
import { lowerRoot, powerFactors } from "./spectral";

/** The previous metric counts for this many points, until there are more points than dims. */
const PRIOR_POINTS = 5;

/**
 * The lower Cholesky factor of the geometric mean of the points' covariance and the inverse of the
 * gradients' covariance. For a normal target that is its covariance, even from points that have
 * explored little of it. Directions that the points do not span keep their previous scale.
 */
export function estimateMetric(
  points: Float64Array[],
  gradients: Float64Array[],
  previousRoot: Float64Array,
): Float64Array {
  // A rejected move repeats a point, and tells nothing new.
  const moves = points.filter((point, k) => k > 0 && point.some((x, i) => x !== points[k - 1][i]));
  if (moves.length === 0) return previousRoot.slice();
  const size = points[0].length;
  const prior = PRIOR_POINTS * Math.min(1, size / moves.length);
  const shrinkage = prior / (prior + moves.length);

  const spread = shrunkCovariance(points, shrinkage, (x) => solveLower(previousRoot, x, size));
  const steepness = shrunkCovariance(gradients, shrinkage, (x) =>
    multiplyUpper(previousRoot, x, x, size),
  );
  if (!Number.isFinite(spread.norm() * steepness.norm())) return previousRoot.slice();

  // With steepness = G G', the mean is G⁻ᵀ (G' spread G)^½ G⁻¹.
  const steepnessFactor = powerFactors(steepness, shrinkage);
  const factor = steepnessFactor(1);
  const middle = powerFactors(factor.transpose().mmul(spread).mmul(factor), shrinkage ** 2)(0.5);
  const root = lowerRoot(steepnessFactor(-1).mmul(middle));
  const previous = Matrix.from1DArray(size, size, previousRoot);
  return Float64Array.from(previous.mmul(root).to1DArray());
}

function shrunkCovariance(
  vectors: Float64Array[],
  shrinkage: number,
  whiten: (vector: Float64Array) => void,
): Matrix {
  const whitened = vectors.map((vector) => vector.slice());
  whitened.forEach(whiten);
  const centred = new Matrix(whitened).center("column");
  const products = centred.transpose().mmul(centred);
  return products
    .mul((1 - shrinkage) / (vectors.length - 1))
    .add(Matrix.eye(products.rows, products.rows, shrinkage));
}
