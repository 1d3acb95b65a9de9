/** Gives `count` square matrices to work in, made once for each size. */
export function workspace(count: number): (size: number) => Float64Array[] {
  const bySize: Float64Array[][] = [];
  const make = (size: number): Float64Array[] =>
    Array.from({ length: count }, () => new Float64Array(size * size));
  return (size) => (bySize[size] ??= make(size));
}

/** Copies the matrix that starts at `offset` in `source`. */
export function copy(source: Float64Array, target: Float64Array, size: number, offset = 0): void {
  for (let cell = 0; cell < size * size; cell++) target[cell] = source[offset + cell];
}

export function multiply(
  left: Float64Array,
  right: Float64Array,
  output: Float64Array,
  size: number,
): void {
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      let sum = 0;
      for (let k = 0; k < size; k++) sum += left[i * size + k] * right[k * size + j];
      output[i * size + j] = sum;
    }
  }
}

/** The greatest sum of a row's absolute values; not finite if any cell is not. */
export function norm(matrix: Float64Array, size: number): number {
  let greatest = 0;
  for (let i = 0; i < size; i++) {
    let sum = 0;
    for (let j = 0; j < size; j++) sum += Math.abs(matrix[i * size + j]);
    greatest = Math.max(greatest, sum);
  }
  return greatest;
}

export function fillNaN(matrix: Float64Array, size: number): void {
  matrix.fill(NaN, 0, size * size);
}
