import { greatest } from "../collections";
import { Adjoints } from "../graph/derivative";
import { isDated, isNode, type Node, type Op, type Scalar } from "../graph/node";
import { topological } from "../graph/traverse";
import type { Kernel, Loop, Store } from "./kernel";

export const ADJOINT_SUFFIX = "Adjoint";

const adjointOf = ({ graph, symbol, index, lag }: Node): Node =>
  graph.series(symbol + ADJOINT_SUFFIX, index, lag);

const columnOf = (series: Node): Node => series.graph.series(series.symbol, series.index);

/** Operations that take longer than to store a value and load it. */
const DEAR = new Set<Op>([
  "exp",
  "log",
  "power",
  "softplus",
  "logistic",
  "logNormalCdf",
  "logGamma",
]);

/** Where a loop leaves its values, which no later loop overwrites. It is made to leave in `array` the dear ones that `needed` reads. */
function leaveFor(needed: Scalar[], loop: Loop, array: string): Map<Node, Node> {
  const places = new Map<Node, Node>();
  for (const { value, target } of loop.stores) {
    if (isNode(value) && isDated(value) && value.args.length > 0) places.set(value, target);
  }
  if (loop.settled !== undefined) return places;
  const own = new Set(topological([...places.keys()], isDated));
  let column = 0;
  topological(needed, (node) => {
    if (DEAR.has(node.op) && own.has(node) && !places.has(node)) {
      places.set(node, node.graph.series(array, column++));
      loop.stores.push({ target: places.get(node)!, value: node });
    }
    return isDated(node) && !places.has(node);
  });
  return places;
}

/**
 * Extends a kernel with its own reverse pass, and returns the derivatives of `objective` with
 * respect to `inputs`. Arrays named in `frozen` are held fixed. The slopes in the input arrays
 * named in `varying` are added to their adjoint arrays, which the caller clears.
 *
 * The reverse of a loop is a loop the other way, which recomputes what it cannot recall. It clears each adjoint
 * as it reads it, so the kernel leaves its adjoint arrays ready for the next call.
 */
export function reversePass(
  kernel: Kernel,
  objective: Scalar,
  inputs: Node[],
  { frozen = [], varying = [] }: { frozen?: string[]; varying?: string[] } = {},
): Scalar[] {
  const loops = kernel.loops.map((loop) => ({ loop, sums: [...loop.sums] }));
  const values = loops.flatMap(({ loop, sums }) => [
    ...loop.stores.map(({ value }) => value),
    ...sums.map(([, term]) => term),
  ]);

  const active = new Set<Scalar>(inputs);
  const stages = new Map<Scalar, number>();
  const undated: Node[][] = [[], ...loops.map(() => [])];
  for (const node of topological([objective, ...values])) {
    const own = kernel.stageOf(node);
    const stage = greatest(
      node.args.map((arg) => stages.get(arg) ?? 0),
      own,
    );
    stages.set(node, stage);
    const computed = (own > 0 && !frozen.includes(node.symbol)) || varying.includes(node.symbol);
    if (computed || node.args.some((arg) => active.has(arg))) active.add(node);
    if (!isDated(node) && active.has(node)) undated[stage].push(node);
  }

  const isActive = (node: Node): boolean => active.has(node);
  const isActiveDated = (node: Node): boolean => isDated(node) && active.has(node);
  const outer = new Adjoints(isActive);
  const columnsWithAdjoints = new Set<Node>();

  /** The stores that the objective depends on, through later loops or this loop's later dates. */
  function storesThatMatter(loop: Loop): Store[] {
    for (;;) {
      const stores = loop.stores.filter(({ target }) => columnsWithAdjoints.has(columnOf(target)));
      const before = columnsWithAdjoints.size;
      const roots = stores.map(({ value }) => value);
      for (const node of topological(roots, isActiveDated)) {
        if (node.op === "series") columnsWithAdjoints.add(columnOf(node));
      }
      if (columnsWithAdjoints.size === before) return stores;
    }
  }

  function reverseLoop(loop: Loop, sums: [Node, Scalar][]): void {
    const stores = storesThatMatter(loop);
    const inner = new Adjoints(isActive);
    for (const { target, value } of stores) inner.add(value, adjointOf(target));
    for (const [total, term] of sums) inner.add(term, outer.of(total));
    inner.propagate(topological(inner.receivers(), isActiveDated));

    const loads = inner.receivers().filter((node) => node.op === "series");
    for (const load of loads) columnsWithAdjoints.add(columnOf(load));
    const updates: Store[] = [
      ...loads.map((load) => ({
        target: adjointOf(load),
        value: inner.of(load),
        accumulate: true,
      })),
      ...stores.map(({ target }) => ({ target: adjointOf(target), value: 0 })),
    ];
    const follows = loop.settled === undefined ? undefined : loop;
    const reversed =
      updates.length > 0
        ? kernel.loop({ rows: loop.rows, backward: !loop.backward, stores: updates, follows })
        : undefined;

    const undatedReceivers = inner.receivers().filter((receiver) => !isDated(receiver));
    if (reversed && stores.length > 0) {
      const needed = [
        ...updates.map(({ value }) => value),
        ...undatedReceivers.map((node) => inner.of(node)),
      ];
      reversed.recalls = leaveFor(needed, loop, `remembered${kernel.loops.indexOf(loop)}`);
    }
    for (const node of undatedReceivers) {
      const adjoint = inner.of(node);
      const needsOwnLoop = reversed && stores.length > 0;
      outer.add(
        node,
        needsOwnLoop ? kernel.sumWithin(reversed, adjoint) : kernel.sum(loop.rows, adjoint),
      );
    }
  }

  if (isNode(objective)) outer.add(objective, 1);
  for (let stage = loops.length; stage >= 0; stage--) {
    outer.propagate(undated[stage]);
    if (stage > 0) reverseLoop(loops[stage - 1].loop, loops[stage - 1].sums);
  }
  return inputs.map((input) => outer.of(input));
}
