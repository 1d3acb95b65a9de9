/**
 * Sorts nodes so that each comes after those that it reads, and finds the cycles that prevent it,
 * no two of which share a node. A cycle starts and ends with the same node.
 */
export function sortByReads<Node>(
  nodes: Iterable<Node>,
  readsOf: (node: Node) => Iterable<Node>,
): { sorted: Node[]; cycles: Node[][] } {
  const sorted = new Set<Node>();
  const cycles: Node[][] = [];
  const depths = new Map<Node, number>();
  const path: Node[] = [];
  const pending: Iterator<Node>[] = [nodes[Symbol.iterator]()];
  /** The path is free of reported cycles from this depth on. */
  let clearFrom = 0;
  while (pending.length > 0) {
    const next = pending[pending.length - 1].next();
    if (next.done) {
      pending.pop();
      if (path.length > 0) sorted.add(path.pop()!);
      clearFrom = Math.min(clearFrom, path.length);
    } else if (!depths.has(next.value)) {
      depths.set(next.value, path.push(next.value) - 1);
      pending.push(readsOf(next.value)[Symbol.iterator]());
    } else if (!sorted.has(next.value) && depths.get(next.value)! >= clearFrom) {
      cycles.push([...path.slice(depths.get(next.value)), next.value]);
      clearFrom = path.length;
    }
  }
  return { sorted: [...sorted], cycles };
}
