import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { didYouMean, listed } from "../errors/wording";
import type { Expression } from "../syntax/tree";
import { textOf } from "../syntax/walk";
import type { Context, Scope } from "./context";
import { labelsOf, offsetIn, type Dim } from "./dims";
import { symbolOf } from "./symbols";

/** Maturities this close, in years, are the same: a file may round one month to 0.083. */
const SAME_MATURITY = 1e-3;

function maturityPosition(dim: Dim, years: number, node: Expression): number {
  const gaps = (dim.years ?? []).map((each) => Math.abs(each - years) || (each === years ? 0 : 1));
  const nearest = Math.min(...gaps);
  if (nearest < SAME_MATURITY) return gaps.indexOf(nearest);
  if (!dim.years) fail(node.span, `\`${textOf(node)}\` is a maturity, but this axis holds none`);
  const hint = `the data have ${listed(labelsOf(dim))}`;
  return fail(node.span, `\`${dim.name}\` has no maturity of ${textOf(node)}`, hint);
}

/** Where a maturity falls among those of an axis, from 0: halfway between two, if it is neither. */
export function maturityRank(years: number[], maturity: number): number {
  const shorter = years.filter((each) => each <= maturity - SAME_MATURITY).length;
  return years.some((each) => Math.abs(each - maturity) < SAME_MATURITY) ? shorter : shorter - 0.5;
}

/** An unnamed axis takes the labels of any dim of its size. */
function labelPosition<S>(context: Context<S>, dim: Dim, label: string, span: Span): number {
  const owners = dim.name
    ? [dim]
    : context.program.labels.get(label)!.map((statement) => context.dimOf(statement, span));
  const positions = new Set(
    owners
      .filter(({ size }) => size === dim.size)
      .map(({ labels }) => labels?.indexOf(label) ?? -1),
  );
  const [position = -1] = positions;
  if (position >= 0 && positions.size === 1) return position;
  if (!dim.name) {
    const hint = "name the axis, as in `let v[dim] = …`";
    fail(span, `cannot tell where \`${label}\` is on an unnamed axis of size ${dim.size}`, hint);
  }
  const labels = dim.provisional ? [] : labelsOf(dim);
  const hint =
    didYouMean(label, labels) ?? (labels.length ? `it has ${listed(labels)}` : undefined);
  return fail(span, `\`${label}\` is not a label of \`${dim.name}\``, hint);
}

/** Where a label or a maturity is on an axis, from 0; nothing if the expression is neither. */
export function namedPosition<S>(
  context: Context<S>,
  node: Expression,
  dim: Dim,
  scope: Scope<S>,
): number | undefined {
  // On its own axis, a label wins over a definition of the same name.
  if (node.kind === "name" && !scope.locals.has(node.text) && dim.labels?.includes(node.text)) {
    return dim.labels.indexOf(node.text);
  }
  const symbol = symbolOf(context, node, scope);
  if (symbol?.kind === "label") return labelPosition(context, dim, symbol.text, node.span);
  return symbol?.kind === "maturity" ? maturityPosition(dim, symbol.years, node) : undefined;
}

/** What to add to a position on one dim to get that on another, where one joins the other. */
export function shiftBetween(from: Dim, to: Dim): number | undefined {
  const inward = offsetIn(from, to);
  return inward === undefined ? offsetIn(to, from) : -inward;
}
