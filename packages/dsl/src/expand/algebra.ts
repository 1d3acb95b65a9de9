import type { Span } from "../errors/diagnostic";
import { fail } from "../errors/fault";
import { cellCount, describe, mismatchHint, unify } from "./dims";
import type { ScalarOp } from "../numeric/scalar-ops";
import type { Scalars } from "./scalars";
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

/** Whether `a * b` is a product of linear algebra, rather than cell by cell. */
export function isMatrixProduct(a: Tensor<unknown>, b: Tensor<unknown>): boolean {
  const ranks = [a.axes.length, b.axes.length];
  return !ranks.includes(0) && (ranks.includes(2) || Boolean(a.isRow || b.isRow));
}

/** `a * b` as on paper: `u' * v` is a scalar, `u * v'` a matrix and `u' * A` a row. */
export function matrixProduct<S>(
  scalars: Scalars<S>,
  a: Tensor<S>,
  b: Tensor<S>,
  span: Span,
): Tensor<S> {
  if (!b.isRow) {
    const result = product(scalars, a, b, span);
    return a.isRow && result.axes.length === 1 ? { ...result, isRow: true } : result;
  }
  if (a.isRow || a.axes.length > 1) {
    const left = a.isRow ? "a row" : describe(a.axes);
    fail(span, `cannot multiply ${left} by a row`, "remove the `'` on the right");
  }
  return outerProduct(scalars, a, b, span);
}

export function outerProduct<S>(
  scalars: Scalars<S>,
  u: Tensor<S>,
  v: Tensor<S>,
  span: Span,
): Tensor<S> {
  const { length } = v.cells;
  return tabulate([...u.axes, ...v.axes], span, (i) =>
    scalars.apply("multiply", u.cells[Math.floor(i / length)], v.cells[i % length]),
  );
}

export function transpose<S>({ axes, cells, isRow }: Tensor<S>, span: Span): Tensor<S> {
  if (axes.length === 0) return { axes, cells };
  if (axes.length === 1) return { axes, cells, isRow: !isRow };
  if (axes.length > 2) {
    fail(span, `only a vector or a matrix can be transposed, and this is ${describe(axes)}`);
  }
  const [rows, columns] = axes;
  const cell = (i: number): S => cells[(i % rows.size) * columns.size + Math.floor(i / rows.size)];
  return tabulate([columns, rows], span, cell);
}
