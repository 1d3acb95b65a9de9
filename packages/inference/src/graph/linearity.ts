import { derivatives } from "./derivative";
import type { Node, Op, Scalar } from "./node";
import { topological } from "./traverse";

const COMPARISONS: Op[] = ["less", "lessEqual", "equal"];

/** How a scalar depends on some leaves. */
export interface Slopes {
  /** The derivative with respect to each leaf. */
  of: Map<Node, Scalar>;
  /** The leaves that a condition reads. */
  tested: Node[];
}

export function leavesIn(scalars: readonly Scalar[], isInput: (leaf: Node) => boolean): Node[] {
  return topological(scalars).filter((node) => node.args.length === 0 && isInput(node));
}

export function slopesOf(scalar: Scalar, isInput: (leaf: Node) => boolean): Slopes {
  const comparisons = topological([scalar]).filter(({ op }) => COMPARISONS.includes(op));
  return { of: derivatives(scalar, isInput), tested: leavesIn(comparisons, isInput) };
}

/**
 * A scalar is linear in a block where no derivative with respect to it, and no condition, reads a
 * cell of the block. Returns the cells that are read so, which is none where it is linear.
 */
export function nonlinearCells(scalar: Scalar, inBlock: (leaf: Node) => boolean): Node[] {
  const { of, tested } = slopesOf(scalar, inBlock);
  return [...tested, ...leavesIn([...of.values()], inBlock)];
}

/**
 * The d for which scaling `cell` by k scales the scalar by k^d, if the expression shows that there
 * is one. It is "any" for 0, which has every degree.
 */
export function degreeIn(scalar: Scalar, cell: Node): number | "any" | undefined {
  const degrees = new Map<Scalar, number>([[cell, 1]]);
  const of = (arg: Scalar): number => degrees.get(arg) ?? 0;
  const common = (a: Scalar, b: Scalar): number => (of(a) === of(b) ? of(a) : NaN);

  function degreeOf({ op, args }: Node): number {
    const [a, b, c] = args;
    if (args.every((arg) => of(arg) === 0)) return 0;
    if (op === "multiply") return of(a) + of(b);
    if (op === "divide") return of(a) - of(b);
    if (op === "sqrt") return of(a) / 2;
    if (op === "power" && typeof b === "number") return of(a) * b;
    if (op === "negate" || op === "abs") return of(a);
    if (op === "add" || op === "subtract") return common(a, b);
    if (op === "gate" && of(a) === 0) return of(b);
    return op === "select" && of(a) === 0 ? common(b, c) : NaN;
  }

  if (scalar === 0) return "any";
  for (const node of topological([scalar])) if (node !== cell) degrees.set(node, degreeOf(node));
  return Number.isNaN(of(scalar)) ? undefined : of(scalar);
}
