import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { cellCount, describe, mismatchHint, unify } from "./dims";
import type { ScalarOp, Scalars } from "./scalars";
import { tabulate, type Tensor } from "./tensor";

/** Joins terms in a balanced tree, so that the result is shallow however many they are. */
export function balanced<S>(scalars: Scalars<S>, op: ScalarOp, terms: S[], ofNone: number): S {
  if (terms.length <= 1) return terms.length === 1 ? terms[0] : scalars.constant(ofNone);
  const half = Math.ceil(terms.length / 2);
  return scalars.apply(
    op,
    balanced(scalars, op, terms.slice(0, half), ofNone),
    balanced(scalars, op, terms.slice(half), ofNone),
  );
}

export function sum<S>(scalars: Scalars<S>, terms: S[]): S {
  return balanced(scalars, "add", terms, 0);
}

/** The condition that all of the cells hold. */
export function every<S>(scalars: Scalars<S>, cells: S[]): Tensor<S> {
  const condition = cells.length === 1 ? "one" : "every";
  return { axes: [], cells: [balanced(scalars, "and", cells, 1)], condition };
}

/** Sums over the last axis of `a` and the first of `b`. */
export function product<S>(scalars: Scalars<S>, a: Tensor<S>, b: Tensor<S>, span: Span): Tensor<S> {
  const shared =
    unify(a.axes[a.axes.length - 1], b.axes[0]) ??
    fail(
      span,
      `cannot multiply ${describe(a.axes)} by ${describe(b.axes)}`,
      mismatchHint(a.axes, b.axes),
    );
  const { size } = shared;
  const columns = cellCount(b.axes.slice(1));
  return tabulate([...a.axes.slice(0, -1), ...b.axes.slice(1)], span, (i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const terms = Array.from({ length: size }, (_, k) =>
      scalars.apply("multiply", a.cells[row * size + k], b.cells[k * columns + column]),
    );
    return sum(scalars, terms);
  });
}

export function transpose<S>({ axes, cells }: Tensor<S>, span: Span): Tensor<S> {
  if (axes.length === 0) return { axes, cells };
  if (axes.length !== 2) {
    // `u' * v` would otherwise be elementwise, which is never what it is written to mean.
    const hint = "a vector is neither row nor column: write `dot(u, v)`, `v * A` or `outer(u, v)`";
    const message = `only a matrix can be transposed, and this is ${describe(axes)}`;
    fail(span, message, axes.length === 1 ? hint : undefined);
  }
  const [rows, columns] = axes;
  const cell = (i: number): S => cells[(i % rows.size) * columns.size + Math.floor(i / rows.size)];
  return tabulate([columns, rows], span, cell);
}
