import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import { STATEMENT_WORDS } from "../syntax/tokens";
import type { CurveStatement, Distribution, Expression, File, Labels } from "../syntax/tree";
import type { Name, Start, Statement } from "../syntax/tree";
import { printBracketed, printSeparated } from "./brackets";
import { Cursor } from "./cursor";
import { printAfter, printCall, printContinuation, printIndices } from "./expressions";

const { fill, group, hardline, indent, line } = builders;

/** The layout of a file that has no syntax errors. */
export function printFile(file: File): Doc {
  const cursor = new Cursor(file);
  return [
    file.statements.map((statement) => [cursor.after(hardline), printBody(cursor, statement)]),
    cursor.takeComments(),
    hardline,
  ];
}

/** All that follows a statement's keyword. */
function printBody(cursor: Cursor, node: Statement): Doc {
  const word = (): Doc => cursor.after(" ");
  const spaced = (expression: Expression): Doc => printAfter(cursor, " ", expression);
  const head = (dims: Expression[]): Doc => [word(), printIndices(cursor, dims)];
  const tilde = (distribution: Distribution): Doc => [
    word(),
    printDistribution(cursor, distribution),
  ];
  switch (node.kind) {
    case "model":
    case "extends":
      return word();
    case "drop":
      return printDropped(cursor, node.names);
    case "require":
      return spaced(node.condition);
    case "dim":
      return [
        word(),
        word(),
        node.value.kind === "labels" ? printLabels(cursor, node.value) : spaced(node.value),
      ];
    case "data":
      return [head(node.dims), cursor.after(""), word()];
    case "param":
      return [
        head(node.dims),
        tilde(node.prior),
        node.mask ? group(indent(printContinuation(cursor, node.mask))) : "",
      ];
    case "const":
    case "let":
    case "output":
      return [head(node.dims), word(), spaced(node.value)];
    case "fn":
      return [cursor.gap(" "), printCall(cursor, node.parameters), word(), spaced(node.body)];
    case "state":
    case "regime":
      return [
        head(node.dims),
        tilde(node.distribution),
        node.start ? printStart(cursor, node.start) : "",
      ];
    case "observe":
      return [spaced(node.target), tilde(node.distribution)];
    case "observeExactly":
      return [spaced(node.target), word(), spaced(node.value)];
    case "curve":
      return printCurve(cursor, node);
    case "invalid":
      throw new Error("a statement that did not parse has no layout");
  }
}

function printDropped(cursor: Cursor, names: Name[]): Doc {
  // A name such as `regime` would start a statement if it started a line.
  const separator = (): Doc => (Object.hasOwn(STATEMENT_WORDS, cursor.peek()) ? " " : line);
  return [
    cursor.gap(" "),
    indent(fill(printSeparated(cursor, names, () => cursor.take(), separator))),
  ];
}

function printLabels(cursor: Cursor, { labels }: Labels): Doc {
  return [cursor.gap(" "), printBracketed(cursor, labels, () => cursor.take(), "packed")];
}

function printDistribution(cursor: Cursor, { args, bounds }: Distribution): Doc {
  return [
    cursor.gap(" "),
    printCall(cursor, args),
    bounds
      ? group(indent([cursor.gap(line), printCall(cursor, [bounds.lower, bounds.upper], " ")]))
      : "",
  ];
}

function printStart(cursor: Cursor, { distribution }: Start): Doc {
  return indent([
    cursor.after(hardline),
    distribution ? printDistribution(cursor, distribution) : cursor.after(" "),
  ]);
}

function printCurve(cursor: Cursor, { factorDim, regimeDim, clauses }: CurveStatement): Doc {
  const factors = (): Doc => [cursor.take(), printIndices(cursor, [factorDim])];
  const regime = (dim: Expression): Doc => [
    cursor.take(),
    cursor.after(""),
    printAfter(cursor, " ", dim),
  ];
  const parameters = regimeDim ? [factors, (): Doc => regime(regimeDim)] : [factors];
  return [
    cursor.after(" "),
    cursor.gap(""),
    printBracketed(cursor, parameters, (print) => print(), "tight"),
    indent(clauses.map(({ value }) => [cursor.after(hardline), printAfter(cursor, " ", value)])),
  ];
}
