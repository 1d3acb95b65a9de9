import {
  type ConjugateBlock,
  type ConjugateRule,
  countedOutcomes,
  matchCovariance,
} from "../analyse/conjugacy";
import { add, all, divide, half, log, multiply, negate, sum } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import {
  cholesky,
  dot,
  gram,
  invertLower,
  type Matrix,
  symmetricOf,
  times,
  type Vector,
} from "../graph/matrix";
import type { Scalar } from "../graph/node";
import { setting } from "../graph/traverse";
import type { Kernel } from "../kernel/kernel";
import { type GaussianFactor, logDensityAtDate, sumOver } from "../lower/factor";

/** The arguments of a block's conditional, in the order in which its move reads them. */
type Statistics = (kernel: Kernel, block: ConjugateBlock) => Vector;

const gaussians = ({ factors }: ConjugateBlock): GaussianFactor[] =>
  factors.filter((factor) => factor.kind === "gaussian");

/** The shift, then the lower triangle of the precision. */
const normalStatistics: Statistics = (kernel, block) => {
  const [{ cells }, factors] = [block, gaussians(block)];
  const places = new Map(cells.map((cell, i) => [cell, i]));
  const atZero = setting(cells, 0);
  const shift = cells.map((): Vector => []);
  const precision = cells.map((_, a) => cells.slice(0, a + 1).map((): Vector => []));
  for (const factor of factors) {
    const weights: Matrix = gram(invertLower(cholesky(factor.covariance)));
    const slopes = factor.residual.map((cell) =>
      [...derivatives(cell, (leaf) => places.has(leaf))].map(([leaf, slope]) => ({
        place: places.get(leaf)!,
        slope,
      })),
    );
    // Weighting each product, not each slope, lets the sums come out as shared cross-moments.
    weights.forEach((row, i) =>
      row.forEach((weight, j) => {
        const moment = (a: Scalar, b: Scalar): Scalar =>
          sumOver(kernel, factor, multiply(weight, multiply(a, b)));
        for (const { place, slope } of slopes[i]) {
          shift[place].push(negate(moment(slope, atZero(factor.residual[j]))));
          for (const other of slopes[j])
            precision[place][other.place]?.push(moment(slope, other.slope));
        }
      }),
    );
  }
  return [...shift, ...precision.flat()].map(sum);
};

/** The shape, and the scale or rate. */
const scaleStatistics: Statistics = (kernel, block) => {
  const [{ cells, prior }, factors] = [block, gaussians(block)];
  const [shape, scale] = prior!.law.kind === "scalar" ? prior!.law.args : [];
  const atOne = setting(cells, 1);
  const squares = factors.map((factor) => {
    const rest = factor.covariance.map((row) => row.map((cell) => atOne(cell)));
    const whitened = times(invertLower(cholesky(rest)), factor.residual);
    return sumOver(kernel, factor, dot(whitened, whitened));
  });
  const count = sum(factors.map((factor) => sumOver(kernel, factor, factor.residual.length)));
  return [add(shape, half(count)), add(scale, half(sum(squares)))];
};

/** The degrees of freedom, then the whole scale matrix. */
const covarianceStatistics: Statistics = (kernel, block) => {
  const [{ prior }, factors] = [block, gaussians(block)];
  const { law } = prior!;
  if (law.kind !== "inv_wishart") throw new Error("A covariance block needs its own prior.");
  const scatters = factors.map((factor) => {
    const { rows, scale } = matchCovariance(factor, law.value)!;
    const residual = rows.map((_, row) => factor.residual[rows.indexOf(row)]);
    return symmetricOf(rows.length, (i, j) =>
      sumOver(kernel, factor, divide(multiply(residual[i], residual[j]), scale)),
    );
  });
  const scale = symmetricOf(law.scale.length, (i, j) =>
    sum([law.scale, ...scatters].map((matrix) => matrix[i][j])),
  );
  return [add(law.df, sum(factors.map((factor) => sumOver(kernel, factor, 1)))), ...scale.flat()];
};

/** The weight of each outcome. */
const countStatistics: Statistics = (kernel, { factors, prior }) => {
  const { probabilities, weights } = countedOutcomes(prior!)!;
  return probabilities.map((counted, i) => {
    const counts = factors.flatMap((factor) =>
      (factor.kind === "categorical" ? factor.outcomes : [])
        .filter(({ probability }) => probability === counted)
        .map(({ when }) => sumOver(kernel, factor, when)),
    );
    return sum([weights[i], ...counts]);
  });
};

export const STATISTICS: Record<ConjugateRule, Statistics> = {
  normal: normalStatistics,
  "inverse-gamma": scaleStatistics,
  gamma: scaleStatistics,
  "inverse-wishart": covarianceStatistics,
  dirichlet: countStatistics,
  beta: countStatistics,
};

/** The log of what a block's conditional has beyond its conjugate part. */
export function leftoverOf(kernel: Kernel, { leftovers, constraints }: ConjugateBlock): Scalar {
  return sum([
    ...leftovers.map((factor) => sumOver(kernel, factor, logDensityAtDate(factor))),
    log(all(constraints.map(({ condition }) => condition))),
  ]);
}
