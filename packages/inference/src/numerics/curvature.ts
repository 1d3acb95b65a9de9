import { Matrix } from "ml-matrix";
import { choleskyInPlace, dot, solveLower, solveUpper } from "./dense";
import { evaluate, type Evaluation, type Objective } from "./objective";
import { lowerRoot, powerFactors } from "./spectral";

/** The step sought, as a share of the coordinate's standard deviation given the others. */
const STEP_SHARE = 2e-3;
const FIRST_STEP = 1e-4;
const MAX_STEP_FITS = 8;

/** A coordinate with less curvature than this has no scale to go by, and is given the scale 1. */
const FLAT = 1e-14;

/** The least eigenvalue of a precision with unit diagonal. */
const EIGENVALUE_FLOOR = 1e-8;

/**
 * The inverse of minus the Hessian, made positive definite: its lower Cholesky factor, and its log
 * determinant. Where nothing can be measured, that is the identity. Such a factor from
 * `nearby` saves trying several steps in each coordinate.
 */
export function covarianceAtPoint(
  objective: Objective,
  point: Float64Array,
  nearby?: ArrayLike<number>,
): { root: Float64Array; logDeterminant: number } {
  if (point.length === 0) return { root: new Float64Array(0), logDeterminant: 0 };
  const centre = evaluate(objective, point);
  const steps = nearby && conditionalSds(Float64Array.from(nearby), point.length);
  const rows = Array.from(point, (_, i) =>
    precisionRow(objective, centre, i, steps ? STEP_SHARE * steps[i] : FIRST_STEP),
  );
  const curvatures = rows.map((row, i) => (Math.abs(row[i]) > FLAT ? Math.abs(row[i]) : 1));
  const scales = curvatures.map((curvature) => 1 / Math.sqrt(curvature));
  const scaled = new Matrix(rows).mulRowVector(scales).mulColumnVector(scales);
  rows.forEach((row, i) => scaled.set(i, i, row[i] < -FLAT ? -1 : 1));
  const root = (
    inverseRoot(scaled) ?? lowerRoot(powerFactors(scaled, EIGENVALUE_FLOOR)(-1))
  ).mulColumnVector(scales);
  return {
    root: Float64Array.from(root.to1DArray()),
    logDeterminant: root.diag().reduce((sum, cell) => sum + 2 * Math.log(cell), 0),
  };
}

/**
 * The lower Cholesky factor of the inverse, where the matrix is safely positive definite, as it is
 * at a mode. It is the inverse transpose of the factor taken from the last row up, and costs a
 * tenth of an eigendecomposition.
 */
function inverseRoot(matrix: Matrix): Matrix | undefined {
  const size = matrix.rows;
  const flip = (i: number): number => size - 1 - i;
  const factor = new Float64Array(size * size).map((_, at) => {
    const [i, j] = [flip(Math.floor(at / size)), flip(at % size)];
    return (matrix.get(i, j) + matrix.get(j, i)) / 2;
  });
  if (!choleskyInPlace(factor, size)) return undefined;
  const root = new Matrix(size, size);
  for (let column = 0; column < size; column++) {
    const unit = new Float64Array(size).fill(1, flip(column), flip(column) + 1);
    solveUpper(factor, unit, size);
    root.setColumn(column, unit.reverse());
  }
  return root.norm() ** 2 < 1 / EIGENVALUE_FLOOR ? root : undefined;
}

function conditionalSds(root: Float64Array, size: number): number[] {
  return Array.from({ length: size }, (_, i) => {
    const unit = new Float64Array(size).fill(1, i, i + 1);
    solveLower(root, unit, size);
    return 1 / Math.sqrt(dot(unit, unit));
  });
}

/** A row of minus the Hessian, measured again until the step suits the curvature that it finds. */
function precisionRow(
  objective: Objective,
  centre: Evaluation,
  index: number,
  step: number,
): Float64Array {
  const shortest = 1e-13 * Math.abs(centre.point[index]);
  let row: Float64Array = new Float64Array(centre.point.length);
  let invalidStep = Infinity;
  for (let fit = 0; fit < MAX_STEP_FITS; fit++) {
    step = Math.max(step, shortest);
    const measured = gradientFall(objective, centre, index, step);
    if (!measured) {
      invalidStep = step;
      step /= 30;
      continue;
    }
    row = measured;
    const sought = Math.min(STEP_SHARE / Math.sqrt(Math.abs(row[index])), invalidStep / 10);
    if (sought > step / 5 && sought < step * 20) break;
    step = Math.min(Math.max(sought, step / 1e4), step * 1e3, STEP_SHARE / Math.sqrt(FLAT));
  }
  return row;
}

/** How fast the gradient falls along a coordinate: one-sided if only one side is valid. */
function gradientFall(
  objective: Objective,
  centre: Evaluation,
  index: number,
  step: number,
): Float64Array | undefined {
  const [below, above] = [-step, step].map((shift) => {
    const moved = evaluate(objective, centre.point.with(index, centre.point[index] + shift));
    return moved.value > -Infinity ? moved : centre;
  });
  if (below.value === -Infinity || above.value === -Infinity) return undefined;
  const width = above.point[index] - below.point[index];
  const fall = below.gradient.map((slope, i) => (slope - above.gradient[i]) / width);
  // Products of two cells must stay finite as well.
  return fall.every((cell) => Math.abs(cell) < 1e100) ? fall : undefined;
}
