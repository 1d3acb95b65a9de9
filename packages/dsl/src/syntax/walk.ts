import type { Definition, Expression, Name, Statement, SyntaxNode } from "./tree";

function isNode(field: unknown): field is SyntaxNode {
  return typeof field === "object" && field !== null && "kind" in field && field.kind !== "comment";
}

/** The nodes directly below a node, in the order of the text. */
export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  return (Object.values(node) as unknown[]).flat().filter(isNode);
}

/** A node and all below it, level by level. It does not recurse, so any depth is safe. */
export function levelsOf(root: SyntaxNode): SyntaxNode[][] {
  const levels: SyntaxNode[][] = [];
  for (let level = [root]; level.length > 0; level = level.flatMap(childrenOf)) levels.push(level);
  return levels;
}

export function isDefinition(statement: Statement): statement is Definition {
  return "name" in statement;
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === "group" ? withoutParentheses(expression.inner) : expression;
}

/** The name that an expression such as `y[t][2Y]` indexes. */
export function rootName(expression: Expression): Name | undefined {
  if (expression.kind === "index") return rootName(expression.target);
  return expression.kind === "name" ? expression : undefined;
}

export function isName(node: SyntaxNode | undefined, text: string): boolean {
  return node?.kind === "name" && node.text === text;
}

/** Whether a definition is written with `[t]`. */
export function isDated(definition: Definition): boolean {
  return "dims" in definition && isName(definition.dims[0], "t");
}

export function textOf({ span }: Pick<SyntaxNode, "span">): string {
  return span.source.text.slice(span.start, span.end);
}
