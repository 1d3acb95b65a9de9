import { isDated, isNode, type Node } from "../graph/node";
import { topological } from "../graph/traverse";
import type { Kernel, Loop } from "./kernel";
import { passesOf } from "./pairing";
import { operandsOf, type Statement, withDefinitions } from "./statements";

/** Straight-line code, in pieces small enough for V8 to optimise; run once, or at each date of `loop`. */
export interface Step {
  loop?: Loop;
  /** Whether it takes two dates at a time. */
  paired?: boolean;
  pieces: Statement[][];
}

/** V8's time to optimise a function grows faster than its length. */
const STATEMENTS_IN_A_PIECE = 600;

function effectsOf(loop: Loop, live: Set<Node>): Statement[] {
  const sums = [...loop.sums].filter(([total]) => live.has(total));
  // Sums come first: a reverse loop's stores clear what its sums read.
  return [
    ...sums.map(([total, term]): Statement => ({ kind: "add", total, term })),
    ...loop.stores.map((store): Statement => ({ kind: "store", store })),
    ...(loop.settled === undefined ? [] : [{ kind: "settle", condition: loop.settled } as const]),
  ];
}

function inPieces(statements: Statement[]): Statement[][] {
  const count = Math.ceil(statements.length / STATEMENTS_IN_A_PIECE);
  const length = Math.ceil(statements.length / count);
  return Array.from({ length: count }, (_, i) => statements.slice(i * length, (i + 1) * length));
}

/** Orders a kernel's work. What does not vary with the date is hoisted out of the loops. */
export function schedule(kernel: Kernel): Step[] {
  const writes = kernel.writes.map((store): Statement => ({ kind: "store", store }));
  const live = new Set(topological(writes.flatMap(operandsOf)));
  const effects = new Map<Loop, Statement[]>();
  for (const loop of kernel.loops.toReversed()) {
    effects.set(loop, effectsOf(loop, live));
    const needed = topological(effects.get(loop)!.flatMap(operandsOf), (node) => !live.has(node));
    for (const node of needed) live.add(node);
  }

  const hoisted = new Set<Node>();
  const isPending = (node: Node): boolean => node.op !== "total" && !hoisted.has(node);
  const steps: Step[] = [];
  for (const loop of kernel.loops) {
    const passes = passesOf(loop, effects.get(loop)!);
    const operands = passes.flatMap(({ statements }) => statements.flatMap(operandsOf));
    const outside = operands.filter((scalar) => isNode(scalar) && !isDated(scalar));
    const before = topological(outside, isPending);
    for (const node of before) hoisted.add(node);
    steps.push({ pieces: inPieces(before.map((node) => ({ kind: "define", node }))) });
    for (const { statements, paired } of passes) {
      steps.push({ loop, paired, pieces: inPieces(statements) });
    }
  }
  steps.push({ pieces: inPieces(withDefinitions(writes, isPending)) });
  return steps.filter((step) => step.pieces.length > 0);
}
