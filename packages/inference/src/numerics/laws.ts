import type { ScalarFamily } from "@tenor/dsl";
import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { logGammaShape, logitBetaShape, NORMAL_SHAPE, type Shape } from "./shapes";

/**
 * A scalar distribution as a monotone map of a log-concave shape. Every family has such a form,
 * so that one method draws from any truncation, and one finds its mass.
 */
export interface Law {
  shape: Shape;
  support: [number, number];
  toShape(x: number): number;
  fromShape(u: number): number;
  /** The log of the share of the shape that the support covers, where that is not all of it. */
  logShare?: number;
}

const LAWS: Record<ScalarFamily, (args: number[]) => Law | false> = {
  normal: ([mean, sd]) => sd > 0 && normal(mean, sd),
  half_normal: ([sd]) =>
    sd > 0 && { ...normal(0, sd), support: [0, Infinity], logShare: -Math.LN2 },
  lognormal: ([mean, sd]) =>
    sd > 0 && {
      shape: NORMAL_SHAPE,
      support: [0, Infinity],
      toShape: (x) => (Math.log(x) - mean) / sd,
      fromShape: (u) => Math.exp(mean + sd * u),
    },
  student_t: ([df, mean, scale]) =>
    df > 0 &&
    scale > 0 && {
      shape: logitBetaShape(df / 2, df / 2),
      support: [-Infinity, Infinity],
      toShape: (x) => 2 * Math.asinh((x - mean) / (scale * Math.sqrt(df))),
      fromShape: (u) => mean + scale * Math.sqrt(df) * Math.sinh(u / 2),
    },
  gamma: ([shape, rate]) =>
    shape > 0 &&
    rate > 0 && {
      shape: logGammaShape(shape),
      support: [0, Infinity],
      toShape: (x) => Math.log(x) + Math.log(rate),
      fromShape: (u) => Math.exp(u - Math.log(rate)),
    },
  inv_gamma: ([shape, scale]) =>
    shape > 0 &&
    scale > 0 && {
      shape: logGammaShape(shape),
      support: [0, Infinity],
      toShape: (x) => Math.log(scale) - Math.log(x),
      fromShape: (u) => Math.exp(Math.log(scale) - u),
    },
  beta: ([a, b]) => a > 0 && b > 0 && stretchedBeta(a, b, 0, 1),
  uniform: ([from, to]) => from < to && stretchedBeta(1, 1, from, to),
};

function normal(mean: number, sd: number): Law {
  return {
    shape: NORMAL_SHAPE,
    support: [-Infinity, Infinity],
    toShape: (x) => (x - mean) / sd,
    fromShape: (u) => mean + sd * u,
  };
}

function stretchedBeta(a: number, b: number, from: number, to: number): Law {
  const { logistic } = SCALAR_OPS;
  return {
    shape: logitBetaShape(a, b),
    support: [from, to],
    toShape: (x) => Math.log((x - from) / (to - x)),
    fromShape: (u) => (u < 0 ? from + (to - from) * logistic(u) : to - (to - from) * logistic(-u)),
  };
}

/** A law within bounds: `lower` and `upper` lie in its support, and are `from` and `to` on its shape. */
export interface Restriction {
  law: Law;
  lower: number;
  upper: number;
  from: number;
  to: number;
}

/** Undefined if an argument is invalid. Where the bounds hold nothing, `lower` equals `upper`. */
export function restrict(
  family: ScalarFamily,
  args: number[],
  lowerBound: number,
  upperBound: number,
): Restriction | undefined {
  const law = args.every(Number.isFinite) && LAWS[family](args);
  if (!law || Number.isNaN(lowerBound) || Number.isNaN(upperBound)) return undefined;
  const lower = Math.min(Math.max(lowerBound, law.support[0]), law.support[1]);
  const upper = Math.max(Math.min(upperBound, law.support[1]), lower);
  const first = law.toShape(lower);
  const second = law.toShape(upper);
  return { law, lower, upper, from: Math.min(first, second), to: Math.max(first, second) };
}
