import { choleskyInPlace, solveLower, solveUpper } from "../../numerics/dense";

/** A regressor with less than this share of its variance to itself is collinear with those before it. */
const COLLINEAR = 1e-12;

function completeDates(series: Float64Array[], length: number): Int32Array {
  const dates = new Int32Array(length);
  let count = 0;
  for (let t = 0; t < length; t++) {
    let total = 0;
    for (let i = 0; i < series.length; i++) total += series[i][t];
    if (!Number.isNaN(total)) dates[count++] = t;
  }
  return dates.subarray(0, count);
}

function meanAt(dates: Int32Array, values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < dates.length; i++) total += values[dates[i]];
  return total / dates.length;
}

function crossAt(
  dates: Int32Array,
  a: Float64Array,
  meanA: number,
  b: Float64Array,
  meanB: number,
): number {
  let total = 0;
  for (let i = 0; i < dates.length; i++) total += (a[dates[i]] - meanA) * (b[dates[i]] - meanB);
  return total;
}

/**
 * The slopes of least squares with an intercept, over the dates where nothing is blank. `outcome` may be
 * shorter than the regressors. They are NaN if the dates are too few to decide them.
 */
export function regress(outcome: Float64Array, regressors: Float64Array[]): Float64Array {
  const size = regressors.length;
  const series = [...regressors, outcome];
  const dates = completeDates(series, outcome.length);
  const means = series.map((values) => meanAt(dates, values));
  const cross = (i: number, j: number): number =>
    crossAt(dates, series[i], means[i], series[j], means[j]);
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
