import type { Regime } from "@tenor/dsl";
import { range } from "../collections";
import { all, apply, select } from "../graph/algebra";
import { type Node, Reads, reads, REGIMES, type Scalar } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";

/** One way of labelling the regimes that some scalars read. */
export interface Case {
  when: Scalar;
  labels: [regime: Node, label: number][];
  /** Puts the labels in place of the regimes. */
  assume: Rewrite;
}

type Regimes = Pick<Regime<Scalar>, "labels">[];

export const holds = (regime: Node, label: number): Scalar => apply("equal", regime, label);

export function countCases(scalars: Scalar[], regimes: Regimes): number {
  return loadsOf(scalars, REGIMES).reduce(
    (count, { index }) => count * regimes[index].labels.length,
    1,
  );
}

export function casesOf(scalars: Scalar[], regimes: Regimes): Case[] {
  const loads = loadsOf(scalars, REGIMES);
  const labellings = loads.reduce<number[][]>(
    (partial, { index }) =>
      partial.flatMap((labels) =>
        range(regimes[index].labels.length, 1).map((label) => [...labels, label]),
      ),
    [[]],
  );
  return labellings.map((labels) => ({
    when: all(loads.map((load, i) => holds(load, labels[i]))),
    labels: loads.map((load, i) => [load, labels[i]]),
    assume: rewriter((node) => labels[loads.indexOf(node)]),
  }));
}

const MOST_HOISTED_CASES = 16;

/** What depends on params and regimes alone is computed once for each label, and only chosen by date. */
export function hoistingCases(regimes: Regimes): Rewrite {
  return rewriter((node) => {
    if (!reads(node, Reads.regimes)) return node;
    const isHoistable = node.reads === (Reads.params | Reads.regimes | Reads.date);
    if (!isHoistable || countCases([node], regimes) > MOST_HOISTED_CASES) return undefined;
    const [first, ...others] = casesOf([node], regimes);
    return others.reduce(
      (rest, { when, assume }) => select(when, assume(node), rest),
      first.assume(node),
    );
  });
}
