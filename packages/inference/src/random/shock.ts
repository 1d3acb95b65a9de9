import { drawScalar } from "./draws";
import { Random } from "./random";

/** How many uniform numbers a routine seeds its own stream with. */
export const SEEDS = 3;

export function streamSeededAt(input: Float64Array, at: number): Random {
  return new Random([input[at] * 2 ** 32, input[at + 1] * 2 ** 32, input[at + 2] * 2 ** 32, 1]);
}

/**
 * A draw of a standard normal or Student-t law between bounds, as a pure function for generated code.
 * `input` holds a normal draw, the degrees of freedom (infinite for a normal), the bounds, and the seeds.
 * The draw is kept where it can be, so that antithetic pairs stay so.
 */
export function standardShock(input: Float64Array, output: Float64Array): void {
  const df = input[1];
  const lower = input[2];
  const upper = input[3];
  output[0] = input[0];
  if (df === Infinity && output[0] > lower && output[0] < upper) return;
  const random = streamSeededAt(input, 4);
  if (df === Infinity) {
    output[0] = drawScalar(random, "normal", [0, 1], lower, upper);
    return;
  }
  output[0] /= Math.sqrt(random.gamma(df / 2) / (df / 2));
  if (output[0] > lower && output[0] < upper) return;
  output[0] = drawScalar(random, "student_t", [df, 0, 1], lower, upper);
}
