import { apply, call } from "./algebra";
import type { Routine } from "./library";
import { isLoadOf, isNode, type Node, type Operation, type Scalar } from "./node";

/** The nodes under `roots`, each after its arguments. Nodes that fail `enter` are left out, with all below. */
export function topological(
  roots: readonly Scalar[],
  enter: (node: Node) => boolean = () => true,
): Node[] {
  const order: Node[] = [];
  const seen = new Set<Node>();
  const path: Node[] = [];
  const nextArgument: number[] = [];
  const visit = (scalar: Scalar): void => {
    if (!isNode(scalar) || seen.has(scalar) || !enter(scalar)) return;
    seen.add(scalar);
    path.push(scalar);
    nextArgument.push(0);
  };
  for (const root of roots) {
    visit(root);
    while (path.length > 0) {
      const top = path.length - 1;
      if (nextArgument[top] < path[top].args.length) visit(path[top].args[nextArgument[top]++]);
      else {
        order.push(path.pop()!);
        nextArgument.pop();
      }
    }
  }
  return order;
}

/** The cells or series of `array` that the scalars read. */
export function loadsOf(roots: readonly Scalar[], array: string): Node[] {
  return topological(roots).filter((node) => isLoadOf(node, array));
}

/** Rebuilds scalars with some nodes replaced, outermost first, and folds what that makes constant. */
export type Rewrite = (scalar: Scalar) => Scalar;

export function rewriter(replace: (node: Node) => Scalar | undefined): Rewrite {
  const done = new Map<Node, Scalar>();
  const results = new Map<Node, Scalar[]>();
  const lookUp: Rewrite = (scalar) => (isNode(scalar) ? done.get(scalar)! : scalar);

  const needsRebuilding = (node: Node): boolean => {
    if (done.has(node)) return false;
    const replacement = node.op === "call" ? undefined : replace(node);
    if (replacement !== undefined) done.set(node, replacement);
    return replacement === undefined;
  };
  const rebuild = (node: Node): Scalar => {
    if (node.op === "pick") return results.get(node.args[0] as Node)?.[node.index] ?? node;
    const args = node.args.map(lookUp);
    if (args.every((arg, i) => arg === node.args[i])) return node;
    if (node.op !== "call") return apply(node.op as Operation, ...args);
    results.set(node, call(node.symbol as Routine, node.index, args));
    return node;
  };
  return (scalar) => {
    if (!isNode(scalar) || done.has(scalar)) return lookUp(scalar);
    for (const node of topological([scalar], needsRebuilding)) done.set(node, rebuild(node));
    return lookUp(scalar);
  };
}

/** A rewrite that gives `value` to every node in `nodes`. */
export function setting(nodes: Iterable<Node>, value: number): Rewrite {
  const chosen = new Set(nodes);
  return rewriter((node) => (chosen.has(node) ? value : undefined));
}
