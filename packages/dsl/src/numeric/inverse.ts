import { copy, fillNaN, norm, workspace } from "./square";

const scratch = workspace(1);

/** Gauss-Jordan elimination with partial pivoting. NaN where the matrix is singular. */
export function inverse(input: Float64Array, output: Float64Array, size: number): void {
  if (!Number.isFinite(norm(input, size))) return fillNaN(output, size);
  const work = scratch(size)[0];
  copy(input, work, size);
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) output[i * size + j] = i === j ? 1 : 0;
  }
  const rounding = 4 * size * Number.EPSILON;
  for (let k = 0; k < size; k++) {
    const best = pivotRow(work, k, size);
    const pivot = work[best * size + k];
    if (pivot === 0) return fillNaN(output, size);
    swapRows(work, k, best, size);
    swapRows(output, k, best, size);
    for (let j = 0; j < size; j++) {
      work[k * size + j] /= pivot;
      output[k * size + j] /= pivot;
    }
    for (let i = 0; i < size; i++) {
      const factor = work[i * size + k];
      if (i === k || factor === 0) continue;
      for (let j = k + 1; j < size; j++) {
        const before = work[i * size + j];
        const after = before - factor * work[k * size + j];
        // What is left of a full cancellation is rounding error, and must not become a pivot.
        work[i * size + j] = Math.abs(after) < rounding * Math.abs(before) ? 0 : after;
      }
      for (let j = 0; j < size; j++) output[i * size + j] -= factor * output[k * size + j];
    }
  }
}

function pivotRow(matrix: Float64Array, column: number, size: number): number {
  let best = column;
  for (let i = column + 1; i < size; i++) {
    if (Math.abs(matrix[i * size + column]) > Math.abs(matrix[best * size + column])) best = i;
  }
  return best;
}

function swapRows(matrix: Float64Array, first: number, second: number, size: number): void {
  if (first === second) return;
  for (let j = 0; j < size; j++) {
    const held = matrix[first * size + j];
    matrix[first * size + j] = matrix[second * size + j];
    matrix[second * size + j] = held;
  }
}
