import { range } from "../collections";

/** A regressor enters where its squared t statistic, on the effective draws, is above this. */
const LEAST_GAIN = 3;
const DRAWS_FOR_EACH_REGRESSOR = 4;
/** A residual variance is at least this share of the whole. */
const LEAST_RESIDUAL = 1e-12;

/** Regresses one coordinate on those earlier ones that matter, by forward selection. */
function regress(
  covariance: Float64Array,
  size: number,
  target: number,
  draws: number,
): { chosen: number[]; slopes: number[]; variance: number } {
  const whole = range(target + 1).map((j) => covariance[j * (size + 1)]);
  const left = [...whole];
  const shared = range(target).map((j) => covariance[target * size + j]);
  const chosen: number[] = [];
  // The columns of a pivoted Cholesky factor, one for each regressor.
  const columns: Float64Array[] = [];
  while ((chosen.length + 1) * DRAWS_FOR_EACH_REGRESSOR < draws) {
    let [best, explained] = [-1, (LEAST_GAIN * left[target]) / (draws - chosen.length)];
    for (let j = 0; j < target; j++) {
      const gain = left[j] > LEAST_RESIDUAL * whole[j] ? shared[j] ** 2 / left[j] : 0;
      if (gain > explained) [best, explained] = [j, gain];
    }
    if (best < 0 || left[target] <= LEAST_RESIDUAL * whole[target]) break;
    const column = covariance.slice(best * size, best * size + target + 1);
    for (const earlier of columns) {
      for (let j = 0; j <= target; j++) column[j] -= earlier[j] * earlier[best];
    }
    const pivot = Math.sqrt(left[best]);
    for (let j = 0; j <= target; j++) left[j] -= (column[j] /= pivot) ** 2;
    for (let j = 0; j < target; j++) shared[j] -= column[j] * column[target];
    chosen.push(best);
    columns.push(column);
  }
  const slopes = columns.map((column) => column[target]);
  for (let k = chosen.length - 1; k >= 0; k--) {
    for (let later = k + 1; later < chosen.length; later++) {
      slopes[k] -= columns[k][chosen[later]] * slopes[later];
    }
    slopes[k] /= columns[k][chosen[k]];
  }
  const optimism = (draws + chosen.length) / (draws - chosen.length);
  const variance = optimism * Math.max(left[target], LEAST_RESIDUAL * whole[target]);
  return { chosen, slopes, variance };
}

/**
 * The lower Cholesky factor of a covariance that was estimated from some effective `draws`, less the
 * partial correlations that are only noise. Among d params those would cost d² / 4 draws in log density.
 */
export function sparseRoot(covariance: Float64Array, size: number, draws: number): Float64Array {
  const root = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    const { chosen, slopes, variance } = regress(covariance, size, i, draws);
    chosen.forEach((j, k) => {
      for (let m = 0; m <= j; m++) root[i * size + m] += slopes[k] * root[j * size + m];
    });
    // A param that never moved still needs a width.
    root[i * (size + 1)] = Math.sqrt(variance) || 1;
  }
  return root;
}
