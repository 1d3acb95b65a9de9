import type { ScalarFamily } from "@tenor/dsl";
import { choleskyInPlace } from "../numerics/dense";
import { restrict } from "../numerics/laws";
import { drawLogConcave } from "./log-concave";
import type { Random } from "./random";

const UNBOUNDED: Record<ScalarFamily, (random: Random, args: number[]) => number> = {
  normal: (random, [mean, sd]) => mean + sd * random.normal(),
  half_normal: (random, [sd]) => sd * Math.abs(random.normal()),
  lognormal: (random, [mean, sd]) => Math.exp(mean + sd * random.normal()),
  student_t: (random, [df, mean, scale]) =>
    mean + scale * random.normal() * Math.sqrt(df / 2 / random.gamma(df / 2)),
  gamma: (random, [shape, rate]) => random.gamma(shape) / rate,
  inv_gamma: (random, [shape, scale]) => scale / random.gamma(shape),
  beta: (random, args) => drawDirichlet(random, args)[0],
  uniform: (random, [from, to]) => from + (to - from) * random.uniform(),
};

/** Most bounds cut off little, and a plain draw costs far less than an envelope. */
const PLAIN_TRIES = 4;

/** Stands in for a draw that underflows; its reciprocal is still finite. */
const TINY = 1e-300;

/**
 * An exact draw, finite and strictly between the bounds. NaN if an argument is invalid or the
 * bounds leave nothing of the support.
 */
export function drawScalar(
  random: Random,
  family: ScalarFamily,
  args: number[],
  lower = -Infinity,
  upper = Infinity,
): number {
  const within = restrict(family, args, lower, upper);
  if (!within || within.lower === within.upper) return NaN;
  for (let attempt = 0; attempt < PLAIN_TRIES; attempt++) {
    const x = UNBOUNDED[family](random, args);
    if (x >= lower && x <= upper) return strictlyInside(x, within.lower, within.upper);
  }
  const u = drawLogConcave(random, within.law.shape, within.from, within.to);
  return strictlyInside(within.law.fromShape(u), within.lower, within.upper);
}

/** Moves a draw that rounding has put on or past a bound to just inside it. */
function strictlyInside(x: number, lower: number, upper: number): number {
  const step = (bound: number): number =>
    Math.min(Math.max(Math.abs(bound) * Number.EPSILON, TINY), (upper - lower) / 2);
  if (x <= lower) return lower === -Infinity ? -Number.MAX_VALUE : lower + step(lower);
  if (x >= upper) return upper === Infinity ? Number.MAX_VALUE : upper - step(upper);
  return x;
}

/** Every share is positive, however small its `alpha`. */
export function drawDirichlet(random: Random, alpha: number[]): number[] {
  const logs = alpha.map((shape) => random.logOfGamma(shape));
  const greatest = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - greatest));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => Math.max(weight / total, TINY));
}

/** A correlation matrix, from its partial correlations (Lewandowski, Kurowicka and Joe 2009). */
export function drawLkj(random: Random, eta: number, size: number): number[][] {
  const root = Array.from({ length: size }, (_, i) => {
    const row = new Array<number>(size).fill(0);
    let remaining = 1;
    for (let j = 0; j < i; j++) {
      const shape = eta + (size - 2 - j) / 2;
      const [up, down] = drawDirichlet(random, [shape, shape]);
      row[j] = (up - down) * Math.sqrt(remaining);
      remaining *= 4 * up * down;
    }
    row[i] = Math.sqrt(remaining);
    return row;
  });
  return root.map((left, i) =>
    root.map((right, j) => (i === j ? 1 : left.reduce((sum, x, k) => sum + x * right[k], 0))),
  );
}

/**
 * Draws X with density ∝ |X|^-(df + size + 1)/2 exp(-tr(scale X⁻¹) / 2), and allocates nothing.
 * False if `scale`, of which the lower triangle is read, is not positive definite, or `df` too small.
 */
export function drawInverseWishart(
  random: Random,
  df: number,
  scale: Float64Array,
  size: number,
  output: Float64Array,
): boolean {
  for (let cell = 0; cell < size * size; cell++) output[cell] = scale[cell];
  if (!(df > size - 1) || !choleskyInPlace(output, size)) return false;
  // Divide the root on the right by Bartlett's triangular factor, drawn a column at a time.
  for (let j = size - 1; j >= 0; j--) {
    for (let k = j + 1; k < size; k++) {
      const z = random.normal();
      for (let i = k; i < size; i++) output[i * size + j] -= output[i * size + k] * z;
    }
    const chi = Math.sqrt(2 * random.gamma((df - size + 1 + j) / 2));
    for (let i = j; i < size; i++) output[i * size + j] /= chi;
  }
  // Multiply by the transpose into the upper triangle, in an order that spares what is still needed.
  for (let i = 0; i < size; i++) {
    for (let j = size - 1; j >= i; j--) {
      let sum = 0;
      for (let k = 0; k <= i; k++) sum += output[i * size + k] * output[j * size + k];
      output[i * size + j] = sum;
    }
    for (let j = 0; j < i; j++) output[i * size + j] = output[j * size + i];
  }
  return true;
}
