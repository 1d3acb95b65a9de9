import type { Law, Truncation } from "@tenor/dsl";
import { max, square } from "../graph/algebra";
import type { Matrix, Vector } from "../graph/matrix";
import { hasOp, isNode, type Scalar } from "../graph/node";
import { range, unique } from "../collections";

export const UNBOUNDED: Truncation<Scalar> = { lower: -Infinity, upper: Infinity };

/** The scalars that a law is the distribution of, each once. */
export function valuesOf(law: Law<Scalar>): Scalar[] {
  return unique([law.value].flat(2).filter(isNode));
}

/** The bounds on each of `valuesOf(law)`, where the law is truncated. */
export function truncationOf(law: Law<Scalar>): Truncation<Scalar>[] {
  return "truncation" in law && law.truncation ? [law.truncation].flat() : [];
}

/** As `truncationOf`, but a half-normal counts as a normal that is cut at 0. */
export function cutsOf(law: Law<Scalar>): Truncation<Scalar>[] {
  if (law.kind !== "scalar" || law.family !== "half_normal") return truncationOf(law);
  const { lower, upper } = law.truncation ?? UNBOUNDED;
  return [{ lower: max(0, lower), upper }];
}

/** The places of those of a law's values that are truncated. */
export function boundedCells(law: Law<Scalar>): number[] {
  return truncationOf(law).flatMap(({ lower, upper }, i) =>
    lower === -Infinity && upper === Infinity ? [] : [i],
  );
}

/** Bounded cells are uncorrelated with each other: they are drawn first, and the rest given them. */
export function drawingOrder(law: Law<Scalar>): number[] {
  return unique([...boundedCells(law), ...range([law.value].flat().length)]);
}

/** Everything on the right of the tilde. */
export function argumentsOf(law: Law<Scalar>): Scalar[] {
  const bounds = truncationOf(law).flatMap(({ lower, upper }) => [lower, upper]);
  switch (law.kind) {
    case "scalar":
      return [...law.args, ...bounds];
    case "mvnormal":
      return [...law.mean, ...law.covariance.flat(), ...bounds];
    case "dirichlet":
      return law.alpha;
    case "inv_wishart":
      return [law.df, ...law.scale.flat()];
    case "lkj":
      return [law.eta];
  }
}

export interface Normal {
  value: Vector;
  mean: Vector;
  covariance: Matrix;
}

export const varianceOf = (sd: Scalar): Scalar => (hasOp(sd, "sqrt") ? sd.args[0] : square(sd));

/** The law as a normal, before any truncation, if it is one. */
export function asNormal(law: Law<Scalar>): Normal | undefined {
  if (law.kind === "mvnormal") return law;
  if (law.kind !== "scalar" || !["normal", "half_normal"].includes(law.family)) return undefined;
  const [mean, sd] = law.family === "normal" ? law.args : [0, law.args[0]];
  return { value: [law.value], mean: [mean], covariance: [[varianceOf(sd)]] };
}
