import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { LIMITS } from "../limits";
import { findFunction } from "../resolve/program";
import type { Call, Definition, Expression } from "../syntax/tree";
import { withoutParentheses } from "../syntax/walk";
import { evaluateWholeNumber, type Context, type Scope, type Symbolic } from "./context";
import type { Dim } from "./dims";

function isIsoDate(text: string): boolean {
  if (!/^\d{4}(-\d\d){0,2}$/.test(text)) return false;
  const date = new Date(text);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(text);
}

function dateOf({ args: [argument], span }: Call): Symbolic {
  if (argument?.kind === "text" && isIsoDate(argument.value)) {
    return { kind: "date", text: argument.value, span };
  }
  const hint = 'write "2008", "2008-12" or "2008-12-16"';
  return fail(argument?.span ?? span, "this is not a date", hint);
}

export function definesDim(definition: Definition, name: string): boolean {
  return definition.kind === "dim" || definition.name.text !== name;
}

/** The dim, label, maturity or date that an expression stands for, through consts and arguments. */
export function symbolOf<S>(
  context: Context<S>,
  expression: Expression,
  scope: Scope<S>,
): Symbolic | undefined {
  const { program, ledger } = context;
  let node = withoutParentheses(expression);
  const local = node.kind === "name" ? scope.locals.get(node.text) : undefined;
  if (local) return "kind" in local ? local : undefined;

  const followed = new Set<Definition>();
  while (node.kind === "name") {
    const definition = program.definitions.get(node.text);
    if (!definition) {
      return program.labels.has(node.text) ? { kind: "label", text: node.text } : undefined;
    }
    if (definesDim(definition, node.text)) {
      return { kind: "dim", dim: context.dimOf(definition, expression.span) };
    }
    if (definition.kind !== "const" || definition.dims.length > 0) return undefined;
    if (followed.has(definition) || program.faulty.has(definition)) return undefined;
    followed.add(definition);
    ledger.spend(1);
    node = withoutParentheses(program.settings.get(node.text) ?? definition.value);
  }
  if (node.kind === "maturity") return { kind: "maturity", years: node.years };
  if (node.kind !== "call" || node.callee.text !== "date") return undefined;
  return findFunction(program, "date") ? undefined : dateOf(node);
}

export function checkedSize(size: number, span: Span): number {
  if (size < 0) fail(span, `a size cannot be negative, and this is ${size}`);
  if (size > LIMITS.dimSize) fail(span, `a dim may have at most ${LIMITS.dimSize} positions`);
  return size;
}

/** The axis that a dim's name, or a size, stands for. */
export function axisOf<S>(context: Context<S>, expression: Expression, scope: Scope<S>): Dim {
  const symbol = symbolOf(context, expression, scope);
  if (symbol?.kind === "dim") return symbol.dim;
  const size = evaluateWholeNumber(context, expression, scope, "a size");
  return { size: checkedSize(size, expression.span) };
}
