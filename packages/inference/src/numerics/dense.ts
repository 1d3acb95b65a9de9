/** Algebra on row-major matrices that allocates nothing. Only a `root`'s lower triangle is read. */

/** Replaces the lower triangle by the Cholesky factor. False if it is not positive definite. */
export function choleskyInPlace(matrix: Float64Array, size: number): boolean {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    for (let j = 0; j <= i; j++) {
      const other = j * size;
      let sum = matrix[row + j];
      for (let k = 0; k < j; k++) sum -= matrix[row + k] * matrix[other + k];
      if (j < i) matrix[row + j] = sum / matrix[other + j];
      else if (sum > 0 && sum < Infinity) matrix[row + i] = Math.sqrt(sum);
      else return false;
    }
  }
  return true;
}

/** Replaces `vector` by root⁻¹ vector. */
export function solveLower(root: Float64Array, vector: Float64Array, size: number): void {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    let sum = vector[i];
    for (let k = 0; k < i; k++) sum -= root[row + k] * vector[k];
    vector[i] = sum / root[row + i];
  }
}

/** Replaces `vector` by root⁻ᵀ vector. */
export function solveUpper(root: Float64Array, vector: Float64Array, size: number): void {
  for (let i = size - 1; i >= 0; i--) {
    const row = i * size;
    const solved = (vector[i] /= root[row + i]);
    for (let k = 0; k < i; k++) vector[k] -= root[row + k] * solved;
  }
}

/** Writes root vector to `output`, which may be `vector` itself. */
export function multiplyLower(
  root: Float64Array,
  vector: Float64Array,
  output: Float64Array,
  size: number,
): void {
  for (let i = size - 1; i >= 0; i--) {
    const row = i * size;
    let sum = 0;
    for (let k = 0; k <= i; k++) sum += root[row + k] * vector[k];
    output[i] = sum;
  }
}

/** Writes rootᵀ vector to `output`, which may be `vector` itself. */
export function multiplyUpper(
  root: Float64Array,
  vector: Float64Array,
  output: Float64Array,
  size: number,
): void {
  for (let i = 0; i < size; i++) {
    const row = i * size;
    const weight = vector[i];
    for (let k = 0; k < i; k++) output[k] += root[row + k] * weight;
    output[i] = root[row + i] * weight;
  }
}

export function dot(left: Float64Array, right: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}
