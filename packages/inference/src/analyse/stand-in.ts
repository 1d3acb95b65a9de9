import { add, divide, log, multiply, negate, square, subtract, sum } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import { cholesky, diagonal, invertLower, times } from "../graph/matrix";
import { isState, Reads, reads, type Scalar } from "../graph/node";
import { type Rewrite, rewriter } from "../graph/traverse";
import { hoistingCases } from "../lower/cases";
import { asGaussian, type Factor, type GaussianFactor, mapFactor } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { readsStates } from "./conditional";
import { nonlinearCells } from "../graph/linearity";
import { linearFactors, type LinearStates, linearStates } from "./states";

/** The array of the path about which the stand-in is taken. It is frozen in warm-up. */
export const REFERENCE = "reference";

/** The first-order change of a scalar as the states leave the reference path. */
function change(scalar: Scalar, atReference: Rewrite): Scalar {
  const terms = [...derivatives(scalar, isState)].map(([cell, slope]) =>
    multiply(atReference(slope), subtract(cell, atReference(cell))),
  );
  return sum(terms);
}

/** A Student-t error stands in as the normal that its expected weight at the reference gives. */
function asNormal(factor: Factor): GaussianFactor[] {
  if (factor.kind !== "student") return factor.kind === "gaussian" ? [factor] : [];
  const { df, residual } = factor;
  const plain = asGaussian(factor);
  return [
    {
      ...plain,
      covariance: [
        [divide(add(multiply(df, plain.covariance[0][0]), square(residual)), add(df, 1))],
      ],
    },
  ];
}

/** Gauss-Newton in the mean, and Fisher scoring in each log sd that reads a state. */
function standInsFor(factor: Factor, atReference: Rewrite): GaussianFactor[] {
  return asNormal(factor).flatMap((normal) => {
    const residual = normal.residual.map((cell) =>
      nonlinearCells(cell, isState).length === 0
        ? cell
        : add(atReference(cell), change(cell, atReference)),
    );
    const root = cholesky(normal.covariance);
    const whitened = times(invertLower(root), normal.residual);
    const scored = factor.kind === "student" ? [] : diagonal(root);
    const scores = scored.flatMap((sd, i) => {
      if (!reads(sd, Reads.states)) return [];
      const newtonStep = divide(subtract(square(atReference(whitened[i])), 1), 2);
      return [
        {
          ...normal,
          residual: [add(change(log(sd), atReference), negate(newtonStep))],
          covariance: [[0.5]],
        },
      ];
    });
    return [{ ...mapFactor(normal, atReference), residual }, ...scores];
  });
}

/** A Gaussian in all the states that is near their conditional. It only ever shapes a move. */
export function standIn(model: ModelGraph): LinearStates {
  const { graph, expanded } = model.template;
  const atReference = rewriter((node) =>
    isState(node) ? graph.series(REFERENCE, node.index, node.lag) : undefined,
  );
  const hoist = hoistingCases(expanded.regimes);
  const factors = model.factors
    .filter(readsStates)
    .flatMap((factor) => standInsFor(factor, atReference))
    .map((factor) => mapFactor(factor, hoist));
  return linearStates(model.latent, linearFactors(factors, isState));
}
