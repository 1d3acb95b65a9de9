import { ModelError } from "@tenor/dsl";
import { greatest } from "../collections";
import { derivatives } from "../graph/derivative";
import type { Vector } from "../graph/matrix";
import type { Node, Scalar } from "../graph/node";
import { rewriter } from "../graph/traverse";
import type { LatentCell } from "../lower/dated-factors";
import type { GaussianFactor } from "../lower/factor";

/** A factor whose residual is `intercept` plus `slopes` times the states. */
export interface LinearFactor {
  factor: GaussianFactor;
  intercept: Vector;
  slopes: Map<Node, Scalar>[];
  /** What its potential is multiplied by, where it is one case of an average. */
  weight?: Scalar;
}

/** States that are linear and Gaussian given everything else. */
export interface LinearStates {
  /** `memory` is the longest lag at which any factor reads the cell. */
  cells: (LatentCell & { memory: number })[];
  factors: LinearFactor[];
}

/** One date's elimination takes about cells × window² operations, and is written out in full. */
const MOST_ELIMINATION_WORK = 150_000;

/** The form of factors that are linear in the leaves that pass `isInput`. */
export function linearFactors(
  factors: GaussianFactor[],
  isInput: (leaf: Node) => boolean,
): LinearFactor[] {
  const atZero = rewriter((node) => (isInput(node) ? 0 : undefined));
  return factors.map((factor) => ({
    factor,
    intercept: factor.residual.map((cell) => atZero(cell)),
    slopes: factor.residual.map((cell) => derivatives(cell, isInput)),
  }));
}

export function linearStates(latent: LatentCell[], factors: LinearFactor[]): LinearStates {
  const loads = factors.flatMap(({ slopes }) => slopes.flatMap((row) => [...row.keys()]));
  const cells = latent.map((cell) => {
    const own = loads.filter(({ index }) => index === cell.column);
    return { ...cell, memory: greatest(own.map(({ lag }) => lag)) };
  });
  const window = cells.reduce((total, { memory }) => total + memory + 1, 0);
  if (cells.length * window ** 2 <= MOST_ELIMINATION_WORK) return { cells, factors };
  const message =
    `the states are too many: ${cells.length} cells, ${window} with their lags, ` +
    `and cells × (cells with lags)² may be at most ${MOST_ELIMINATION_WORK}`;
  throw new ModelError([{ span: factors[0].factor.span, message }]);
}
