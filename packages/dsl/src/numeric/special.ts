import stdlibDigamma from "@stdlib/math-base-special-digamma";
import erfc from "@stdlib/math-base-special-erfc";
import gammaln from "@stdlib/math-base-special-gammaln";

export const logGamma: (x: number) => number = gammaln;

export const digamma: (x: number) => number = stdlibDigamma;

export function logistic(x: number): number {
  const small = Math.exp(-Math.abs(x));
  return (x >= 0 ? 1 : small) / (1 + small);
}

export function softplus(x: number): number {
  return Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));
}

export function normalCdf(x: number): number {
  return 0.5 * erfc(-x * Math.SQRT1_2);
}

/** (exp(x) - 1) / x, and its limits where that is not defined. */
export function exprel(x: number): number {
  if (x === 0) return 1;
  return x === Infinity ? x : Math.expm1(x) / x;
}

/** The derivative of `exprel`. */
export function exprelSlope(x: number): number {
  if (x === -Infinity) return 0;
  if (x === Infinity) return x;
  if (Math.abs(x) > 0.5) return Math.exp(x) * ((x - 1) / x / x) + 1 / (x * x);
  // The closed form cancels near 0, so sum (k + 1) x^k / (k + 2)! instead.
  let term = 0.5;
  let sum = term;
  for (let k = 1; k <= 14; k++) {
    term *= x / (k + 2);
    sum += (k + 1) * term;
  }
  return sum;
}
