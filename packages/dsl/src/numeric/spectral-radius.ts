import { balance, isolateRoots } from "./balance";
import { copy, norm, workspace } from "./square";

const MAX_STEPS_PER_ROOT = 300;

const scratch = workspace(2);

/**
 * Writes the greatest modulus of the eigenvalues to `output[0]`, by Francis's double-shift QR
 * iteration on the Hessenberg form (Golub and Van Loan, Matrix Computations, section 7.5).
 */
export function spectralRadius(input: Float64Array, output: Float64Array, size: number): void {
  if (!Number.isFinite(norm(input, size))) {
    output[0] = NaN;
    return;
  }
  const work = scratch(size);
  const matrix = work[0];
  const vector = work[1];
  copy(input, matrix, size);
  isolateRoots(matrix, size);
  balance(matrix, size);
  // Squares of the cells must neither overflow nor vanish.
  const magnitude = norm(matrix, size);
  const scale = magnitude > 1e50 || (magnitude > 0 && magnitude < 1e-50) ? magnitude : 1;
  for (let cell = 0; cell < size * size; cell++) matrix[cell] /= scale;
  for (let column = 0; column < size - 2; column++) {
    clearColumn(matrix, vector, size, column, size - 1, size - 1);
  }

  let radius = 0;
  let steps = 0;
  for (let last = size - 1; last >= 0;) {
    const first = blockStart(matrix, size, last, steps);
    if (first >= last - 1) {
      const modulus = first === last ? matrix[last * size + last] : pairRadius(matrix, size, first);
      radius = Math.max(radius, Math.abs(modulus));
      last = first - 1;
      steps = 0;
    } else if (++steps > MAX_STEPS_PER_ROOT) {
      radius = NaN;
      break;
    } else {
      francisStep(matrix, vector, size, first, last, steps);
    }
  }
  output[0] = radius * scale;
}

/** The first row of the unreduced block that ends at `last`. */
function blockStart(matrix: Float64Array, size: number, last: number, steps: number): number {
  // Around a repeated root the subdiagonal can stall at the rounding error of the whole matrix.
  const floor = steps > 30 ? norm(matrix, size) * steps : 0;
  for (let row = last; row > 0; row--) {
    const cell = row * size + row;
    const neighbours = Math.abs(matrix[cell]) + Math.abs(matrix[cell - size - 1]) + floor;
    if (Math.abs(matrix[cell - 1]) <= Number.EPSILON * neighbours) {
      matrix[cell - 1] = 0;
      return row;
    }
  }
  return 0;
}

/** The spectral radius of the 2 by 2 block that starts at `row`. */
function pairRadius(matrix: Float64Array, size: number, row: number): number {
  const top = row * size + row;
  const bottom = top + size + 1;
  const centre = (matrix[top] + matrix[bottom]) / 2;
  const half = (matrix[top] - matrix[bottom]) / 2;
  const discriminant = half * half + matrix[top + 1] * matrix[bottom - 1];
  return discriminant >= 0
    ? Math.abs(centre) + Math.sqrt(discriminant)
    : Math.sqrt(centre * centre - discriminant);
}

function francisStep(
  matrix: Float64Array,
  vector: Float64Array,
  size: number,
  first: number,
  last: number,
  step: number,
): void {
  // The shifts are the eigenvalues of [[a, b], [c, d]], of which `cross` is b c.
  const corner = last * size + last;
  let a = matrix[corner - size - 1];
  let d = matrix[corner];
  let cross = matrix[corner - size] * matrix[corner - 1];
  if (step % 10 === 0) {
    // An unrelated shift breaks the cycles that, say, a permutation falls into.
    const spread = Math.abs(matrix[corner - 1]) + Math.abs(matrix[corner - size - 2]);
    a = d += 0.75 * spread;
    cross = -0.4375 * spread * spread;
  }
  const top = first * size + first;
  const below = matrix[top + size];
  vector[0] = (matrix[top] - a) * (matrix[top] - d) - cross + matrix[top + 1] * below;
  vector[1] = below * (matrix[top] - a + (matrix[top + size + 1] - d));
  vector[2] = below * matrix[top + 2 * size + 1];
  reflect(matrix, vector, size, first, first + 2, last);
  for (let column = first; column < last - 1; column++) {
    clearColumn(matrix, vector, size, column, Math.min(column + 3, last), last);
  }
}

/** Zeroes a column from below its subdiagonal down to row `to`, keeping the eigenvalues. */
function clearColumn(
  matrix: Float64Array,
  vector: Float64Array,
  size: number,
  column: number,
  to: number,
  last: number,
): void {
  for (let row = column + 1; row <= to; row++) {
    vector[row - column - 1] = matrix[row * size + column];
  }
  reflect(matrix, vector, size, column + 1, to, last);
  for (let row = column + 2; row <= to; row++) matrix[row * size + column] = 0;
}

/** Applies, on both sides, the reflection of coordinates `from..to` that turns `vector` onto the first. */
function reflect(
  matrix: Float64Array,
  vector: Float64Array,
  size: number,
  from: number,
  to: number,
  last: number,
): void {
  const count = to - from + 1;
  let squares = 0;
  for (let k = 1; k < count; k++) squares += vector[k] * vector[k];
  if (squares < 1e-300) return;
  const length = Math.sqrt(squares + vector[0] * vector[0]) * (vector[0] < 0 ? -1 : 1);
  vector[0] += length;
  const weight = 1 / (length * vector[0]);
  for (let column = Math.max(from - 1, 0); column <= last; column++) {
    let sum = 0;
    for (let k = 0; k < count; k++) sum += vector[k] * matrix[(from + k) * size + column];
    sum *= weight;
    for (let k = 0; k < count; k++) matrix[(from + k) * size + column] -= sum * vector[k];
  }
  for (let row = Math.min(to + 1, last); row >= 0; row--) {
    let sum = 0;
    for (let k = 0; k < count; k++) sum += vector[k] * matrix[row * size + from + k];
    sum *= weight;
    for (let k = 0; k < count; k++) matrix[row * size + from + k] -= sum * vector[k];
  }
}
