import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Binary, Comprehension, Conditional, Expression } from "../syntax/tree";
import type { Operator, Range, Whole } from "../syntax/tree";
import { isName, textOf } from "../syntax/walk";
import { printBracketed, type Arrangement } from "./brackets";
import type { Cursor } from "./cursor";

const { group, indent, line } = builders;

/**
 * Outside brackets a line is broken only before an operator, `then` or `else`, so never before a
 * name that the start of a line would make a keyword.
 */
function printExpression(cursor: Cursor, node: Expression | Whole | Range): Doc {
  const print = (child: Expression): Doc => printExpression(cursor, child);
  switch (node.kind) {
    case "name":
    case "text":
    case "number":
    case "maturity":
    case "whole":
      return cursor.take();
    case "group":
      return printBracketed(cursor, [node.inner], print, "stacked");
    case "unary":
      return [cursor.take(), printAfter(cursor, node.operator === "not" ? " " : "", node.operand)];
    case "transpose":
      return [print(node.operand), cursor.after("")];
    case "list":
      return printBracketed(cursor, node.items, print, arrangementOf(node.items));
    case "binary":
      return node.operator === "^" ? printTight(cursor, node) : printChain(cursor, node);
    case "call":
      return printCall(cursor, node.args);
    case "index":
      return [print(node.target), printIndices(cursor, node.indices)];
    case "if":
      return group([cursor.take(), printBranches(cursor, node)]);
    case "comprehension":
      return printBracketed(cursor, [node], (loop) => printLoop(cursor, loop), "stacked");
    case "range": {
      // `1...5` would be read as `1 .. .5`.
      const space = textOf(node.from).endsWith(".") ? " " : "";
      return [print(node.from), cursor.after(space), printAfter(cursor, space, node.to)];
    }
  }
}

/** The next gap, then an expression. */
export function printAfter(cursor: Cursor, separator: Doc, node: Expression | Range): Doc {
  return [cursor.gap(separator), printExpression(cursor, node)];
}

/** A word and its arguments. A lone array shares the lines of the call's own brackets. */
export function printCall(cursor: Cursor, args: Expression[], separator = ""): Doc {
  const hugs = args.length === 1 && ["list", "comprehension"].includes(args[0].kind);
  const print = (arg: Expression): Doc => printExpression(cursor, arg);
  return [
    cursor.take(),
    cursor.gap(separator),
    printBracketed(cursor, args, print, hugs ? "tight" : "stacked"),
  ];
}

export function printIndices(cursor: Cursor, indices: (Expression | Whole)[]): Doc {
  const print = (index: Expression | Whole): Doc =>
    isLag(index) ? printTight(cursor, index) : printExpression(cursor, index);
  return indices.length > 0
    ? [cursor.gap(""), printBracketed(cursor, indices, print, "tight")]
    : "";
}

function isLag(node: Expression | Whole): node is Binary {
  if (node.kind !== "binary" || LEVELS[node.operator] !== "sum") return false;
  return isName(node.left, "t") && node.right.kind !== "binary";
}

function arrangementOf(items: Expression[]): Arrangement {
  if (items.every(isShort)) return "packed";
  // A matrix that was written a row to a line stays so.
  const startsLine = (row: Expression, above: Expression): boolean =>
    row.span.source.text.slice(above.span.end, row.span.start).includes("\n");
  const isMatrix = items.length > 1 && items.every(({ kind }) => kind === "list");
  return isMatrix && startsLine(items[1], items[0]) ? "rows" : "stacked";
}

function isShort(node: Expression): boolean {
  return node.kind === "unary" ? isShort(node.operand) : ["number", "name"].includes(node.kind);
}

function printTight(cursor: Cursor, { left, right }: Binary): Doc {
  return [printExpression(cursor, left), cursor.after(""), printAfter(cursor, "", right)];
}

/** Operators of one level line up when their chain is broken. */
const LEVELS: Partial<Record<Operator, string>> = {
  "+": "sum",
  "-": "sum",
  "*": "product",
  "/": "product",
  ".*": "product",
};

function printChain(cursor: Cursor, node: Binary): Doc {
  const levelOf = ({ operator }: Binary): string => LEVELS[operator] ?? operator;
  const rest: Expression[] = [];
  let first: Expression = node;
  for (; first.kind === "binary" && levelOf(first) === levelOf(node); first = first.left) {
    rest.push(first.right);
  }
  return group([
    printExpression(cursor, first),
    indent(rest.reverse().map((operand) => printContinuation(cursor, operand))),
  ]);
}

/** A word or an operator at which a line may start, and what follows it. */
export function printContinuation(cursor: Cursor, node: Expression): Doc {
  return [cursor.after(line), printAfter(cursor, " ", node)];
}

/** All that follows `if`. Each `else if` of a chain starts a line at the same depth. */
function printBranches(cursor: Cursor, { condition, whenTrue, whenFalse }: Conditional): Doc {
  return [
    group([printAfter(cursor, " ", condition), indent(printContinuation(cursor, whenTrue))]),
    whenFalse.kind === "if"
      ? [indent([cursor.after(line), cursor.after(" ")]), printBranches(cursor, whenFalse)]
      : indent(printContinuation(cursor, whenFalse)),
  ];
}

function printLoop(cursor: Cursor, { body, over }: Comprehension): Doc {
  return [
    printExpression(cursor, body),
    [cursor.after(line), cursor.after(" "), cursor.after(" ")],
    printAfter(cursor, " ", over),
  ];
}
