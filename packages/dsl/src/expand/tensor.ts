import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { allowedCellCount, cellCount, describe, mismatchHint, unify, unifyAll } from "./dims";
import type { Dim } from "./dims";

/** The value of an expression, in row-major order. A scalar has no axes. */
export interface Tensor<S> {
  axes: Dim[];
  cells: S[];
  /** The dim whose positions a regime or a loop index counts. */
  over?: Dim;
  /** Set on a vector that `'` has laid on its side. */
  isRow?: boolean;
  /** Set on a condition: whether it speaks of one number, or of every cell of an array at once. */
  condition?: "one" | "every";
}

export function scalar<S>(cell: S): Tensor<S> {
  return { axes: [], cells: [cell] };
}

export function tabulate<S>(axes: Dim[], span: Span, cell: (offset: number) => S): Tensor<S> {
  return { axes, cells: Array.from({ length: allowedCellCount(axes, span) }, (_, i) => cell(i)) };
}

/** Consecutive runs of `length` items. */
export function runs<Item>(items: Item[], length: number): Item[][] {
  const total = length === 0 ? 0 : items.length / length;
  return Array.from({ length: total }, (_, i) => items.slice(i * length, (i + 1) * length));
}

function commonAxes(shapes: Dim[][], span: Span, verb: string): Dim[] {
  return shapes.reduce(
    (a, b) =>
      unifyAll(a, b) ??
      fail(span, `cannot ${verb} ${describe(a)} with ${describe(b)}`, mismatchHint(a, b)),
  );
}

/** The axes that operands share, where a scalar goes with anything. */
export function broadcastAxes(operands: Tensor<unknown>[], span: Span): Dim[] {
  const shapes = operands.map(({ axes }) => axes).filter((axes) => axes.length > 0);
  return shapes.length === 0 ? [] : commonAxes(shapes, span, "combine");
}

/** A vector made from rows is a row. Were that forgotten, a later `*` would change its meaning. */
export function orientedAs<S>(sources: Tensor<S>[], result: Tensor<S>, span: Span): Tensor<S> {
  if (result.axes.length !== 1 || !sources.some(({ isRow }) => isRow)) return result;
  if (sources.some(({ axes, isRow }) => axes.length > 0 && !isRow)) {
    fail(span, "cannot combine a row with a column", "put `'` on both, or on neither");
  }
  return { ...result, isRow: true };
}

export function elementwise<S>(
  operands: Tensor<S>[],
  span: Span,
  combine: (...cells: S[]) => S,
): Tensor<S> {
  const result = tabulate(broadcastAxes(operands, span), span, (i) =>
    combine(...operands.map(({ axes, cells }) => cells[axes.length === 0 ? 0 : i])),
  );
  return orientedAs(operands, result, span);
}

/** Items of one shape, along a new first axis. */
export function stack<S>(items: Tensor<S>[], axis: Dim, span: Span): Tensor<S> {
  const shapes = items.map(({ axes }) => axes);
  const inner = items.length === 0 ? [] : commonAxes(shapes, span, "stack");
  const size = cellCount(inner);
  return tabulate([axis, ...inner], span, (i) => items[Math.floor(i / size)].cells[i % size]);
}

/** Repeats a value over the leading axes that it lacks. `what` names it in a message. */
export function repeatTo<S>(value: Tensor<S>, axes: Dim[], span: Span, what: string): Tensor<S> {
  const extra = axes.length - value.axes.length;
  if (extra < 0 || !unifyAll(value.axes, axes.slice(extra))) {
    const message = `${what} is ${describe(value.axes)}, which does not fit ${describe(axes)}`;
    fail(span, message, mismatchHint(value.axes, axes));
  }
  return tabulate(axes, span, (i) => value.cells[i % value.cells.length]);
}

/** The axis on both sides of the square matrices that the last two axes make, if they do. */
export function squareAxis(axes: Dim[]): Dim | undefined {
  return axes.length < 2 ? undefined : unify(axes[axes.length - 2], axes[axes.length - 1]);
}
