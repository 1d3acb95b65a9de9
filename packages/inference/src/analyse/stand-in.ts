import { greatest, unique } from "../collections";
import { add, divide, log, multiply, square, subtract, sum } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import { nonlinearCells } from "../graph/linearity";
import { cholesky, diagonal, invertLower, times } from "../graph/matrix";
import { isState, type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";
import {
  asGaussian,
  type Factor,
  type GaussianFactor,
  mapFactor,
  scalarsOf,
} from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { nearNormal } from "../lower/moments";
import { type Conditional, readsStates } from "./conditional";
import { findFloors, type Floor } from "./floors";
import { averageOverRegimes } from "./shares";
import { type LinearFactor, linearFactors, type LinearStates, linearStates } from "./states";

/** The array of the states' mean path, which is frozen in warm-up. */
export const REFERENCE = "reference";
/** The array of each date's least-squares states, which follow the params. */
export const FITTED = "fitted";

/** A Gaussian in all the states that is near their conditional. It only ever shapes a move. */
export interface StandIn {
  /** Averaged over the regimes. */
  states: LinearStates;
  /** The observations that read one date alone, and those averaged over the regimes. */
  anchors: LinearFactor[];
  averagedAnchors: LinearFactor[];
  /** The columns of the states that the anchors read. */
  anchored: number[];
  /** Those of them about whose `FITTED` values the other equations are taken. */
  fitted: number[];
  floors: Floor[];
  /** Where some state is known only through a variance, the columns of the linear states. Otherwise none. */
  shaken: number[];
  /** The longest lag at which the density reads a regime, once the states follow the regimes. */
  order: number;
}

/** The first-order change of a scalar as some states leave the reference path. */
function change(scalar: Scalar, atReference: Rewrite, moves = isState): Scalar {
  const terms = [...derivatives(scalar, moves)].map(([cell, slope]) =>
    multiply(atReference(slope), subtract(cell, atReference(cell))),
  );
  return sum(terms);
}

/** A Student-t error stands in as the normal that its expected weight at the reference gives. */
function asNormal(factor: Factor): GaussianFactor[] {
  if (factor.kind !== "student") return factor.kind === "gaussian" ? [factor] : [];
  const { df, residual } = factor;
  const plain = asGaussian(factor);
  const variance = divide(add(multiply(df, plain.covariance[0][0]), square(residual)), add(df, 1));
  return [{ ...plain, covariance: [[variance]] }];
}

/** Gauss-Newton in the mean, with the covariance held at the reference. */
function linearised(factor: Factor, atReference: Rewrite): GaussianFactor[] {
  return asNormal(factor).map((normal) => ({
    ...mapFactor(normal, atReference),
    residual: normal.residual.map((cell) =>
      nonlinearCells(cell, isState).length === 0
        ? cell
        : add(atReference(cell), change(cell, atReference)),
    ),
  }));
}

/** A Newton step in each log sd that reads a state. Averaging the observed and the expected curvature bounds it. */
function scored(
  factor: Factor,
  atReference: Rewrite,
  moves: (leaf: Node) => boolean,
): GaussianFactor[] {
  if (factor.kind !== "gaussian") return [];
  const root = cholesky(factor.covariance);
  const whitened = times(invertLower(root), factor.residual);
  return diagonal(root).flatMap((sd, i) => {
    const shift = change(log(sd), atReference, moves);
    if (shift === 0) return [];
    const size = square(atReference(whitened[i]));
    const curvature = add(1, size);
    const residual = [subtract(shift, divide(subtract(size, 1), curvature))];
    return [{ ...factor, residual, covariance: [[divide(1, curvature)]] }];
  });
}

/** Reads each state from the `REFERENCE` path or, for the columns in `fitted`, from `FITTED`. */
export const about = (fitted: number[]): Rewrite =>
  rewriter((node) =>
    isState(node)
      ? node.graph.series(fitted.includes(node.index) ? FITTED : REFERENCE, node.index, node.lag)
      : undefined,
  );

/** Any other law stands in as the normal with its mean and variance. */
function matched(factor: Factor, resolve: Rewrite): Factor {
  if (factor.kind !== "density" || factor.law.kind !== "scalar") return factor;
  const { law, role, name, span, dates } = factor;
  const [mean, sd] = nearNormal(law);
  const [residual, covariance] = [[subtract(law.value, mean)], [[square(sd)]]];
  return mapFactor({ kind: "gaussian", role, name, span, dates, residual, covariance }, resolve);
}

/** Gaussian factors near some others about the `REFERENCE` path. They still read the regimes. */
export function standInFactors(
  { resolve }: ModelGraph,
  factors: Factor[],
  isScored: (leaf: Node) => boolean = isState,
): GaussianFactor[] {
  const atReference = about([]);
  return factors
    .filter(readsStates)
    .flatMap((factor) => [
      ...linearised(matched(factor, resolve), atReference),
      ...scored(factor, atReference, isScored),
    ]);
}

const lagsOf = (factors: Factor[], array: string, columns?: number[]): number[] =>
  loadsOf(factors.flatMap(scalarsOf), array)
    .filter(({ index }) => columns?.includes(index) ?? true)
    .map(({ lag }) => lag);

/** The regimes are summed out over every labelling of the dates that one equation spans. */
const MOST_LABELLINGS = 32;

/** Absent where a law is far from normal, bounds cannot be bent away, or the regimes have too many labellings. */
export function findStandIn(
  model: ModelGraph,
  { linear, nonlinear }: Conditional,
): StandIn | undefined {
  const { expanded } = model.template;
  const reading = model.factors.filter(readsStates);
  const floors = findFloors(model);
  if (!floors || reading.some(({ kind }) => kind === "density")) return undefined;
  const isAnchor = (factor: Factor): boolean =>
    factor.role === "observation" &&
    [STATES, REGIMES].every((array) => greatest(lagsOf([factor], array)) === 0);
  const atGuide = about([]);
  const anchors = reading.filter(isAnchor).flatMap((factor) => linearised(factor, atGuide));
  const residuals = anchors.flatMap(({ residual }) => residual);
  const anchored = unique(loadsOf(residuals, STATES).map(({ index }) => index));

  const followLags = lagsOf(anchors, REGIMES).length > 0 ? lagsOf(reading, STATES, anchored) : [];
  const order = greatest([...lagsOf(model.factors, REGIMES), ...followLags]);
  const labels = expanded.regimes.reduce((count, regime) => count * regime.labels.length, 1);
  if (labels ** (order + 1) > MOST_LABELLINGS) return undefined;

  // A variance says little of a state beside an observation of it, so such states get no score.
  const fitted = anchored.filter((column) => nonlinear.some((cell) => cell.column === column));
  const isScored = (leaf: Node): boolean => isState(leaf) && !anchored.includes(leaf.index);
  const atReference = about(fitted);
  const scores = reading.flatMap((factor) => scored(factor, atReference, isScored));
  const others = [
    ...reading.flatMap((factor) => (isAnchor(factor) ? [] : linearised(factor, atReference))),
    ...scores,
  ];
  const averagedAnchors = averageOverRegimes(model, anchors);
  return {
    states: linearStates(model.latent, [...averagedAnchors, ...averageOverRegimes(model, others)]),
    anchors: linearFactors(anchors, isState),
    averagedAnchors,
    anchored,
    fitted,
    floors,
    shaken: scores.length > 0 ? linear.map(({ column }) => column) : [],
    order,
  };
}
