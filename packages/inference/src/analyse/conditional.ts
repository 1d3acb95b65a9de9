import { multiply } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import { isState, type Node, PARAMS, Reads, reads, type Scalar, STATES } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";
import { casesOf, countCases, hoistingCases } from "../lower/cases";
import type { LatentCell } from "../lower/dated-factors";
import { asGaussian, type Factor, mapFactor, scalarsOf, type StudentFactor } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { findClashes, linearGroups } from "./clashes";

/** The array of what the nonlinear states decide, which is worked out when they move. */
export const GIVEN = "given";
/** The array of the roots of the latent precisions by which Student-t errors are normal. */
export const WEIGHTS = "weights";

/**
 * The model given its regimes, its nonlinear states and its Student-t weights. In `factors` the
 * states that are left are linear and Gaussian, so every rule for such models applies.
 */
export interface Conditional {
  linear: LatentCell[];
  nonlinear: LatentCell[];
  factors: Factor[];
  /** What each column of `GIVEN` holds. */
  given: Scalar[];
  /** The factor of each column of `WEIGHTS`. */
  weighted: StudentFactor[];
  /** Params that degrees of freedom read. The weights' density is not in `factors`, so these move without them. */
  pinned: Set<Node>;
}

const MOST_SPLIT_CASES = 64;

export const readsStates = (factor: Factor): boolean =>
  scalarsOf(factor).some((scalar) => reads(scalar, Reads.states));

/** A factor whose covariance or slopes switch becomes one for each case, with its algebra hoisted. */
function splitByRegime(factor: Factor, model: ModelGraph, hoist: Rewrite): Factor[] {
  const { regimes } = model.template.expanded;
  if (factor.kind !== "gaussian" || regimes.length === 0) return [mapFactor(factor, hoist)];
  const slopes = factor.residual.flatMap((cell) => [...derivatives(cell, isState).values()]);
  const switching = [...factor.covariance.flat(), ...slopes];
  const count = countCases(switching, regimes);
  if (count === 1 || count > MOST_SPLIT_CASES) return [mapFactor(factor, hoist)];
  return casesOf(switching, regimes).map(({ when, assume }) => ({
    ...mapFactor(factor, (scalar) => hoist(assume(scalar))),
    when,
  }));
}

export function condition(model: ModelGraph): Conditional {
  const { graph, expanded } = model.template;
  const weighted = model.factors.filter((factor) => factor.kind === "student").filter(readsStates);
  const normal = model.factors.map((factor) => {
    const column = weighted.indexOf(factor as StudentFactor);
    if (column < 0) return factor;
    const plain = asGaussian(weighted[column]);
    return { ...plain, residual: [multiply(graph.series(WEIGHTS, column), plain.residual[0])] };
  });

  const clashes = findClashes(normal, isState);
  const freedoms = weighted.map(({ df }) => df);
  for (const { index } of loadsOf(freedoms, STATES)) clashes.set(index, new Set([index]));
  const groups = linearGroups(model.latent, ({ column }) => column, clashes);
  const linear = groups.reduce((a, b) => (b.length > a.length ? b : a), []);
  const linearColumns = new Set(linear.map(({ column }) => column));

  const given: Scalar[] = [];
  const takeOutGiven = rewriter((node) => {
    if (!reads(node, Reads.states) || linear.length === model.latent.length) return node;
    const isGiven =
      !reads(node, Reads.params | Reads.work) &&
      !loadsOf([node], STATES).some(({ index }) => linearColumns.has(index));
    return isGiven ? graph.series(GIVEN, given.push(node) - 1) : undefined;
  });
  const hoist = hoistingCases(expanded.regimes);
  return {
    linear,
    nonlinear: model.latent.filter((cell) => !linear.includes(cell)),
    factors: normal.flatMap((factor) =>
      factor.dates ? splitByRegime(mapFactor(factor, takeOutGiven), model, hoist) : factor,
    ),
    given,
    weighted,
    pinned: new Set(loadsOf(freedoms, PARAMS)),
  };
}
