import { findFunction, type Program } from "../resolve/program";
import type { Binary, Call, Comprehension, Conditional } from "../syntax/tree";
import type { Expression, Indexing, Name, Operator } from "../syntax/tree";
import { textOf, withoutParentheses } from "../syntax/walk";
import { NOTATIONS } from "./calls";
import { applied, arrayCell, atom, Binding, fenced, type Formula, fraction } from "./formula";
import { matrix, raised, within } from "./formula";
import { isWord, symbolToLatex, wordToLatex } from "./names";

const INFIX: Record<Exclude<Operator, "*" | "/" | "^">, [sign: string, binding: number]> = {
  "+": ["+", Binding.sum],
  "-": ["-", Binding.sum],
  ".*": ["\\odot", Binding.product],
  "<": ["<", Binding.relation],
  "<=": ["\\leq", Binding.relation],
  ">": [">", Binding.relation],
  ">=": ["\\geq", Binding.relation],
  "==": ["=", Binding.relation],
  "!=": ["\\neq", Binding.relation],
  and: ["\\text{ and }", Binding.logic],
  or: ["\\text{ or }", Binding.logic],
};

const BUILT_IN_NAMES = new Map([
  ["dt", "\\Delta t"],
  ["inf", "\\infty"],
]);

/** Writes a model's expressions as a paper would. */
export class Typesetter {
  constructor(private readonly program: Program) {}

  readonly latex = (node: Expression): string => this.formula(node).latex;

  readonly formula = (node: Expression): Formula => {
    switch (node.kind) {
      case "name":
        return atom(this.name(node));
      case "text":
        return atom(wordToLatex(node.value));
      case "maturity":
        return atom(wordToLatex(textOf(node)));
      case "number":
        return numeral(node.value);
      case "group":
        return this.formula(node.inner);
      case "unary": {
        const isNot = node.operator === "not";
        const operand = within(this.formula(node.operand), Binding.product);
        return isNot
          ? { latex: `\\text{not } ${operand}`, binding: Binding.relation }
          : { latex: `{${node.operator}}${operand}`, binding: Binding.product };
      }
      case "transpose":
        return raised(this.formula(node.operand), "\\top");
      case "list":
        return this.list(node.items);
      case "binary":
        return this.binary(node);
      case "call":
        return this.call(node);
      case "index":
        return this.indexed(node);
      case "if":
        return this.cases(node);
      case "comprehension":
        return {
          latex: `${fenced(this.latex(node.body), "[", "]")}_{${this.range(node)}}`,
          binding: Binding.power,
        };
    }
  };

  /** Whether a function is the model's or the prelude's, and so hides any built-in one. */
  isOwn(name: string): boolean {
    return findFunction(this.program, name) !== undefined;
  }

  private name({ text }: Name): string {
    if (this.program.definitions.has(text)) return symbolToLatex(text);
    if (this.program.labels.has(text)) return wordToLatex(text);
    return BUILT_IN_NAMES.get(text) ?? symbolToLatex(text);
  }

  private list(items: Expression[]): Formula {
    const rows = items.flatMap((item) => (item.kind === "list" ? [item.items] : []));
    if (rows.length === items.length) return matrix(rows.map((row) => row.map(this.formula)));
    return atom(fenced(items.map(this.latex).join(",\\, "), "[", "]"));
  }

  private binary({ operator, left, right }: Binary): Formula {
    const [a, b] = [this.formula(left), this.formula(right)];
    if (operator === "/") return fraction(a.latex, b.latex);
    if (operator === "^") return raised(a, b.latex);
    if (operator === "*") {
      const isGrouped = right.kind === "group" || right.kind === "unary";
      const second = within(b, isGrouped ? Binding.power : Binding.product);
      // A ⊙ B x would be read as A ⊙ (B x).
      const isCellwise = isOperation(withoutParentheses(left), ".*");
      const first = within(a, isCellwise ? Binding.power : Binding.product);
      // Side by side, words or numbers would run together.
      const needsDot = /^(\d|\\frac)/.test(second) || hasWord(left) || hasWord(right);
      const latex = `${first}${needsDot ? " \\cdot " : "\\, "}${second}`;
      return { latex, binding: Binding.product };
    }
    const [sign, binding] = INFIX[operator];
    const mixesLogic = !isOperation(left, operator);
    const first = within(a, binding <= Binding.relation && mixesLogic ? binding + 1 : binding);
    const second = b.latex.startsWith("{-}") && binding >= Binding.sum;
    return { latex: `${first} ${sign} ${within(b, second ? Infinity : binding + 1)}`, binding };
  }

  private call({ callee: { text }, args }: Call): Formula {
    const isOwn = this.isOwn(text);
    if (!isOwn && text === "sum" && args[0].kind === "comprehension") {
      const term = within(this.formula(args[0].body), Binding.product);
      return { latex: `\\sum_{${this.range(args[0])}} ${term}`, binding: Binding.sum };
    }
    const formulas = args.map(this.formula);
    const notation = isOwn ? undefined : NOTATIONS.get(text);
    return notation?.(formulas, args, this.formula) ?? applied(symbolToLatex(text), formulas);
  }

  private indexed({ target, indices }: Indexing): Formula {
    const subscripts = indices.map((index) =>
      index.kind === "whole" ? "{\\bullet}" : this.latex(index),
    );
    if (target.kind === "name") return atom(symbolToLatex(target.text, subscripts));
    const { latex } = this.formula(target);
    return atom(`${target.kind === "list" ? latex : fenced(latex)}_{${subscripts.join(",")}}`);
  }

  private cases(first: Conditional): Formula {
    const rows: string[] = [];
    let node: Expression = first;
    for (; node.kind === "if"; node = withoutParentheses(node.whenFalse))
      rows.push(
        `${arrayCell(this.formula(node.whenTrue))} & \\text{if } ${this.latex(node.condition)}`,
      );
    rows.push(`${arrayCell(this.formula(node))} & \\text{otherwise}`);
    const body = `\\begin{array}{ll} ${rows.join(" \\\\ ")} \\end{array}`;
    return { latex: `\\left\\{${body}\\right.`, binding: Binding.sum };
  }

  private range({ variable, over }: Comprehension): string {
    return over.kind === "range"
      ? `${this.name(variable)} = ${this.latex(over.from)}, \\dots, ${this.latex(over.to)}`
      : `${this.name(variable)} \\in ${this.latex(over)}`;
  }
}

const isOperation = (node: Expression, operator: Operator): boolean =>
  node.kind === "binary" && node.operator === operator;

function numeral(value: number): Formula {
  const [digits, exponent] = String(value).replace("Infinity", "\\infty").split("e");
  if (!exponent) return atom(digits);
  return { latex: `${digits} \\times 10^{${Number(exponent)}}`, binding: Binding.product };
}

/** Whether a factor of a product is set as a word. */
function hasWord(node: Expression): boolean {
  if (node.kind === "name") return isWord(node.text) && !BUILT_IN_NAMES.has(node.text);
  if (node.kind === "index") return hasWord(node.target);
  if (node.kind === "unary" || node.kind === "transpose") return hasWord(node.operand);
  return node.kind === "binary" && (hasWord(node.left) || hasWord(node.right));
}
