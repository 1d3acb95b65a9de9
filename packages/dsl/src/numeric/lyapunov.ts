import { copy, fillNaN, multiply, norm, workspace } from "./square";

/** Enough for a root within 1e-13 of 1, and too few for rounding to make a unit root die out. */
const MAX_DOUBLINGS = 49;
const NEGLIGIBLE_POWER = 1e-12;

const scratch = workspace(2);

/** Solves X = A X A' + Q by doubling; `input` is A, then Q. NaN where A is not stable. */
export function lyapunov(input: Float64Array, output: Float64Array, size: number): void {
  const work = scratch(size);
  const power = work[0];
  const product = work[1];
  copy(input, power, size);
  copy(input, output, size, size * size);
  for (let doubling = 0; doubling <= MAX_DOUBLINGS; doubling++) {
    const remaining = norm(power, size);
    if (!Number.isFinite(remaining + norm(output, size))) break;
    if (remaining < NEGLIGIBLE_POWER) return;
    multiply(power, output, product, size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) {
        let sum = 0;
        for (let k = 0; k < size; k++) sum += product[i * size + k] * power[j * size + k];
        output[i * size + j] += sum;
      }
    }
    multiply(power, power, product, size);
    copy(product, power, size);
  }
  fillNaN(output, size);
}
