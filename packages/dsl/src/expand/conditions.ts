import { fail, Skipped } from "../errors/fault";
import type { Binary, Comparison, Conditional, Expression } from "../syntax/tree";
import { every } from "./algebra";
import type { Context, Scope } from "./context";
import { compareWithDate, lagOf, templateLag } from "./dates";
import { maturityRank, namedPosition, shiftBetween } from "./positions";
import type { Scalars } from "./scalars";
import { symbolOf } from "./symbols";
import { elementwise, scalar, type Tensor } from "./tensor";

/** Each comparison with its sides exchanged. */
const MIRRORED: Record<Comparison, Comparison> = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
  "==": "==",
  "!=": "!=",
};

function compareCells<S>(scalars: Scalars<S>, operator: Comparison, a: S, b: S): S {
  if (operator === ">" || operator === ">=") return compareCells(scalars, MIRRORED[operator], b, a);
  if (operator === "!=") return scalars.apply("not", scalars.apply("equal", a, b));
  return scalars.apply(
    ({ "<": "less", "<=": "lessEqual", "==": "equal" } as const)[operator],
    a,
    b,
  );
}

/** The right side of a comparison, counted on the same dim as the left where that is an index. */
function counterpart<S>(
  context: Context<S>,
  { over }: Tensor<S>,
  operator: Comparison,
  node: Expression,
  scope: Scope<S>,
): Tensor<S> {
  const { apply, constant } = context.scalars;
  const symbol = symbolOf(context, node, scope);
  if (over?.years && symbol?.kind === "maturity" && operator !== "==" && operator !== "!=") {
    return scalar(constant(maturityRank(over.years, symbol.years) + 1));
  }
  const position = over && namedPosition(context, node, over, scope);
  if (position !== undefined) return scalar(constant(position + 1));
  const value = context.evaluate(node, scope);
  if (!over || !value.over) return value;
  const shift = shiftBetween(value.over, over);
  if (shift === undefined && over.labels && value.over.labels) {
    const message = `cannot compare a position on \`${over.name}\` with one on \`${value.over.name}\``;
    fail(node.span, message, "two named dims match only by name");
  }
  return shift ? scalar(apply("add", value.cells[0], constant(shift))) : value;
}

export function evaluateComparison<S>(
  context: Context<S>,
  node: Binary,
  scope: Scope<S>,
): Tensor<S> {
  const { scalars, program } = context;
  if (node.left.kind === "binary" && node.left.operator in MIRRORED) {
    fail(node.span, "comparisons do not chain", "write `a < b and b < c`");
  }
  // A label, a maturity or a date takes its meaning from the other side, which so goes first.
  const leans = (side: Expression): boolean =>
    symbolOf(context, side, scope) !== undefined ||
    (side.kind === "name" && program.labels.has(side.text) && !scope.locals.has(side.text));
  const swapped = leans(node.left) && !leans(node.right);
  const [first, second] = swapped ? [node.right, node.left] : [node.left, node.right];
  const operator = swapped ? MIRRORED[node.operator as Comparison] : (node.operator as Comparison);

  const lag = lagOf(context, first, scope);
  if (lag !== undefined) {
    const date = symbolOf(context, second, scope);
    if (date?.kind !== "date") {
      fail(second.span, "`t` can only be compared with a date", 'such as `date("2008-12")`');
    }
    const total = templateLag(lag, scope, first.span, "`t`");
    return every(scalars, [compareWithDate(context, total, operator, date)]);
  }
  const left = context.evaluate(first, scope);
  const sides = [left, counterpart(context, left, operator, second, scope)];
  const { cells } = elementwise(sides, node.span, (a, b) => compareCells(scalars, operator, a, b));
  return every(scalars, cells);
}

export function evaluateCondition<S>(
  context: Context<S>,
  node: Expression,
  scope: Scope<S>,
): Tensor<S> {
  const value = context.evaluate(node, scope);
  if (!value.condition) fail(node.span, "this is not a condition", "compare it, as in `x > 0`");
  return value;
}

/** `and` and `or` stop at a constant that settles them, so it can guard an index. */
export function evaluateConnective<S>(
  context: Context<S>,
  node: Binary,
  scope: Scope<S>,
): Tensor<S> {
  const op = node.operator as "and" | "or";
  const left = evaluateCondition(context, node.left, scope);
  const known = context.scalars.valueOf(left.cells[0]);
  if (known === (op === "and" ? 0 : 1)) return left;
  const right = evaluateCondition(context, node.right, scope);
  if (known !== undefined) return right;
  return {
    ...scalar(context.scalars.apply(op, left.cells[0], right.cells[0])),
    condition: left.condition === "every" ? "every" : right.condition,
  };
}

export function evaluateConditional<S>(
  context: Context<S>,
  node: Conditional,
  scope: Scope<S>,
): Tensor<S> {
  const { scalars, trial } = context;
  const [test] = evaluateCondition(context, node.condition, scope).cells;
  const known = scalars.valueOf(test);
  if (known !== undefined) return context.evaluate(known ? node.whenTrue : node.whenFalse, scope);
  // The data will rule out a branch, which then need not make sense.
  if (trial?.awaitsPanel(test)) throw new Skipped();
  const [a, b] = [node.whenTrue, node.whenFalse].map((branch) => context.evaluate(branch, scope));
  return {
    ...elementwise([a, b], node.span, (x, y) => scalars.apply("select", test, x, y)),
    over: a.over === b.over ? a.over : undefined,
    condition: a.condition && b.condition,
  };
}
