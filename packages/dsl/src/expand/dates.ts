import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { LIMITS } from "../limits";
import type { Comparison, Expression, Whole } from "../syntax/tree";
import { evaluateWholeNumber, type Context, type Scope } from "./context";

/** How many dates before `t` an expression such as `t - l` is; nothing if it is not a date. */
export function lagOf<S>(
  context: Context<S>,
  node: Expression | Whole,
  scope: Scope<S>,
): number | undefined {
  if (node.kind === "name") return node.text === "t" && !scope.locals.has("t") ? 0 : undefined;
  if (node.kind === "group") return lagOf(context, node.inner, scope);
  if (node.kind !== "binary" || (node.operator !== "-" && node.operator !== "+")) return undefined;
  const lag = lagOf(context, node.left, scope);
  if (lag === undefined) return undefined;
  const step = evaluateWholeNumber(context, node.right, scope, "a lag");
  return node.operator === "-" ? lag + step : lag - step;
}

/** A lag from the scope's `t` as a lag from the template's. `what` is the thing that is read. */
export function templateLag<S>(lag: number, scope: Scope<S>, span: Span, what: string): number {
  const { date } = scope;
  if (typeof date !== "number") {
    fail(span, `${date.undated} cannot read ${what}, which varies with the date`, date.hint);
  }
  if (lag < 0) fail(span, "an equation cannot read the future", "write it one date later");
  if (date + lag > LIMITS.lag) fail(span, `a lag may be at most ${LIMITS.lag} dates`);
  return date + lag;
}

/** Compares `t - lag` with a period, which may hold several rows. */
export function compareWithDate<S>(
  { scalars }: Context<S>,
  lag: number,
  operator: Comparison,
  date: { text: string; span: Span },
): S {
  const { apply } = scalars;
  const { first, last } = scalars.rowsOf(date.text, date.span);
  const row = lag === 0 ? scalars.row() : apply("subtract", scalars.row(), scalars.constant(lag));
  if (operator === "<") return apply("less", row, first);
  if (operator === ">") return apply("less", last, row);
  if (operator === ">=") return apply("lessEqual", first, row);
  if (operator === "<=") return apply("lessEqual", row, last);
  const within = apply("and", apply("lessEqual", first, row), apply("lessEqual", row, last));
  return operator === "==" ? within : apply("not", within);
}
