// Two dates run at once, one in each lane, unless one waits for the other. A loop in which they do
// wait is cut in three: what leads to the recurrence, the recurrence, and what follows from it.
import { isDated, isNode, type Node, type Scalar } from "../graph/node";
import { topological } from "../graph/traverse";
import type { Loop, Store } from "./kernel";
import { operandsOf, type Statement, withDefinitions } from "./statements";

/** The array that takes values from one part of a loop to the next. */
export const CARRIED = "carried";

/** One run through a loop's dates. */
export interface Pass {
  statements: Statement[];
  paired: boolean;
}

const columnOf = ({ symbol, index }: Node): string => `${symbol}:${index}`;
const storesOf = (effects: Statement[]): Store[] =>
  effects.flatMap((effect) => (effect.kind === "store" ? [effect.store] : []));

/** The columns in which a date reads or overwrites what another date stores. */
function recurrentColumns(stores: Store[], loads: Node[]): Set<string> {
  const replaced = stores.flatMap(({ target, accumulate }) => (accumulate ? [] : target));
  const lags = new Map([...loads, ...replaced].map((place) => [columnOf(place), place.lag]));
  const targets = stores.map(({ target }) => target);
  const stored = new Set(targets.map(columnOf));
  const crosses = (place: Node): boolean =>
    stored.has(columnOf(place)) && (lags.get(columnOf(place)) ?? place.lag) !== place.lag;
  return new Set([...loads, ...targets].filter(crosses).map(columnOf));
}

/** Routines may draw random numbers, and rows that a cursor or settling picks may be the same for two dates. */
function mustGoInTurn(loop: Loop, stores: Store[], nodes: Node[]): boolean {
  return (
    loop.settled !== undefined ||
    loop.follows !== undefined ||
    nodes.some((node) => node.op === "call") ||
    stores.some(({ target }) => target.op === "cell" || target.symbol in (loop.cursors ?? {}))
  );
}

function cutInThree(
  effects: Statement[],
  nodes: Node[],
  crossing: Set<string>,
  recalls: Map<Node, Node>,
): Pass[] {
  const stored = new Set(storesOf(effects).map(({ target }) => columnOf(target)));
  const waiting = new Set<Scalar>();
  const recurrent = new Set(crossing);
  const inTurn = new Set<Scalar>();
  for (const node of nodes) {
    if (node.op === "series" && stored.has(columnOf(node))) {
      recurrent.add(columnOf(node));
      inTurn.add(node);
    }
    if (inTurn.has(node) || node.args.some((arg) => waiting.has(arg))) waiting.add(node);
  }
  const isRecurrent = (effect: Statement): boolean =>
    effect.kind === "store" && recurrent.has(columnOf(effect.store.target));
  const [core, after] = [effects.filter(isRecurrent), effects.filter((e) => !isRecurrent(e))];
  for (const node of topological(core.flatMap(operandsOf), (n) => waiting.has(n))) inTurn.add(node);

  const carried = new Map(recalls);
  const carry = (values: Scalar[]): Statement[] =>
    values.flatMap((value) => {
      if (!isNode(value) || carried.has(value)) return [];
      const target = value.graph.series(CARRIED, carried.size - recalls.size);
      carried.set(value, target);
      return { kind: "store", store: { target, value } };
    });
  const pass = (own: Statement[], paired: boolean, from: Map<Node, Node>): Pass => ({
    statements: withDefinitions(own, isDated, from),
    paired,
  });
  const argsOf = (own: Statement[], among: Node[]): Scalar[] => [
    ...own.flatMap(operandsOf),
    ...among.flatMap((node) => node.args),
  ];

  const isWorkedOut = (scalar: Scalar): boolean =>
    isNode(scalar) && isDated(scalar) && scalar.args.length > 0 && !waiting.has(scalar);
  const coreNodes = nodes.filter((node) => inTurn.has(node));
  const before = carry(argsOf(core, coreNodes).filter(isWorkedOut));
  const fromBefore = new Map(carried);
  const later = topological(after.flatMap(operandsOf), (n) => waiting.has(n) && !inTurn.has(n));
  // Saved first, as the recurrence may clear what it has read.
  const saves = carry(argsOf(after, later).filter((scalar) => inTurn.has(scalar)));
  return [
    pass(before, true, recalls),
    pass([...saves, ...core], false, fromBefore),
    pass(after, true, carried),
  ];
}

/** A store, or a load of what is carried, takes an instruction for each date even in pairs. */
function costOf({ statements, paired }: Pass): number {
  const moves = statements.filter((s) => s.kind === "store" || (s.kind === "define" && s.from));
  return moves.length + (statements.length - moves.length) / (paired ? 2 : 1);
}

export function passesOf(loop: Loop, effects: Statement[]): Pass[] {
  const statements = withDefinitions(effects, isDated, loop.recalls);
  const nodes = statements.flatMap((s) => (s.kind === "define" ? [s.node] : []));
  const stores = storesOf(effects);
  const whole = { statements, paired: false };
  if (mustGoInTurn(loop, stores, nodes)) return [whole];
  const loads = nodes.filter((node) => node.op === "series");
  const crossing = recurrentColumns(stores, loads);
  if (crossing.size === 0) return [{ statements, paired: true }];
  const parts = cutInThree(effects, nodes, crossing, loop.recalls ?? new Map());
  return parts.reduce((cost, part) => cost + costOf(part), 0) < costOf(whole) ? parts : [whole];
}
