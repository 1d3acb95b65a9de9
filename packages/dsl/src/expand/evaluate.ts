import { fail, Fault, mapAll } from "../errors/fault";
import type { Arithmetic, Binary, Comprehension, Expression } from "../syntax/tree";
import { textOf } from "../syntax/walk";
import { isMatrixProduct, matrixProduct, transpose } from "./algebra";
import { evaluateCall } from "./calls";
import {
  evaluateComparison,
  evaluateCondition,
  evaluateConditional,
  evaluateConnective,
} from "./conditions";
import { evaluateWholeNumber, type Context, type Scope } from "./context";
import { allowedCellCount, type Dim } from "./dims";
import { evaluateIndexing } from "./indexing";
import { evaluateName } from "./names";
import type { ScalarOp } from "../numeric/scalar-ops";
import { checkedSize, symbolOf } from "./symbols";
import { elementwise, scalar, squareAxis, stack, type Tensor } from "./tensor";

const ARITHMETIC: Record<Arithmetic, ScalarOp> = {
  "+": "add",
  "-": "subtract",
  "*": "multiply",
  ".*": "multiply",
  "/": "divide",
  "^": "power",
};

/** A condition counts as 1 or 0, but one on a whole array would pass for a mask of its cells. */
export function evaluateNumbers<S>(
  context: Context<S>,
  node: Expression,
  scope: Scope<S>,
): Tensor<S> {
  const value = context.evaluate(node, scope);
  if (value.condition !== "every") return value;
  return fail(
    node.span,
    "a condition on an array is one answer for all its cells",
    "for one in each cell, write `[v[i] > 0 for i in dim]`",
  );
}

function evaluateArithmetic<S>(context: Context<S>, node: Binary, scope: Scope<S>): Tensor<S> {
  const { scalars } = context;
  const [a, b] = mapAll([node.left, node.right], (side) => evaluateNumbers(context, side, scope));
  if (node.operator === "*" && isMatrixProduct(a, b)) {
    return matrixProduct(scalars, a, b, node.span);
  }
  if (node.operator === "^" && a.axes.length === 2 && squareAxis(a.axes)) {
    const hint = "write `matpow(A, n)` for the matrix power, or `A .* A` to square each cell";
    fail(node.span, "`^` on a square matrix is ambiguous", hint);
  }
  const op = ARITHMETIC[node.operator as Arithmetic];
  return elementwise([a, b], node.span, (x, y) => scalars.apply(op, x, y));
}

/** Where `m` is defined, `2m` is more likely a product than two months. */
function refuseImplicitProduct<S>(
  { program }: Context<S>,
  node: Expression,
  scope: Scope<S>,
): void {
  const text = textOf(node);
  const unit = text.slice(-1);
  if (!scope.locals.has(unit) && !program.definitions.has(unit)) return;
  const hint = `write \`${text.slice(0, -1)} * ${unit}\`, or the maturity as a number of years`;
  fail(node.span, `\`${text}\` could be a maturity or a product`, hint);
}

/** The axis that a loop builds, and the value of its index at the first position. */
function loopOf<S>(
  context: Context<S>,
  { over }: Comprehension,
  scope: Scope<S>,
): { axis: Dim; first: number } {
  if (over.kind === "range") {
    const first = evaluateWholeNumber(context, over.from, scope, "the start of a range");
    const last = evaluateWholeNumber(context, over.to, scope, "the end of a range");
    return { axis: { size: checkedSize(Math.max(0, last - first + 1), over.span) }, first };
  }
  const symbol = symbolOf(context, over, scope);
  if (symbol?.kind === "dim") return { axis: symbol.dim, first: 1 };
  context.evaluate(over, scope);
  return fail(over.span, "a loop runs over a dim or a range", "such as `factor` or `1..3`");
}

function evaluateComprehension<S>(
  context: Context<S>,
  node: Comprehension,
  scope: Scope<S>,
): Tensor<S> {
  const { axis, first } = loopOf(context, node, scope);
  const item = (position: number, within: Scope<S>): Tensor<S> => {
    const index = scalar(context.scalars.constant(first + position));
    if (axis.name) index.over = axis;
    const locals = new Map(scope.locals).set(node.variable.text, index);
    const value = context.evaluate(node.body, { ...within, locals });
    allowedCellCount([axis, ...value.axes], node.span);
    return value;
  };
  if (axis.size > 0) {
    const items = Array.from({ length: axis.size }, (_, position) => item(position, scope));
    return stack(items, axis, node.span);
  }
  // The sum of no vectors is a vector of zeros, so the shape of the missing items matters.
  try {
    return { axes: [axis, ...item(0, { ...scope, shapeOnly: true }).axes], cells: [] };
  } catch (error) {
    if (error instanceof Fault) return { axes: [axis], cells: [] };
    throw error;
  }
}

/** The meaning of each kind of expression. Its parts are evaluated through the context. */
export function evaluate<S>(context: Context<S>, node: Expression, scope: Scope<S>): Tensor<S> {
  const { apply, constant } = context.scalars;
  switch (node.kind) {
    case "number":
      return scalar(constant(node.value));
    case "maturity":
      refuseImplicitProduct(context, node, scope);
      return scalar(constant(node.years));
    case "text":
      return fail(node.span, "text is not a value", 'a date is written `date("2008-12")`');
    case "name":
      return evaluateName(context, node, scope);
    case "group":
      return context.evaluate(node.inner, scope);
    case "list": {
      const items = mapAll(node.items, (item) => context.evaluate(item, scope));
      return stack(items, { size: items.length }, node.span);
    }
    case "comprehension":
      return evaluateComprehension(context, node, scope);
    case "index":
      return evaluateIndexing(context, node, scope);
    case "call":
      return evaluateCall(context, node, scope);
    case "if":
      return evaluateConditional(context, node, scope);
    case "transpose":
      return transpose(context.evaluate(node.operand, scope), node.span);
    case "unary": {
      if (node.operator === "not") {
        const condition = evaluateCondition(context, node.operand, scope);
        return { ...condition, cells: [apply("not", condition.cells[0])] };
      }
      const value = evaluateNumbers(context, node.operand, scope);
      return node.operator === "+"
        ? value
        : elementwise([value], node.span, (x) => apply("negate", x));
    }
    case "binary":
      if (node.operator in ARITHMETIC) return evaluateArithmetic(context, node, scope);
      if (node.operator === "and" || node.operator === "or") {
        return evaluateConnective(context, node, scope);
      }
      return evaluateComparison(context, node, scope);
  }
}
