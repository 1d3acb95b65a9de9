import { choleskyInPlace, solveLower, solveUpper } from "../../numerics/dense";

/** A regressor with less than this share of its variance to itself is collinear with those before it. */
const COLLINEAR = 1e-12;

/**
 * The slopes of least squares with an intercept, over the dates where nothing is blank. `outcome` may be
 * shorter than the regressors. They are NaN if the dates are too few to decide them.
 */
export function regress(outcome: Float64Array, regressors: Float64Array[]): Float64Array {
  const size = regressors.length;
  const dates: number[] = [];
  for (let t = 0; t < outcome.length; t++) {
    let total = outcome[t];
    for (let i = 0; i < size; i++) total += regressors[i][t];
    if (!Number.isNaN(total)) dates.push(t);
  }
  const meanOf = (values: Float64Array): number => {
    let total = 0;
    for (const t of dates) total += values[t];
    return total / dates.length;
  };
  const series = [...regressors, outcome];
  const means = series.map(meanOf);
  const cross = (i: number, j: number): number => {
    const [a, b, meanA, meanB] = [series[i], series[j], means[i], means[j]];
    let total = 0;
    for (const t of dates) total += (a[t] - meanA) * (b[t] - meanB);
    return total;
  };
  const gram = new Float64Array(size * size);
  for (let i = 0; i < size; i++) for (let j = 0; j <= i; j++) gram[i * size + j] = cross(i, j);
  const slopes = new Float64Array(size).map((_, i) => cross(i, size));
  const floors = slopes.map((_, i) => COLLINEAR * gram[i * size + i]);
  const isDecided =
    dates.length > size + 1 &&
    choleskyInPlace(gram, size) &&
    floors.every((floor, i) => gram[i * size + i] ** 2 > floor);
  if (!isDecided) return slopes.fill(NaN);
  solveLower(gram, slopes, size);
  solveUpper(gram, slopes, size);
  return slopes;
}
