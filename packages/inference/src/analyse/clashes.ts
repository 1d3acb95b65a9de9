import type { Node } from "../graph/node";
import { type Factor, scalarsOf } from "../lower/factor";
import { leavesIn, slopesOf } from "../graph/linearity";

/** Pairs of cells, by index, of which one is in the other's slope. A cell may clash with itself. */
export type Clashes = Map<number, Set<number>>;

/** A cell that any factor reads outside a normal's residual clashes with itself. */
export function findClashes(factors: Factor[], isInput: (leaf: Node) => boolean): Clashes {
  const clashes: Clashes = new Map();
  const clash = ({ index: a }: Node, { index: b }: Node): void => {
    clashes.set(a, (clashes.get(a) ?? new Set()).add(b));
    clashes.set(b, (clashes.get(b) ?? new Set()).add(a));
  };
  for (const factor of factors) {
    const isNormal = factor.kind === "gaussian";
    for (const cell of leavesIn(isNormal ? factor.covariance.flat() : scalarsOf(factor), isInput)) {
      clash(cell, cell);
    }
    for (const { of, tested } of isNormal
      ? factor.residual.map((cell) => slopesOf(cell, isInput))
      : []) {
      for (const cell of tested) clash(cell, cell);
      for (const [cell, slope] of of)
        for (const other of leavesIn([slope], isInput)) clash(cell, other);
    }
  }
  return clashes;
}

/** Gathers cells into as few jointly linear groups as a greedy pass finds, leaving out the rest. */
export function linearGroups<T>(cells: T[], indexOf: (cell: T) => number, clashes: Clashes): T[][] {
  const groups: T[][] = [];
  for (const cell of cells) {
    const clashing = clashes.get(indexOf(cell)) ?? new Set();
    if (clashing.has(indexOf(cell))) continue;
    const group = groups.find(
      (members) => !members.some((member) => clashing.has(indexOf(member))),
    );
    if (!group?.push(cell)) groups.push([cell]);
  }
  return groups;
}
