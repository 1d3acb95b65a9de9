import type { Law, Truncation } from "@tenor/dsl";
import { range } from "../collections";
import {
  cholesky,
  fromRowMajor,
  lowerTriangle,
  type Matrix,
  submatrix,
  type Vector,
} from "../graph/matrix";
import { interpreter, type Leaves } from "../graph/interpret";
import type { Node, Scalar } from "../graph/node";
import type { Prior } from "../lower/joint-prior";
import { truncationOf } from "../lower/laws";
import { drawDirichlet, drawInverseWishart, drawLkj, drawScalar } from "../random/draws";
import type { Random } from "../random/random";

type Sampler = (leaves: Leaves, random: Random) => number[];

const UNBOUNDED = { lower: -Infinity, upper: Infinity };

function given(args: Scalar[], draw: (values: number[], random: Random) => number[]): Sampler {
  const evaluate = interpreter(args);
  return (leaves, random) => draw(evaluate(leaves), random);
}

/** Bounded cells are uncorrelated with each other: they are drawn first, and the rest given them. */
function normalSampler(mean: Vector, covariance: Matrix, bounds: Truncation<Scalar>[]): Sampler {
  const isBounded = (i: number): boolean =>
    i < bounds.length && (bounds[i].lower !== -Infinity || bounds[i].upper !== Infinity);
  const order = range(mean.length).sort((a, b) => Number(isBounded(b)) - Number(isBounded(a)));
  const [centresAt, rootAt, boundsAt] = [
    mean,
    lowerTriangle(cholesky(submatrix(covariance, order))),
    bounds.flatMap(({ lower, upper }) => [lower, upper]),
  ].map(interpreter);
  return (leaves, random) => {
    const [values, root, limits] = [centresAt(leaves), rootAt(leaves), boundsAt(leaves)];
    const shocks: number[] = [];
    order.forEach((cell, i) => {
      const row = (i * (i + 1)) / 2;
      const standardised = (x: number): number => (x - values[cell]) / root[row + i];
      shocks[i] = isBounded(cell)
        ? drawScalar(
            random,
            "normal",
            [0, 1],
            standardised(limits[2 * cell]),
            standardised(limits[2 * cell + 1]),
          )
        : random.normal();
      values[cell] += shocks.reduce((total, shock, j) => total + root[row + j] * shock, 0);
    });
    return values;
  };
}

/** The scalars that a `lawSampler` fills, in its order. */
export function drawnBy(law: Law<Scalar>): Scalar[] {
  if (law.kind === "inv_wishart") return lowerTriangle(law.value);
  if (law.kind === "lkj") return law.value.flatMap((row, i) => row.slice(0, i));
  return [law.value].flat();
}

/** Prepares one draw of `drawnBy(law)`, which is NaN where the law's arguments are not valid. */
export function lawSampler(law: Law<Scalar>): Sampler {
  switch (law.kind) {
    case "scalar": {
      const { lower, upper } = truncationOf(law)[0] ?? UNBOUNDED;
      return given([lower, upper, ...law.args], (values, random) => [
        drawScalar(random, law.family, values.slice(2), values[0], values[1]),
      ]);
    }
    case "mvnormal":
      return normalSampler(law.mean, law.covariance, truncationOf(law));
    case "dirichlet":
      return given(law.alpha, (alpha, random) => drawDirichlet(random, alpha));
    case "lkj":
      return given([law.eta], ([eta], random) =>
        drawLkj(random, eta, law.value.length).flatMap((row, i) => row.slice(0, i)),
      );
    case "inv_wishart":
      return given([law.df, ...law.scale.flat()], ([df, ...scale], random) => {
        const size = law.value.length;
        const matrix = new Float64Array(size * size).fill(NaN);
        drawInverseWishart(random, df, Float64Array.from(scale), size, matrix);
        return lowerTriangle(fromRowMajor([...matrix], size)) as number[];
      });
  }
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
