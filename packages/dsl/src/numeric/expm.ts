import { copy, fillNaN, multiply, norm, workspace } from "./square";

/** At this norm, a Taylor series of this degree is right to the last bit. */
const SMALL_NORM = 0.25;
const DEGREE = 12;
/** Two rates this fast can cancel to a slow one, as in a generator, and rounding then decides it. */
const TOO_FAST = 1e10;

const scratch = workspace(3);

/** The matrix exponential, by scaling and squaring a Taylor series. */
export function expm(input: Float64Array, output: Float64Array, size: number): void {
  const squarings = Math.max(0, Math.ceil(Math.log2(norm(input, size) / SMALL_NORM)));
  let fastRates = 0;
  for (let i = 0; i < size; i++) if (Math.abs(input[i * size + i]) > TOO_FAST) fastRates++;
  if (!Number.isFinite(squarings) || fastRates > 1) return fillNaN(output, size);
  const work = scratch(size);
  const scaled = work[0];
  const product = work[1];
  const scale = 2 ** -squarings;
  for (let cell = 0; cell < size * size; cell++) scaled[cell] = input[cell] * scale;

  // Horner's rule for exp(scaled) - I.
  copy(scaled, output, size);
  for (let degree = DEGREE; degree > 1; degree--) {
    multiply(scaled, output, product, size);
    const weight = 1 / degree;
    for (let cell = 0; cell < size * size; cell++) {
      output[cell] = scaled[cell] + weight * product[cell];
    }
  }
  squareRepeatedly(output, squarings, size);
}

/**
 * Replaces `matrix` by (I + matrix)^(2^times). The diagonal is held apart, both as it is and less
 * 1, so that a stiff matrix loses the digits of neither its slow rates nor its fast ones.
 */
function squareRepeatedly(matrix: Float64Array, times: number, size: number): void {
  const work = scratch(size);
  const diagonal = work[0];
  const product = work[1];
  const excess = work[2];
  for (let i = 0; i < size; i++) {
    excess[i] = matrix[i * size + i];
    diagonal[i] = 1 + excess[i];
    matrix[i * size + i] = 0;
  }
  for (let time = 0; time < times; time++) {
    multiply(matrix, matrix, product, size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) {
        const cell = i * size + j;
        if (i !== j) matrix[cell] = matrix[cell] * (diagonal[i] + diagonal[j]) + product[cell];
      }
    }
    for (let i = 0; i < size; i++) {
      const rest = product[i * size + i];
      excess[i] = excess[i] * (2 + excess[i]) + rest;
      diagonal[i] = Math.abs(excess[i]) < 0.5 ? 1 + excess[i] : diagonal[i] * diagonal[i] + rest;
    }
  }
  for (let i = 0; i < size; i++) matrix[i * size + i] = diagonal[i];
}
