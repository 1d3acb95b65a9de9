import type { Law, Span } from "@tenor/dsl";
import { gate, log, subtract, sum } from "../graph/algebra";
import { diagonalBlocks, type Matrix, minus, submatrix, type Vector } from "../graph/matrix";
import type { Scalar } from "../graph/node";
import type { Kernel } from "../kernel/kernel";
import { logDensityOf, normalLogDensity, studentLogDensity } from "./densities";
import { asNormal, type Normal, varianceOf } from "./laws";
import { logNormaliserOf } from "./normaliser";
import type { Dates } from "./table";

/** The statement that a factor comes from. */
export interface Origin {
  role: "prior" | "start" | "transition" | "observation";
  name: string;
  span: Span;
}

interface FactorBase extends Origin {
  /** Absent for a prior, which counts once. */
  dates?: Dates;
  /** The regimes in which it counts, where it is one case of a factor that switches. */
  when?: Scalar;
}

/** `residual` is normal, with mean zero. */
export interface GaussianFactor extends FactorBase {
  kind: "gaussian";
  residual: Vector;
  covariance: Matrix;
}

/** `residual` over `scale` has Student's t distribution. */
export interface StudentFactor extends FactorBase {
  kind: "student";
  residual: Scalar;
  scale: Scalar;
  df: Scalar;
}

/** The probability of whichever outcome holds, if any does. */
export interface CategoricalFactor extends FactorBase {
  kind: "categorical";
  outcomes: { when: Scalar; probability: Scalar }[];
}

/** Any other density, or what renormalises a density. */
export interface TermFactor extends FactorBase {
  kind: "density" | "normaliser";
  logDensity: Scalar;
  law: Law<Scalar>;
}

/** The model's joint density is the product of its factors, inside its constraints. */
export type Factor = GaussianFactor | StudentFactor | CategoricalFactor | TermFactor;

/** A factor for each block of cells that is independent of the rest. */
export function gaussianFactors(normal: Normal, origin: Origin): GaussianFactor[] {
  const residual = minus(normal.value, normal.mean);
  return diagonalBlocks(normal.covariance).map((block) => ({
    ...origin,
    kind: "gaussian",
    residual: block.map((i) => residual[i]),
    covariance: submatrix(normal.covariance, block),
  }));
}

/** The normal with a Student-t's location and scale. */
export function asGaussian({
  residual,
  scale,
  role,
  name,
  span,
  dates,
}: StudentFactor): GaussianFactor {
  return {
    kind: "gaussian",
    role,
    name,
    span,
    dates,
    residual: [residual],
    covariance: [[varianceOf(scale)]],
  };
}

function mainFactors(law: Law<Scalar>, origin: Origin): Factor[] {
  if (law.kind === "mvnormal") return gaussianFactors(law, origin);
  const normal = asNormal(law);
  if (normal) return gaussianFactors(normal, origin);
  if (law.kind === "scalar" && law.family === "student_t") {
    const [df, mean, scale] = law.args;
    return [{ ...origin, kind: "student", residual: subtract(law.value, mean), scale, df }];
  }
  return [{ ...origin, kind: "density", law, logDensity: logDensityOf(law) }];
}

export function factorsOfLaw(law: Law<Scalar>, origin: Origin): Factor[] {
  const logDensity = logNormaliserOf(law);
  const normaliser: Factor[] =
    logDensity === 0 ? [] : [{ ...origin, kind: "normaliser", law, logDensity }];
  return [...mainFactors(law, origin), ...normaliser];
}

function mapScalars(factor: Factor, change: (scalar: Scalar) => Scalar): Factor {
  switch (factor.kind) {
    case "gaussian":
      return {
        ...factor,
        residual: factor.residual.map(change),
        covariance: factor.covariance.map((row) => row.map(change)),
      };
    case "student":
      return {
        ...factor,
        residual: change(factor.residual),
        scale: change(factor.scale),
        df: change(factor.df),
      };
    case "categorical":
      return {
        ...factor,
        outcomes: factor.outcomes.map(({ when, probability }) => ({
          when: change(when),
          probability: change(probability),
        })),
      };
    default:
      return { ...factor, logDensity: change(factor.logDensity) };
  }
}

export function mapFactor<F extends Factor>(factor: F, change: (scalar: Scalar) => Scalar): F {
  return mapScalars(factor, (scalar) => change(scalar)) as F;
}

export function scalarsOf(factor: Factor): Scalar[] {
  const scalars: Scalar[] = [];
  mapFactor(factor, (scalar) => scalars.push(scalar));
  return scalars;
}

/** Adds a scalar up over the dates at which a factor counts. */
export function sumOver(kernel: Kernel, { dates, when }: Factor, scalar: Scalar): Scalar {
  return dates ? kernel.sum(dates.rows, gate(dates.within, gate(when ?? 1, scalar))) : scalar;
}

/** The factor's log density at one date. */
export function logDensityAtDate(factor: Factor): Scalar {
  switch (factor.kind) {
    case "gaussian":
      return normalLogDensity(factor.residual, factor.covariance);
    case "student":
      return studentLogDensity(factor.residual, factor.df, factor.scale);
    case "categorical":
      return sum(factor.outcomes.map(({ when, probability }) => gate(when, log(probability))));
    default:
      return factor.logDensity;
  }
}
