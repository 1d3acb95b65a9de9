import { connectedGroups, pushTo, unique } from "../collections";
import { subtract } from "../graph/algebra";
import { diagonal, lowerTriangle } from "../graph/matrix";
import { isLoadOf, type Node, PARAMS, type Scalar } from "../graph/node";
import { loadsOf, setting } from "../graph/traverse";
import type { Constraint } from "../lower/constraints";
import {
  type CategoricalFactor,
  type Factor,
  type GaussianFactor,
  scalarsOf,
} from "../lower/factor";
import type { Prior } from "../lower/joint-prior";
import { asNormal } from "../lower/laws";
import type { ModelGraph } from "../lower/lower";
import { findClashes, linearGroups } from "./clashes";
import { degreeIn, leavesIn, nonlinearCells } from "../graph/linearity";

export type ConjugateRule =
  "normal" | "inverse-gamma" | "gamma" | "inverse-wishart" | "dirichlet" | "beta";

/** Params whose conditional is a known family, but for any leftover factors and constraints. */
export interface ConjugateBlock {
  rule: ConjugateRule;
  /** For a covariance, its lower triangle by rows. */
  cells: Node[];
  /** Absent for a normal block, whose priors are among `factors`. */
  prior?: Prior;
  factors: (GaussianFactor | CategoricalFactor)[];
  leftovers: Factor[];
  constraints: Constraint[];
}

const isParam = (leaf: Node): boolean => isLoadOf(leaf, PARAMS);

/** One date's density, or a constant of a density, is small enough to leave to a correction. */
const mayBeLeftOver = ({ kind, role }: Factor): boolean =>
  kind === "normaliser" || role === "start";

/** Which factors and constraints read each param. */
class Readers {
  private readonly factors = new Map<Node, Factor[]>();
  private readonly constraints = new Map<Node, Constraint[]>();

  constructor(
    model: ModelGraph,
    readonly pinned: Set<Node>,
  ) {
    for (const factor of model.factors) {
      for (const cell of loadsOf(scalarsOf(factor), PARAMS)) pushTo(this.factors, cell, factor);
    }
    for (const constraint of model.constraints.filter(({ kind }) => kind !== "support")) {
      for (const cell of loadsOf([constraint.condition], PARAMS)) {
        pushTo(this.constraints, cell, constraint);
      }
    }
  }

  /** The block that `fits` makes of some cells, unless a factor neither fits nor can be left over. */
  block(
    { rule, cells, prior }: Pick<ConjugateBlock, "rule" | "cells" | "prior">,
    fits: (factor: Factor) => boolean,
  ): ConjugateBlock | undefined {
    if (cells.some((cell) => this.pinned.has(cell))) return undefined;
    const factors: Factor[] = [];
    const leftovers: Factor[] = [];
    for (const factor of unique(cells.flatMap((cell) => this.factors.get(cell) ?? []))) {
      if (factor.kind === "density" && factor.law === prior?.law) continue;
      if (fits(factor)) factors.push(factor);
      else if (mayBeLeftOver(factor)) leftovers.push(factor);
      else return undefined;
    }
    const constraints = unique(cells.flatMap((cell) => this.constraints.get(cell) ?? []));
    return {
      rule,
      cells,
      prior,
      factors: factors as ConjugateBlock["factors"],
      leftovers,
      constraints,
    };
  }
}

const readsAny = (scalars: Scalar[], cells: Node[]): boolean =>
  loadsOf(scalars, PARAMS).some((cell) => cells.includes(cell));

/** A test that only Gaussian factors can pass. */
const ofGaussian =
  (test: (factor: GaussianFactor) => boolean) =>
  (factor: Factor): boolean =>
    factor.kind === "gaussian" && test(factor);

function normalBlocks(model: ModelGraph, readers: Readers): ConjugateBlock[] {
  const main = model.factors.filter((factor) => !mayBeLeftOver(factor));
  const candidates = model.priors
    .flatMap(({ law, cells }) => (asNormal(law) ? cells : []))
    .filter((cell) => !readers.pinned.has(cell));
  const groups = linearGroups(candidates, ({ index }) => index, findClashes(main, isParam));
  const links = main.map((factor) => loadsOf(scalarsOf(factor), PARAMS));
  return groups
    .flatMap((group) => connectedGroups(group, links))
    .map((cells) => {
      const members = new Set(cells);
      const fits = ({ residual, covariance }: GaussianFactor): boolean =>
        !readsAny(covariance.flat(), cells) &&
        residual.every((cell) => nonlinearCells(cell, (leaf) => members.has(leaf)).length === 0);
      return readers.block({ rule: "normal", cells }, ofGaussian(fits))!;
    });
}

/** The power of the param that a covariance must be proportional to, for each conjugate prior. */
const SCALE_RULES: Record<string, { rule: ConjugateRule; degree: number }> = {
  inv_gamma: { rule: "inverse-gamma", degree: 1 },
  gamma: { rule: "gamma", degree: -1 },
};

function scaleBlock(prior: Prior, readers: Readers): ConjugateBlock | undefined {
  const entry = prior.law.kind === "scalar" ? SCALE_RULES[prior.law.family] : undefined;
  if (!entry) return undefined;
  const { cells } = prior;
  const fits = ({ residual, covariance }: GaussianFactor): boolean =>
    !readsAny(residual, cells) &&
    lowerTriangle(covariance).every((cell) =>
      ["any", entry.degree].includes(degreeIn(cell, cells[0])!),
    );
  return readers.block({ rule: entry.rule, cells, prior }, ofGaussian(fits));
}

/** Where a factor's covariance is `scale` times `matrix` in some order: the row of each residual. */
export function matchCovariance(
  { covariance }: GaussianFactor,
  matrix: Scalar[][],
): { rows: number[]; scale: Scalar } | undefined {
  const cells = lowerTriangle(matrix) as Node[];
  const own = (scalar: Scalar): Node[] => leavesIn([scalar], (leaf) => cells.includes(leaf));
  const rows = diagonal(covariance).map((cell) => diagonal(matrix).indexOf(own(cell)[0]));
  if (rows.includes(-1) || unique(rows).length !== matrix.length) return undefined;
  const atOne = setting(cells, 1);
  const scale = atOne(covariance[0][0]);
  const matches = covariance.every((row, i) =>
    row.every((cell, j) => {
      const expected = matrix[rows[i]][rows[j]] as Node;
      const isLinear = nonlinearCells(cell, (leaf) => leaf === expected).length === 0;
      const isProportional = degreeIn(cell, expected) === 1 && (i === j || isLinear);
      return own(cell).length === 1 && isProportional && atOne(cell) === scale;
    }),
  );
  return matches ? { rows, scale } : undefined;
}

function covarianceBlock(prior: Prior, readers: Readers): ConjugateBlock | undefined {
  const { law } = prior;
  if (law.kind !== "inv_wishart") return undefined;
  const cells = lowerTriangle(law.value) as Node[];
  const fits = (factor: GaussianFactor): boolean =>
    !readsAny(factor.residual, cells) && matchCovariance(factor, law.value) !== undefined;
  return readers.block({ rule: "inverse-wishart", cells, prior }, ofGaussian(fits));
}

/** The probabilities, of the outcomes that a Dirichlet or beta prior counts, with the prior's weight on each. */
export function countedOutcomes({
  law,
}: Prior): { probabilities: Scalar[]; weights: Scalar[] } | undefined {
  if (law.kind === "dirichlet") return { probabilities: law.value, weights: law.alpha };
  if (law.kind !== "scalar") return undefined;
  const isFlat = law.family === "uniform" && law.args[0] === 0 && law.args[1] === 1;
  if (law.family !== "beta" && !isFlat) return undefined;
  return {
    probabilities: [law.value, subtract(1, law.value)],
    weights: isFlat ? [1, 1] : law.args,
  };
}

function probabilityBlock(prior: Prior, readers: Readers): ConjugateBlock | undefined {
  const counted = countedOutcomes(prior);
  if (!counted) return undefined;
  const { cells } = prior;
  const fits = (factor: Factor): boolean =>
    factor.kind === "categorical" &&
    factor.outcomes.every(
      ({ probability }) =>
        counted.probabilities.includes(probability) || !readsAny([probability], cells),
    );
  const block = readers.block(
    { rule: prior.law.kind === "dirichlet" ? "dirichlet" : "beta", cells, prior },
    fits,
  );
  return block?.factors.length ? block : undefined;
}

/** Finds, from the expressions alone, the blocks of params that are conjugate given the states. */
export function findConjugateBlocks(model: ModelGraph, pinned: Set<Node>): ConjugateBlock[] {
  const readers = new Readers(model, pinned);
  return [
    ...normalBlocks(model, readers),
    ...model.priors.flatMap(
      (prior) =>
        scaleBlock(prior, readers) ??
        covarianceBlock(prior, readers) ??
        probabilityBlock(prior, readers) ??
        [],
    ),
  ];
}
