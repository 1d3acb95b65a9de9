import { derivatives } from "../graph/derivative";
import { type Node, PARAMS, REGIMES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { type Factor, type GaussianFactor, scalarsOf } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import type { Conditional } from "./conditional";
import type { ConjugateBlock } from "./conjugacy";
import type { PathPlan } from "./path-moves";

/** A move of the regimes, date by date, with a normal block of params that they switch integrated out. */
export interface CollapsePlan {
  block: ConjugateBlock;
  /** The factors that read both. */
  factors: GaussianFactor[];
  /** The regimes' draw given the states, less those factors. */
  rest: PathPlan;
}

/** A date costs the cube of the number of residuals that read both. */
const MOST_RESIDUALS = 12;

const regimesIn = (factor: Factor): Node[] => loadsOf(scalarsOf(factor), REGIMES);

function collapse(model: ModelGraph, block: ConjugateBlock, plain: PathPlan): CollapsePlan[] {
  const inBlock = (leaf: Node): boolean => block.cells.includes(leaf);
  const both = [...plain.local, ...plain.linked].filter((factor) =>
    loadsOf(scalarsOf(factor), PARAMS).some(inBlock),
  );
  const factors = both.filter(
    (factor): factor is GaussianFactor =>
      factor.kind === "gaussian" && plain.local.includes(factor),
  );
  const residuals = factors.flatMap(({ residual }) => residual);
  const slopes = residuals.flatMap((cell) => [...derivatives(cell, inBlock).values()]);
  const fits =
    factors.length === both.length &&
    residuals.length <= MOST_RESIDUALS &&
    loadsOf(slopes, REGIMES).length > 0 &&
    !block.leftovers.some((factor) => regimesIn(factor).length > 0 || factor.when !== undefined) &&
    model.template.expanded.regimes.length === plain.columns.length;
  const local = plain.local.filter((factor) => !both.includes(factor));
  return fits ? [{ block, factors, rest: { ...plain, local } }] : [];
}

/**
 * A label that holds few dates has params that fit just those, so given them no date can come or go.
 * Student-t weights would have to be integrated out too, and rule the move out.
 */
export function planCollapses(
  model: ModelGraph,
  { weighted }: Conditional,
  blocks: ConjugateBlock[],
  paths: PathPlan[],
): CollapsePlan[] {
  const plain = paths.find(({ array, followers }) => array === REGIMES && followers.length === 0);
  if (!plain || weighted.length > 0) return [];
  return blocks.flatMap((block) => (block.rule === "normal" ? collapse(model, block, plain) : []));
}
