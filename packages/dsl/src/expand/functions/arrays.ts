import { fail } from "../../errors/fault";
import { balanced, every, outerProduct, product, sum } from "../algebra";
import { allowedCellCount, cellCount, concatenated, describe, unifyAll, type Dim } from "../dims";
import { symbolOf } from "../symbols";
import { broadcastAxes, runs, scalar, squareAxis, tabulate, type Tensor } from "../tensor";
import type { Arguments, BuiltIn } from "./arguments";

function filled(value: number): BuiltIn {
  return {
    parameters: ["dim", "…"],
    expand(args) {
      const cell = args.scalars.constant(value);
      return tabulate(
        args.nodes.map((_, i) => args.axis(i)),
        args.span,
        () => cell,
      );
    },
  };
}

export function diagonalMatrix<S>(
  args: Arguments<S>,
  axis: Dim,
  cell: (i: number) => S,
): Tensor<S> {
  const zero = args.scalars.constant(0);
  const step = axis.size + 1;
  return tabulate([axis, axis], args.span, (i) => (i % step === 0 ? cell(i / step) : zero));
}

function diag<S>(args: Arguments<S>): Tensor<S> {
  const value = args.value(0);
  if (value.axes.length === 1) return diagonalMatrix(args, value.axes[0], (i) => value.cells[i]);
  const axis = value.axes.length === 2 ? squareAxis(value.axes) : undefined;
  if (!axis) args.refuse(0, value, "a vector or a square matrix");
  return tabulate([axis], args.span, (i) => value.cells[i * (axis.size + 1)]);
}

function sumFirstAxis<S>(args: Arguments<S>): Tensor<S> {
  const { axes, cells } = args.array(0);
  const slices = runs(cells, cellCount(axes.slice(1)));
  return tabulate(axes.slice(1), args.span, (i) =>
    sum(
      args.scalars,
      slices.map((slice) => slice[i]),
    ),
  );
}

function cumsum<S>(args: Arguments<S>): Tensor<S> {
  const { axes, cells } = args.array(0);
  const step = cellCount(axes.slice(1));
  const totals = cells.slice(0, step);
  for (let i = step; i < cells.length; i++) {
    totals.push(args.scalars.apply("add", totals[i - step], cells[i]));
  }
  return { axes, cells: totals };
}

function softmax<S>(args: Arguments<S>): Tensor<S> {
  const { scalars } = args;
  const { axes, cells } = args.array(0);
  const shares = runs(cells, axes[axes.length - 1].size).flatMap((row) => {
    // Less the greatest, no term overflows.
    const greatest = balanced(scalars, "max", row, -Infinity);
    const weights = row.map((x) => scalars.apply("exp", scalars.apply("subtract", x, greatest)));
    const total = sum(scalars, weights);
    return weights.map((weight) => scalars.apply("divide", weight, total));
  });
  return { axes, cells: shares };
}

function size<S>(args: Arguments<S>): Tensor<S> {
  const symbol = symbolOf(args.context, args.nodes[0], args.scope);
  const axis = symbol?.kind === "dim" ? symbol.dim : args.array(0).axes[0];
  const { trial } = args.context;
  return scalar(axis.provisional ? trial!.panelConstant() : args.scalars.constant(axis.size));
}

/** End to end along the first axis; a scalar counts as a vector of one. */
function join<S>(args: Arguments<S>): Tensor<S> {
  const parts = args.values();
  const inner = parts
    .map(({ axes }) => axes.slice(1))
    .reduce(
      (a, b) =>
        unifyAll(a, b) ??
        fail(args.span, `cannot join rows that are ${describe(a)} and ${describe(b)}`),
    );
  const axes = [concatenated(parts.map((part) => part.axes[0] ?? { size: 1 })), ...inner];
  allowedCellCount(axes, args.span);
  return { axes, cells: parts.flatMap(({ cells }) => cells) };
}

/** Side by side along a new last axis; a scalar fills its column. */
function columns<S>(args: Arguments<S>): Tensor<S> {
  const parts = args.values();
  return tabulate([...broadcastAxes(parts, args.span), { size: parts.length }], args.span, (i) => {
    const { axes, cells } = parts[i % parts.length];
    return cells[axes.length === 0 ? 0 : Math.floor(i / parts.length)];
  });
}

function outer<S>(args: Arguments<S>): Tensor<S> {
  return outerProduct(args.scalars, args.vector(0), args.vector(1), args.span);
}

function increasing<S>(args: Arguments<S>): Tensor<S> {
  const { cells } = args.vector(0);
  return every(
    args.scalars,
    cells.slice(1).map((next, i) => args.scalars.apply("less", cells[i], next)),
  );
}

export const ARRAY_FUNCTIONS: Record<string, BuiltIn> = {
  zeros: filled(0),
  ones: filled(1),
  eye: {
    parameters: ["dim"],
    expand: (args) => diagonalMatrix(args, args.axis(0), () => args.scalars.constant(1)),
  },
  diag: { parameters: ["x"], expand: diag },
  size: { parameters: ["dim"], expand: size },
  sum: { parameters: ["x"], expand: sumFirstAxis },
  cumsum: { parameters: ["x"], expand: cumsum },
  softmax: { parameters: ["x"], expand: softmax },
  dot: {
    parameters: ["u", "v"],
    expand: (args) => product(args.scalars, args.vector(0), args.vector(1), args.span),
  },
  outer: { parameters: ["u", "v"], expand: outer },
  join: { parameters: ["u", "…"], expand: join },
  columns: { parameters: ["u", "…"], expand: columns },
  increasing: { parameters: ["v"], expand: increasing },
};
