/** Steps that keep a matrix's eigenvalues and make them easier to find (Parlett and Reinsch 1969). */

/**
 * Clears each row and column whose diagonal cell is an eigenvalue as it stands. The repeated roots
 * of a triangular matrix then stay exact, where an iteration would lose most of their digits.
 */
export function isolateRoots(matrix: Float64Array, size: number): void {
  for (let changed = true; changed;) {
    changed = false;
    for (let i = 0; i < size; i++) {
      const rowIsEmpty = offDiagonalSum(matrix, i, size, 1, size) === 0;
      const columnIsEmpty = offDiagonalSum(matrix, i, 1, size, size) === 0;
      if (rowIsEmpty === columnIsEmpty) continue;
      for (let j = 0; j < size; j++) {
        if (j !== i) matrix[i * size + j] = matrix[j * size + i] = 0;
      }
      changed = true;
    }
  }
}

const MAX_PASSES = 50;

/** Rescales the coordinates by powers of 2, until each row is about as large as its column. */
export function balance(matrix: Float64Array, size: number): void {
  for (let pass = 0, changed = true; changed && pass < MAX_PASSES; pass++) {
    changed = false;
    for (let i = 0; i < size; i++) {
      const ratio =
        offDiagonalSum(matrix, i, size, 1, size) / offDiagonalSum(matrix, i, 1, size, size);
      if (!(ratio > 16 || ratio < 1 / 16) || ratio === 0 || ratio === Infinity) continue;
      const factor = 2 ** Math.round(Math.log2(ratio) / 2);
      for (let j = 0; j < size; j++) {
        if (j === i) continue;
        matrix[i * size + j] /= factor;
        matrix[j * size + i] *= factor;
      }
      changed = true;
    }
  }
}

/** Sums a row or a column: lines lie `across` apart, and the cells of a line `along` apart. */
function offDiagonalSum(
  matrix: Float64Array,
  line: number,
  across: number,
  along: number,
  size: number,
): number {
  let sum = 0;
  for (let j = 0; j < size; j++) {
    if (j !== line) sum += Math.abs(matrix[line * across + j * along]);
  }
  return sum;
}
