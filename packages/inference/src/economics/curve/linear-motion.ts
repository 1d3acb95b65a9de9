import { add, product } from "../../graph/algebra";
import { leavesIn, nonlinearCells } from "../../graph/linearity";
import { dot } from "../../graph/matrix";
import { type Node, REGIMES, type Scalar } from "../../graph/node";
import { loadsOf, setting } from "../../graph/traverse";
import { holds } from "../../lower/cases";
import { boundedCells } from "../../lower/laws";
import { locationOf } from "../../lower/moments";
import type { Template } from "../../lower/template";
import { INPUTS, Motion, SLOTS } from "../motion/motion";

const ERRORS = "errors";

/** A model whose means are linear, given regimes that move by themselves. Input i is chain i's next label. */
export interface LinearMotion {
  slots: Node[];
  /** The slots that are not regimes. */
  variables: Node[];
  now: Scalar;
  next: Scalar[];
  /** Of the inputs' labels. */
  chance: Scalar;
  chains: number[];
}

export function linearMotion(template: Template, shortRate: Scalar): LinearMotion | undefined {
  const { graph } = template;
  const chances = new Map<number, Scalar>();
  let [errors, isTruncated] = [0, false];
  // Each error has mean 0 whatever its variance reads, and so drops out wherever it enters linearly.
  const motion: Motion = new Motion(template, {
    values: ({ law }) => {
      isTruncated ||= boundedCells(law).length > 0;
      return locationOf(law).map((centre) => add(centre, graph.cell(ERRORS, errors++)));
    },
    label: (chain, ofLabels) => {
      const label = graph.cell(INPUTS, chain);
      const chosen = ofLabels.map((_, k) => holds(label, k + 1));
      chances.set(chain, motion.ahead(dot(chosen, ofLabels)));
      return label;
    },
  });
  const now = motion.now(shortRate);
  const next = motion.close();
  const chance = product([...chances.values()]);
  const variables = motion.slots.flatMap(({ symbol }, i) =>
    symbol === REGIMES ? [] : [graph.series(SLOTS, i)],
  );
  const varies = (leaf: Node): boolean => leaf.symbol === ERRORS || variables.includes(leaf);
  if (isTruncated || leavesIn([chance], varies).length > 0) return undefined;
  if ([now, ...next].some((scalar) => nonlinearCells(scalar, varies).length > 0)) return undefined;
  const withoutErrors = setting(loadsOf(next, ERRORS), 0);
  return {
    slots: motion.slots,
    variables,
    now,
    next: next.map(withoutErrors),
    chance,
    chains: [...chances.keys()],
  };
}
