import { Matrix } from "ml-matrix";
import { choleskyInPlace, solveUpper } from "./dense";
import { evaluate, type Evaluation, type Objective } from "./objective";
import { lowerRoot, powerFactors } from "./spectral";
import { whitened } from "./whitening";

interface Differences {
  /** The step sought, as a share of the coordinate's standard deviation given the others. */
  share: number;
  isCentral: boolean;
}

const CENTRAL: Differences = { share: 2e-3, isCentral: true };
const ONE_SIDED: Differences = { share: 1e-4, isCentral: false };
const FIRST_STEP = 1e-4;
const MAX_STEP_FITS = 8;

/** A coordinate with less curvature than this has no scale to go by, and is given the scale 1. */
const FLAT = 1e-14;

/** The least eigenvalue of a precision with unit diagonal. */
const EIGENVALUE_FLOOR = 1e-8;

export interface Covariance {
  /** The lower Cholesky factor, by rows. */
  root: Float64Array;
  logDeterminant: number;
}

/** The inverse of minus the Hessian, made positive definite. Where nothing can be measured, that is the identity. */
export function covarianceAtPoint(objective: Objective, point: Float64Array): Covariance {
  return asCovariance(measureRoot(objective, point, CENTRAL));
}

/**
 * The same, measured along the axes of the `root` of a point nearby. No error there swamps the
 * slight curvature along a narrow ridge, so one-sided differences do, at half the cost.
 */
export function covarianceNear(
  objective: Objective,
  point: Float64Array,
  root: Float64Array,
): Covariance {
  const along = whitened(objective, point, root).objective;
  const change = measureRoot(along, new Float64Array(point.length), ONE_SIDED);
  return asCovariance(Matrix.from1DArray(point.length, point.length, root).mmul(change));
}

function asCovariance(root: Matrix): Covariance {
  return {
    root: Float64Array.from(root.to1DArray()),
    logDeterminant: root.diag().reduce((sum, cell) => sum + 2 * Math.log(cell), 0),
  };
}

function measureRoot(objective: Objective, point: Float64Array, differences: Differences): Matrix {
  if (point.length === 0) return new Matrix(0, 0);
  const centre = evaluate(objective, point);
  const rows = Array.from(point, (_, i) => precisionRow(objective, centre, i, differences));
  const curvatures = rows.map((row, i) => (Math.abs(row[i]) > FLAT ? Math.abs(row[i]) : 1));
  const scales = curvatures.map((curvature) => 1 / Math.sqrt(curvature));
  const scaled = new Matrix(rows).mulRowVector(scales).mulColumnVector(scales);
  rows.forEach((row, i) => scaled.set(i, i, row[i] < -FLAT ? -1 : 1));
  const root = inverseRoot(scaled) ?? lowerRoot(powerFactors(scaled, EIGENVALUE_FLOOR)(-1));
  return root.mulColumnVector(scales);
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

/** A row of minus the Hessian, measured again until the step suits the curvature that it finds. */
function precisionRow(
  objective: Objective,
  centre: Evaluation,
  index: number,
  { share, isCentral }: Differences,
): Float64Array {
  const shortest = 1e-13 * Math.abs(centre.point[index]);
  let row: Float64Array = new Float64Array(centre.point.length);
  let [step, invalidStep] = [FIRST_STEP, Infinity];
  for (let fit = 0; fit < MAX_STEP_FITS; fit++) {
    step = Math.max(step, shortest);
    const measured = gradientFall(objective, centre, index, step, isCentral);
    if (!measured) {
      invalidStep = step;
      step /= 30;
      continue;
    }
    row = measured;
    const sought = Math.min(share / Math.sqrt(Math.abs(row[index])), invalidStep / 10);
    if (sought > step / 5 && sought < step * 20) break;
    step = Math.min(Math.max(sought, step / 1e4), step * 1e3, share / Math.sqrt(FLAT));
  }
  return row;
}

/** How fast the gradient falls along a coordinate: from the side that is valid, if only one is. */
function gradientFall(
  objective: Objective,
  centre: Evaluation,
  index: number,
  step: number,
  isCentral: boolean,
): Float64Array | undefined {
  const at = (shift: number): Evaluation => {
    const moved = evaluate(objective, centre.point.with(index, centre.point[index] + shift));
    return moved.value > -Infinity ? moved : centre;
  };
  const above = at(step);
  const below = isCentral || above === centre ? at(-step) : centre;
  if (below.value === -Infinity || above.value === -Infinity) return undefined;
  const width = above.point[index] - below.point[index];
  const fall = below.gradient.map((slope, i) => (slope - above.gradient[i]) / width);
  // Products of two cells must stay finite as well.
  return fall.every((cell) => Math.abs(cell) < 1e100) ? fall : undefined;
}
