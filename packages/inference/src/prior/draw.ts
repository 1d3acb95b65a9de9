import type { Law } from "@tenor/dsl";
import { fromRowMajor, lowerTriangle } from "../graph/matrix";
import { interpreter, type Leaves } from "../graph/interpret";
import type { Node, Scalar } from "../graph/node";
import type { Prior } from "../lower/joint-prior";
import { boundedCells, drawingOrder, truncationOf, UNBOUNDED } from "../lower/laws";
import { spreadOf } from "../lower/moments";
import { drawDirichlet, drawInverseWishart, drawLkj, drawScalar } from "../random/draws";
import type { Random } from "../random/random";

type Sampler = (leaves: Leaves, random: Random) => number[];

function given(args: Scalar[], draw: (values: number[], random: Random) => number[]): Sampler {
  const evaluate = interpreter(args);
  return (leaves, random) => draw(evaluate(leaves), random);
}

function normalSampler(law: Law<Scalar> & { kind: "mvnormal" }): Sampler {
  const [order, bounded] = [drawingOrder(law), boundedCells(law).length];
  const [centresAt, rootAt, boundsAt] = [
    law.mean,
    lowerTriangle(spreadOf(law, order)),
    truncationOf(law).flatMap(({ lower, upper }) => [lower, upper]),
  ].map(interpreter);
  return (leaves, random) => {
    const [values, root, limits] = [centresAt(leaves), rootAt(leaves), boundsAt(leaves)];
    const shocks: number[] = [];
    order.forEach((cell, i) => {
      const row = (i * (i + 1)) / 2;
      const standardised = (x: number): number => (x - values[cell]) / root[row + i];
      shocks[i] =
        i < bounded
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
      return normalSampler(law);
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

/** Draws the params from their priors, before any `require`. It adds them to any that it is given. */
export function priorSampler(priors: Prior[]): (random: Random, params?: number[]) => number[] {
  const parts = priors.map(({ law }) => ({ cells: drawnBy(law) as Node[], draw: lawSampler(law) }));
  return (random, params = []) => {
    for (const { cells, draw } of parts) {
      draw(({ index }) => params[index], random).forEach(
        (value, i) => (params[cells[i].index] = value),
      );
    }
    return params;
  };
}
