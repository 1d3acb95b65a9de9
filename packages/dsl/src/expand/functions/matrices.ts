import { fail } from "../../errors/fault";
import { every, product, sum } from "../algebra";
import { cellOf, wholeNumberOf } from "../context";
import { allowedCellCount, cellCount, describe, mismatchHint, unifyAll, type Dim } from "../dims";
import { elementwise, repeatTo, runs, squareAxis, type Tensor } from "../tensor";
import type { Arguments, BuiltIn } from "./arguments";
import { diagonalMatrix } from "./arrays";
import { block } from "./block";

function fromRows<S>(axes: Dim[], rows: S[][]): Tensor<S> {
  return { axes, cells: rows.flatMap((row) => row) };
}

function ofSquare<S>(args: Arguments<S>, method: "cholesky" | "inverse" | "expm"): Tensor<S> {
  const { axes, rows } = args.square(0);
  return fromRows(axes, rows.length === 0 ? [] : args.scalars[method](rows));
}

function times<S>({ scalars, span }: Arguments<S>, a: Tensor<S>, b: Tensor<S>): Tensor<S> {
  if (a.axes.length > 0 && b.axes.length > 0) return product(scalars, a, b, span);
  return elementwise([a, b], span, (x, y) => scalars.apply("multiply", x, y));
}

/** By repeated squaring. */
function matpow<S>(args: Arguments<S>): Tensor<S> {
  const { axes, rows } = args.square(0);
  let power = wholeNumberOf(args.context, args.value(1), args.spanOf(1), "a matrix power");
  if (power < 0) fail(args.spanOf(1), "a matrix power cannot be negative", "use `solve`");
  let square = fromRows(axes, rows);
  let result: Tensor<S> | undefined;
  for (; power > 0; power = Math.floor(power / 2)) {
    if (power % 2 === 1) result = result ? times(args, result, square) : square;
    if (power > 1) square = times(args, square, square);
  }
  const one = (): S => args.scalars.constant(1);
  return result ?? { axes, cells: diagonalMatrix(args, axes[0] ?? { size: 1 }, one).cells };
}

/**
 * V solves dV/ds = S - K V - V K' from V = 0. On the lower triangle that is a linear system with a
 * constant input, so one exponential solves it. Unlike Van Loan's block form it holds no exp(+K s),
 * which overflows where K is stiff.
 */
function ouCovariance<S>(args: Arguments<S>): Tensor<S> {
  const { scalars } = args;
  const { apply, constant } = scalars;
  const [K, noise] = [args.square(0), args.square(1)];
  const step = cellOf(args.value(2), args.spanOf(2), "a time step");
  const axes =
    unifyAll(K.axes, noise.axes) ??
    fail(
      args.span,
      `\`ou_cov\` needs two matrices alike, not ${describe(K.axes)} and ${describe(noise.axes)}`,
      mismatchHint(K.axes, noise.axes),
    );
  const slot = (i: number, j: number): number => (i < j ? slot(j, i) : (i * (i + 1)) / 2 + j);
  const input = slot(K.rows.length, 0);
  allowedCellCount([{ size: input + 1 }, { size: input + 1 }], args.span);
  const blankRow = (): S[][] => Array.from({ length: input + 1 }, () => []);
  const terms = Array.from({ length: input + 1 }, blankRow);
  const decay = K.rows.map((row) => row.map((k) => apply("negate", apply("multiply", k, step))));
  decay.forEach((_, i) => {
    for (let j = 0; j <= i; j++) {
      const equation = terms[slot(i, j)];
      decay[i].forEach((rate, k) => equation[slot(k, j)].push(rate));
      decay[j].forEach((rate, k) => equation[slot(i, k)].push(rate));
      equation[input].push(apply("multiply", noise.rows[i][j], step));
    }
  });
  const zero = constant(0);
  const flow = scalars.expm(
    terms.map((row) => row.map((t) => (t.length ? sum(scalars, t) : zero))),
  );
  return fromRows(
    axes,
    decay.map((row, i) => row.map((_, j) => flow[slot(i, j)][input])),
  );
}

/** The companion matrix of x[t] = A1 x[t-1] + A2 x[t-2] + … */
function companion<S>(args: Arguments<S>, lags: S[][][]): S[][] {
  const size = lags[0].length;
  const order = { size: size * lags.length };
  allowedCellCount([order, order], args.span);
  const [zero, one] = [0, 1].map((value) => args.scalars.constant(value));
  return Array.from({ length: order.size }, (_, i) =>
    i < size
      ? lags.flatMap((matrix) => matrix[i])
      : Array.from({ length: order.size }, (_, j) => (j === i - size ? one : zero)),
  );
}

function stable<S>(args: Arguments<S>): Tensor<S> {
  const { scalars } = args;
  const values = args.values();
  const { axes } = values.reduce((a, b) => (b.axes.length > a.axes.length ? b : a));
  args.context.ledger.spend(values.length * cellCount(axes));
  const lags = values.map((value, i) => {
    if (axes.length > 0 && !squareAxis(value.axes)) {
      const hint = "for separate AR(1) coefficients, write `abs(phi) < 1`";
      args.refuse(
        i,
        value,
        "square matrices, or scalars alone",
        value.axes.length === 1 ? hint : undefined,
      );
    }
    return repeatTo(value, axes, args.spanOf(i), "this lag").cells;
  });
  const size = axes[axes.length - 1]?.size ?? 1;
  const conditions = Array.from({ length: size && cellCount(axes.slice(0, -2)) }, (_, i) => {
    const matrices = lags.map((cells) =>
      runs(cells.slice(i * size ** 2, (i + 1) * size ** 2), size),
    );
    return scalars.apply(
      "less",
      scalars.spectralRadius(companion(args, matrices)),
      scalars.constant(1),
    );
  });
  return every(scalars, conditions);
}

export const MATRIX_BUILT_INS: Record<string, BuiltIn> = {
  chol: { parameters: ["S"], expand: (args) => ofSquare(args, "cholesky") },
  expm: { parameters: ["A"], expand: (args) => ofSquare(args, "expm") },
  solve: {
    parameters: ["A", "b"],
    expand(args) {
      const inverse = ofSquare(args, "inverse");
      return times(args, inverse, inverse.axes.length > 0 ? args.array(1) : args.value(1));
    },
  },
  matpow: { parameters: ["A", "n"], expand: matpow },
  ou_cov: { parameters: ["K", "S", "dt"], expand: ouCovariance },
  stable: { parameters: ["A1", "…"], expand: stable },
  block: { parameters: ["rows"], expand: block },
};
