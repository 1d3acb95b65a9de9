import type { Law, ScalarFamily, Truncation } from "@tenor/dsl";
import { range } from "../collections";
import {
  add,
  divide,
  half,
  log,
  logGamma,
  multiply,
  negate,
  sqrt,
  square,
  subtract,
  sum,
} from "../graph/algebra";
import {
  cholesky,
  dot,
  gram,
  invertLower,
  logDeterminant,
  type Matrix,
  times,
  type Vector,
} from "../graph/matrix";
import type { Scalar } from "../graph/node";

export const LOG_TWO_PI = Math.log(2 * Math.PI);

/** The log density of a normal's residual. */
export function normalLogDensity(residual: Vector, covariance: Matrix): Scalar {
  const root = cholesky(covariance);
  const whitened = times(invertLower(root), residual);
  const constant = add((residual.length * LOG_TWO_PI) / 2, logDeterminant(root));
  return negate(add(half(dot(whitened, whitened)), constant));
}

const logBeta = (a: Scalar, b: Scalar): Scalar =>
  subtract(add(logGamma(a), logGamma(b)), logGamma(add(a, b)));

export function studentLogDensity(residual: Scalar, df: Scalar, scale: Scalar): Scalar {
  const tail = log(add(1, multiply(square(residual), divide(1, multiply(df, square(scale))))));
  const constant = add(logBeta(half(df), 0.5), log(multiply(scale, sqrt(df))));
  return negate(add(multiply(half(add(df, 1)), tail), constant));
}

const standardNormal = (z: Scalar): Scalar => negate(half(add(square(z), LOG_TWO_PI)));

const gammaTerms = (x: Scalar, shape: Scalar, rate: Scalar): Scalar[] => [
  multiply(shape, log(rate)),
  negate(logGamma(shape)),
  negate(multiply(rate, x)),
];

interface Family {
  support(...args: Scalar[]): [lower: Scalar, upper: Scalar];
  /** The places of the arguments that must be positive. */
  positive: number[];
  /** The terms of the log density. Families that have a kind of factor to themselves have none. */
  terms?(x: Scalar, ...args: Scalar[]): Scalar[];
}

const REALS = (): [Scalar, Scalar] => [-Infinity, Infinity];
const POSITIVE = (): [Scalar, Scalar] => [0, Infinity];

export const SCALAR_FAMILIES: Record<ScalarFamily, Family> = {
  normal: { support: REALS, positive: [1] },
  half_normal: { support: POSITIVE, positive: [0] },
  student_t: { support: REALS, positive: [0, 2] },
  lognormal: {
    support: POSITIVE,
    positive: [1],
    terms: (x, mean, sd) => [
      standardNormal(divide(subtract(log(x), mean), sd)),
      negate(add(log(x), log(sd))),
    ],
  },
  gamma: {
    support: POSITIVE,
    positive: [0, 1],
    terms: (x, shape, rate) => [
      ...gammaTerms(x, shape, rate),
      multiply(subtract(shape, 1), log(x)),
    ],
  },
  inv_gamma: {
    support: POSITIVE,
    positive: [0, 1],
    terms: (x, shape, scale) => [
      ...gammaTerms(divide(1, x), shape, scale),
      negate(multiply(add(shape, 1), log(x))),
    ],
  },
  beta: {
    support: () => [0, 1],
    positive: [0, 1],
    terms: (x, a, b) => [
      multiply(subtract(a, 1), log(x)),
      multiply(subtract(b, 1), log(subtract(1, x))),
      negate(logBeta(a, b)),
    ],
  },
  uniform: {
    support: (lower, upper) => [lower, upper],
    positive: [],
    terms: (_, lower, upper) => [negate(log(subtract(upper, lower)))],
  },
};

function inverseWishartTerms(value: Matrix, df: Scalar, scale: Matrix): Scalar[] {
  const size = value.length;
  const root = cholesky(value);
  return [
    negate(multiply(add(df, size + 1), logDeterminant(root))),
    negate(half(dot(scale.flat(), gram(invertLower(root)).flat()))),
    multiply(df, subtract(logDeterminant(cholesky(scale)), (size * Math.LN2) / 2)),
    (-size * (size - 1) * Math.log(Math.PI)) / 4,
    ...range(size).map((i) => negate(logGamma(half(subtract(df, i))))),
  ];
}

/** The constant is equation 16 of Lewandowski, Kurowicka and Joe (2009). */
function lkjTerms(value: Matrix, eta: Scalar): Scalar[] {
  const constants = range(value.length - 1, 1).map((k) => {
    const shape = add(eta, (k - 1) / 2);
    const powerOfTwo = multiply(subtract(multiply(2, shape), 1), Math.LN2);
    return multiply(-k, add(powerOfTwo, logBeta(shape, shape)));
  });
  return [multiply(multiply(2, subtract(eta, 1)), logDeterminant(cholesky(value))), ...constants];
}

/** The log density, before truncation, of a law that is not normal. */
export function logDensityOf(law: Exclude<Law<Scalar>, { kind: "mvnormal" }>): Scalar {
  switch (law.kind) {
    case "scalar":
      return sum(SCALAR_FAMILIES[law.family].terms!(law.value, ...law.args));
    case "dirichlet": {
      const terms = law.alpha.map((alpha, i) =>
        subtract(multiply(subtract(alpha, 1), log(law.value[i])), logGamma(alpha)),
      );
      return sum([...terms, logGamma(sum(law.alpha))]);
    }
    case "inv_wishart":
      return sum(inverseWishartTerms(law.value, law.df, law.scale));
    case "lkj":
      return sum(lkjTerms(law.value, law.eta));
  }
}

/** The range of a scalar law, before truncation. */
export function supportOf(law: Law<Scalar> & { kind: "scalar" }): Truncation<Scalar> {
  const [lower, upper] = SCALAR_FAMILIES[law.family].support(...law.args);
  return { lower, upper };
}
