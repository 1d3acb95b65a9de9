import type { Law, ScalarFamily } from "@tenor/dsl";
import {
  add,
  divide,
  exp,
  half,
  less,
  max,
  multiply,
  select,
  sqrt,
  square,
  subtract,
} from "../graph/algebra";
import { cholesky, type Matrix, submatrix, type Vector } from "../graph/matrix";
import type { Scalar } from "../graph/node";

type Moments = (...args: Scalar[]) => [mean: Scalar, sd: Scalar];

export const ifPositive = (a: Scalar): Scalar => select(less(0, a), a, NaN);

/** Before any truncation. NaN where there is none; but a Student-t law has its centre and its scale. */
const MOMENTS: Record<ScalarFamily, Moments> = {
  normal: (mean, sd) => [mean, sd],
  student_t: (_, centre, scale) => [centre, scale],
  half_normal: (sd) => [
    multiply(Math.sqrt(2 / Math.PI), sd),
    multiply(Math.sqrt(1 - 2 / Math.PI), sd),
  ],
  lognormal: (centre, sd) => {
    const mean = exp(add(centre, half(square(sd))));
    return [mean, multiply(mean, sqrt(subtract(exp(square(sd)), 1)))];
  },
  gamma: (shape, rate) => [divide(shape, rate), divide(sqrt(shape), rate)],
  inv_gamma: (shape, scale) => {
    const mean = divide(scale, ifPositive(subtract(shape, 1)));
    return [mean, divide(mean, sqrt(ifPositive(subtract(shape, 2))))];
  },
  beta: (a, b) => {
    const total = add(a, b);
    return [divide(a, total), divide(sqrt(divide(multiply(a, b), add(total, 1))), total)];
  },
  uniform: (from, to) => [half(add(from, to)), divide(subtract(to, from), Math.sqrt(12))],
};

/** An inverse gamma with a smaller shape has a huge variance, or none. */
const LEAST_SHAPE = 2.5;

/** The mean and sd of a normal that is near a law. Unlike its moments, they always exist. */
export function nearNormal({ family, args }: Law<Scalar> & { kind: "scalar" }): [Scalar, Scalar] {
  const tamed = family === "inv_gamma" ? args.with(0, max(args[0], LEAST_SHAPE)) : args;
  return MOMENTS[family](...tamed);
}

type DatedLaw = Law<Scalar> & { kind: "scalar" | "mvnormal" };

/** The centre of each of the values of a state's or an observation's law. */
export function locationOf(law: Law<Scalar>): Vector {
  const dated = law as DatedLaw;
  return dated.kind === "mvnormal" ? dated.mean : [MOMENTS[dated.family](...dated.args)[0]];
}

/** The root of such a law's covariance, with its values in the given order. */
export function spreadOf(law: Law<Scalar>, order: number[]): Matrix {
  const dated = law as DatedLaw;
  if (dated.kind === "mvnormal") return cholesky(submatrix(dated.covariance, order));
  return [[MOMENTS[dated.family](...dated.args)[1]]];
}
