import type { Law, Span } from "@tenor/dsl";
import { gate } from "../graph/algebra";
import { diagonalBlocks, type Matrix, minus, submatrix, type Vector } from "../graph/matrix";
import type { Scalar } from "../graph/node";
import type { Kernel } from "../kernel/kernel";
import { logDensityOf, logNormaliserOf, normalLogDensity } from "./densities";
import { asNormal, type Normal } from "./laws";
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
}

/** `residual` is normal, with mean zero. */
export interface GaussianFactor extends FactorBase {
  kind: "gaussian";
  residual: Vector;
  covariance: Matrix;
}

/** A density that is not normal, or what renormalises a density. */
export interface TermFactor extends FactorBase {
  kind: "density" | "normaliser";
  logDensity: Scalar;
  law: Law<Scalar>;
}

/** The model's joint density is the product of its factors, inside its constraints. */
export type Factor = GaussianFactor | TermFactor;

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

export function factorsOfLaw(law: Law<Scalar>, origin: Origin): Factor[] {
  const normal = law.kind === "mvnormal" ? law : asNormal(law);
  const factors: Factor[] =
    law.kind === "mvnormal" || normal
      ? gaussianFactors(normal!, origin)
      : [{ ...origin, kind: "density", law, logDensity: logDensityOf(law) }];
  const logDensity = logNormaliserOf(law);
  return logDensity === 0
    ? factors
    : [...factors, { ...origin, kind: "normaliser", law, logDensity }];
}

export function scalarsOf(factor: Factor): Scalar[] {
  if (factor.kind !== "gaussian") return [factor.logDensity];
  return [...factor.residual, ...factor.covariance.flat()];
}

export function mapFactor<F extends Factor>(factor: F, change: (scalar: Scalar) => Scalar): F {
  if (factor.kind !== "gaussian") return { ...factor, logDensity: change(factor.logDensity) };
  const covariance = factor.covariance.map((row) => row.map((cell) => change(cell)));
  return { ...factor, residual: factor.residual.map((cell) => change(cell)), covariance };
}

/** Adds a scalar up over the dates at which a factor counts. */
export function sumOver(kernel: Kernel, { dates }: Factor, scalar: Scalar): Scalar {
  return dates ? kernel.sum(dates.rows, gate(dates.within, scalar)) : scalar;
}

/** The factor's log density at one date. */
export function logDensityAtDate(factor: Factor): Scalar {
  if (factor.kind !== "gaussian") return factor.logDensity;
  return normalLogDensity(factor.residual, factor.covariance);
}
