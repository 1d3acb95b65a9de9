import { connectedGroups, pushTo, unique } from "../collections";
import { diagonal, lowerTriangle } from "../graph/matrix";
import { isLoadOf, type Node, PARAMS, type Scalar } from "../graph/node";
import { loadsOf, setting } from "../graph/traverse";
import type { Constraint } from "../lower/constraints";
import { type Factor, type GaussianFactor, scalarsOf } from "../lower/factor";
import type { Prior } from "../lower/joint-prior";
import { asNormal } from "../lower/laws";
import type { ModelGraph } from "../lower/lower";
import { degreeIn, leavesIn, nonlinearCells, slopesOf } from "./linearity";

export type ConjugateRule = "normal" | "inverse-gamma" | "gamma" | "inverse-wishart";

/** Params whose conditional is a known family, but for any leftover factors and constraints. */
export interface ConjugateBlock {
  rule: ConjugateRule;
  /** For a covariance, its lower triangle by rows. */
  cells: Node[];
  /** The prior of a variance or a covariance. Normal priors are among `factors`. */
  prior?: Prior;
  factors: GaussianFactor[];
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

  constructor(model: ModelGraph) {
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
    fits: (factor: GaussianFactor) => boolean,
  ): ConjugateBlock | undefined {
    const factors: GaussianFactor[] = [];
    const leftovers: Factor[] = [];
    for (const factor of unique(cells.flatMap((cell) => this.factors.get(cell) ?? []))) {
      if (factor.kind === "density" && factor.law === prior?.law) continue;
      if (factor.kind === "gaussian" && fits(factor)) factors.push(factor);
      else if (mayBeLeftOver(factor)) leftovers.push(factor);
      else return undefined;
    }
    const constraints = unique(cells.flatMap((cell) => this.constraints.get(cell) ?? []));
    return { rule, cells, prior, factors, leftovers, constraints };
  }
}

const readsAny = (scalars: Scalar[], cells: Node[]): boolean =>
  loadsOf(scalars, PARAMS).some((cell) => cells.includes(cell));

/** Pairs of params of which one is in the other's slope. A param may clash with itself. */
function findClashes(factors: Factor[]): Map<Node, Set<Node>> {
  const clashes = new Map<Node, Set<Node>>();
  const clash = (a: Node, b: Node): void => {
    clashes.set(a, (clashes.get(a) ?? new Set()).add(b));
    clashes.set(b, (clashes.get(b) ?? new Set()).add(a));
  };
  for (const factor of factors) {
    const residual = factor.kind === "gaussian" ? factor.residual : [];
    const elsewhere = factor.kind === "gaussian" ? factor.covariance.flat() : [factor.logDensity];
    for (const cell of loadsOf(elsewhere, PARAMS)) clash(cell, cell);
    for (const { of, tested } of residual.map((cell) => slopesOf(cell, isParam))) {
      for (const cell of tested) clash(cell, cell);
      for (const [cell, slope] of of)
        for (const other of leavesIn([slope], isParam)) clash(cell, other);
    }
  }
  return clashes;
}

/** Gathers params that have normal priors into as few jointly linear blocks as a greedy pass finds. */
function normalBlocks(model: ModelGraph, readers: Readers): ConjugateBlock[] {
  const main = model.factors.filter((factor) => !mayBeLeftOver(factor));
  const clashes = findClashes(main);
  const groups: Node[][] = [];
  for (const cell of model.priors.flatMap(({ law, cells }) => (asNormal(law) ? cells : []))) {
    const clashing = clashes.get(cell) ?? new Set();
    if (clashing.has(cell)) continue;
    const group = groups.find((members) => !members.some((member) => clashing.has(member)));
    if (!group?.push(cell)) groups.push([cell]);
  }
  const links = main.map((factor) => loadsOf(scalarsOf(factor), PARAMS));
  return groups
    .flatMap((group) => connectedGroups(group, links))
    .map((cells) => {
      const members = new Set(cells);
      const fits = ({ residual, covariance }: GaussianFactor): boolean =>
        !readsAny(covariance.flat(), cells) &&
        residual.every((cell) => nonlinearCells(cell, (leaf) => members.has(leaf)).length === 0);
      return readers.block({ rule: "normal", cells }, fits)!;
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
  return readers.block({ rule: entry.rule, cells, prior }, fits);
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
  return readers.block({ rule: "inverse-wishart", cells, prior }, fits);
}

/** Finds, from the expressions alone, the blocks of params that are conjugate given the states. */
export function findConjugateBlocks(model: ModelGraph): ConjugateBlock[] {
  const readers = new Readers(model);
  return [
    ...normalBlocks(model, readers),
    ...model.priors.flatMap(
      (prior) => scaleBlock(prior, readers) ?? covarianceBlock(prior, readers) ?? [],
    ),
  ];
}
