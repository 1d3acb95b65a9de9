import type { CollapseLayout } from "../emit/program";
import { factorPrecision } from "../moves/normal-conditional";
import { solveLower, solveUpper } from "../numerics/dense";

type Labelling = CollapseLayout["labellings"][number];

/**
 * The normal conditional of some coefficients, as one date's observations are swapped for those
 * under another label. Adding the new ones and removing the old is one Kalman update, in which the
 * old have their covariance negated.
 */
export class Regression {
  private readonly mean: Float64Array;
  private readonly covariance: Float64Array;
  private readonly root: Float64Array;
  /** Of the swap last weighed: its rows, and their covariance as L D Lᵀ, with L⁻¹ times their residuals. */
  private readonly rows: Labelling["residuals"];
  private readonly factor: Float64Array;
  private readonly surprises: Float64Array;
  private readonly gains: Float64Array;
  private at = 0;

  constructor(
    private readonly size: number,
    private readonly design: Float64Array,
    { residuals }: Labelling,
  ) {
    const count = 2 * residuals.length;
    this.rows = [...residuals, ...residuals];
    this.mean = new Float64Array(size);
    this.covariance = new Float64Array(size * size);
    this.root = this.covariance.slice();
    this.factor = new Float64Array(count * count);
    this.surprises = new Float64Array(count);
    this.gains = new Float64Array(count * size);
  }

  /** From a normal's statistics. False if its precision is not positive definite. */
  reset(statistics: Float64Array): boolean {
    const { size, root, mean, covariance } = this;
    if (!factorPrecision(statistics, root, size)) return false;
    mean.set(statistics.subarray(0, size));
    covariance.fill(0);
    for (let i = -1; i < size; i++) {
      const vector = i < 0 ? mean : covariance.subarray(i * size, (i + 1) * size).fill(1, i, i + 1);
      solveLower(root, vector, size);
      solveUpper(root, vector, size);
    }
    return true;
  }

  /** The change in the log marginal likelihood from a swap at the date whose row of `design` starts `at`. */
  weighSwap(at: number, from: Labelling, to: Labelling): number {
    const { rows, factor, surprises } = this;
    const count = rows.length;
    const half = count / 2;
    this.at = at;
    for (let i = 0; i < half; i++) {
      rows[i] = to.residuals[i];
      rows[half + i] = from.residuals[i];
    }

    factor.fill(0);
    this.addNoise(from, 0, 1);
    const logOldVolume = this.factorise(half);
    factor.fill(0);
    this.addNoise(to, 0, 1);
    this.addNoise(from, half, -1);
    this.addUncertainty();
    const logVolume = this.factorise(count);
    let squares = 0;
    for (let i = 0; i < count; i++) {
      for (let k = 0; k < i; k++) surprises[i] -= factor[i * count + k] * surprises[k];
      squares += surprises[i] ** 2 / factor[i * count + i];
    }
    return logOldVolume - (logVolume + squares) / 2;
  }

  /** Makes the swap last weighed. */
  swap(): void {
    const { size, rows, factor, gains, covariance, mean, design, at } = this;
    const count = rows.length;
    gains.fill(0);
    for (let i = 0; i < count; i++) {
      const { cells, slopes } = rows[i];
      const gain = i * size;
      for (let k = 0; k < cells.length; k++) {
        const [slope, row] = [design[at + slopes[k]], cells[k] * size];
        for (let j = 0; j < size; j++) gains[gain + j] += slope * covariance[row + j];
      }
      for (let k = 0; k < i; k++) {
        const weight = factor[i * count + k];
        for (let j = 0; j < size; j++) gains[gain + j] -= weight * gains[k * size + j];
      }
    }
    for (let i = 0; i < count; i++) {
      for (let a = 0; a < size; a++) {
        const weight = gains[i * size + a] / factor[i * count + i];
        mean[a] -= weight * this.surprises[i];
        for (let b = 0; b <= a; b++) covariance[a * size + b] -= weight * gains[i * size + b];
      }
    }
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < a; b++) covariance[b * size + a] = covariance[a * size + b];
    }
  }

  private addNoise({ covariance }: Labelling, first: number, sign: number): void {
    const count = this.rows.length;
    for (let i = 0, cell = 0; i < count / 2; i++) {
      for (let j = 0; j <= i; j++) {
        this.factor[(first + i) * count + first + j] =
          sign * this.design[this.at + covariance[cell++]];
      }
    }
  }

  /** Adds the covariance of the rows' fitted values, and finds their residuals at the mean. */
  private addUncertainty(): void {
    const { size, rows, factor, covariance, mean, design, at } = this;
    for (let i = 0; i < rows.length; i++) {
      const { intercept, cells, slopes } = rows[i];
      let residual = design[at + intercept];
      for (let k = 0; k < cells.length; k++) residual += design[at + slopes[k]] * mean[cells[k]];
      this.surprises[i] = residual;
      for (let j = 0; j <= i; j++) {
        const other = rows[j];
        let total = 0;
        for (let k = 0; k < cells.length; k++) {
          const row = cells[k] * size;
          let inner = 0;
          for (let m = 0; m < other.cells.length; m++) {
            inner += covariance[row + other.cells[m]] * design[at + other.slopes[m]];
          }
          total += inner * design[at + slopes[k]];
        }
        factor[i * rows.length + j] += total;
      }
    }
  }

  /** Replaces the first rows of `factor` by L and D, and returns the log size of their determinant. */
  private factorise(rows: number): number {
    const { factor } = this;
    const count = this.rows.length;
    let [determinant, logged] = [1, 0];
    for (let j = 0; j < rows; j++) {
      const pivot = factor[j * count + j];
      determinant *= Math.abs(pivot);
      if (determinant < 1e-100 || determinant > 1e100)
        [determinant, logged] = [1, logged + Math.log(determinant)];
      for (let i = rows - 1; i > j; i--) {
        const weight = factor[i * count + j] / pivot;
        for (let k = j + 1; k <= i; k++) factor[i * count + k] -= weight * factor[k * count + j];
        factor[i * count + j] = weight;
      }
    }
    return logged + Math.log(determinant);
  }
}
