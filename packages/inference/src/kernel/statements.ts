import type { Node, Scalar } from "../graph/node";
import { topological } from "../graph/traverse";
import type { Store } from "./kernel";

export type Statement =
  /** With `from`, an earlier pass has left the value at that place. */
  | { kind: "define"; node: Node; from?: Node }
  | { kind: "store"; store: Store }
  | { kind: "add"; total: Node; term: Scalar }
  | { kind: "settle"; condition: Scalar };

export function operandsOf(statement: Statement): readonly Scalar[] {
  switch (statement.kind) {
    case "define":
      return statement.from ? [] : statement.node.args;
    case "store":
      return [statement.store.value];
    case "add":
      return [statement.term];
    case "settle":
      return [statement.condition];
  }
}

/** Puts before each effect the nodes that it needs, of those that pass `enter`. The `kept` ones are loaded. */
export function withDefinitions(
  effects: Statement[],
  enter: (node: Node) => boolean,
  kept = new Map<Node, Node>(),
): Statement[] {
  const statements: Statement[] = [];
  const defined = new Set<Scalar>();
  const add = (statement: Statement): void => {
    for (const operand of kept.size > 0 ? operandsOf(statement) : []) {
      const from = kept.get(operand as Node);
      if (from && !defined.has(operand)) add({ kind: "define", node: operand as Node, from });
    }
    if (statement.kind === "define") defined.add(statement.node);
    statements.push(statement);
  };
  const isDue = (node: Node): boolean => enter(node) && !defined.has(node) && !kept.has(node);
  for (const effect of effects) {
    for (const node of topological(operandsOf(effect), isDue)) add({ kind: "define", node });
    add(effect);
  }
  return statements;
}
