import type { Law } from "@tenor/dsl";
import { range } from "../collections";
import { cholesky, dot, lowerTriangle, submatrix } from "../graph/matrix";
import { interpreter, type Leaves } from "../graph/interpret";
import type { Node, Scalar } from "../graph/node";
import type { Prior } from "../lower/joint-prior";
import { argumentsOf, truncationOf } from "../lower/laws";
import { drawDirichlet, drawInverseWishart, drawLkj, drawScalar } from "../random/draws";
import type { Random } from "../random/random";

type Evaluate = (scalar: Scalar) => number;
type Bounds = { lower: number; upper: number };

/** Bounded cells are uncorrelated with each other: they are drawn first, and the rest given them. */
function drawNormal(
  random: Random,
  mean: number[],
  covariance: number[][],
  bounds: Bounds[],
): number[] {
  const isBounded = (i: number): boolean =>
    bounds[i]?.lower > -Infinity || bounds[i]?.upper < Infinity;
  const order = range(mean.length).sort((a, b) => Number(isBounded(b)) - Number(isBounded(a)));
  const root = cholesky(submatrix(covariance, order)) as number[][];
  const shocks = order.map((cell, i) => {
    if (!isBounded(cell)) return random.normal();
    const [lower, upper] = [bounds[cell].lower, bounds[cell].upper].map(
      (x) => (x - mean[cell]) / root[i][i],
    );
    return drawScalar(random, "normal", [0, 1], lower, upper);
  });
  return mean.map((centre, cell) => centre + (dot(root[order.indexOf(cell)], shocks) as number));
}

/** The scalars that `drawLaw` fills, in its order. */
export function drawnBy(law: Law<Scalar>): Scalar[] {
  if (law.kind === "inv_wishart") return lowerTriangle(law.value);
  if (law.kind === "lkj") return law.value.flatMap((row, i) => row.slice(0, i));
  return [law.value].flat();
}

/** One draw of `drawnBy(law)`, which is NaN where the law's arguments are not valid. */
function drawLaw(law: Law<Scalar>, at: Evaluate, random: Random): number[] {
  const bounds = truncationOf(law).map(({ lower, upper }) => ({
    lower: at(lower),
    upper: at(upper),
  }));
  switch (law.kind) {
    case "scalar":
      return [drawScalar(random, law.family, law.args.map(at), bounds[0]?.lower, bounds[0]?.upper)];
    case "mvnormal":
      return drawNormal(
        random,
        law.mean.map(at),
        law.covariance.map((row) => row.map(at)),
        bounds,
      );
    case "dirichlet":
      return drawDirichlet(random, law.alpha.map(at));
    case "lkj":
      return drawLkj(random, at(law.eta), law.value.length).flatMap((row, i) => row.slice(0, i));
    case "inv_wishart": {
      const size = law.value.length;
      const matrix = new Float64Array(size * size).fill(NaN);
      drawInverseWishart(random, at(law.df), Float64Array.from(law.scale.flat(), at), size, matrix);
      return range(size).flatMap((i) => Array.from(matrix.subarray(i * size, i * size + i + 1)));
    }
  }
}

/** Prepares to draw from a law whose arguments read `leaves`. */
export function lawSampler(law: Law<Scalar>): (leaves: Leaves, random: Random) => number[] {
  const args = argumentsOf(law);
  const evaluate = interpreter(args);
  const places = new Map(args.map((arg, i) => [arg, i]));
  return (leaves, random) => {
    const values = evaluate(leaves);
    return drawLaw(law, (scalar) => values[places.get(scalar)!], random);
  };
}

/** Draws the params from their priors, before any `require`. */
export function priorSampler(priors: Prior[]): (random: Random) => number[] {
  const parts = priors.map(({ law }) => ({ cells: drawnBy(law) as Node[], draw: lawSampler(law) }));
  return (random) => {
    const params: number[] = [];
    for (const { cells, draw } of parts) {
      draw(({ index }) => params[index], random).forEach(
        (value, i) => (params[cells[i].index] = value),
      );
    }
    return params;
  };
}
