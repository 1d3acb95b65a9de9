import { add, gate, half, multiply, square, subtract, sum } from "../../graph/algebra";
import {
  addMatrices,
  dot,
  logDeterminant,
  lowerTriangle,
  type Matrix,
  plus,
  symmetricOf,
  type Vector,
} from "../../graph/matrix";
import type { Scalar } from "../../graph/node";
import { LOG_TWO_PI } from "../../lower/densities";
import { type Conditional, eliminatePrecision, eliminateShift } from "../elimination";
import type { Potential } from "../potentials";

/** What integrating the first cells of a potential out leaves. */
export interface Integral {
  conditional: Conditional;
  root: Matrix;
  whitened: Vector;
  message: Potential;
  /** The log of the constant that multiplies the message. */
  logMass: Scalar;
}

export function integrate({ precision, shift }: Potential, count = shift.length): Integral {
  const { conditional, root, message } = eliminatePrecision(precision, count);
  const { whitened, message: staying } = eliminateShift(shift, conditional);
  const volume = subtract((count * LOG_TWO_PI) / 2, logDeterminant(root));
  return {
    conditional,
    root,
    whitened,
    message: { precision: message, shift: staying },
    logMass: add(half(dot(whitened, whitened)), volume),
  };
}

export function addPotentials(...potentials: Potential[]): Potential {
  return potentials.reduce((a, b) => ({
    precision: addMatrices(a.precision, b.precision),
    shift: plus(a.shift, b.shift),
  }));
}

export function mapPotential(
  { precision, shift }: Potential,
  change: (cell: Scalar) => Scalar,
): Potential {
  return {
    precision: precision.map((row) => row.map((cell) => change(cell))),
    shift: shift.map((cell) => change(cell)),
  };
}

/** A potential on some cells, as one on `window`. */
export function layOver(potential: Potential, cells: Scalar[], window: Scalar[]): Potential {
  const places = window.map((cell) => cells.indexOf(cell));
  return {
    precision: symmetricOf(
      places.length,
      (i, j) => potential.precision[places[i]]?.[places[j]] ?? 0,
    ),
    shift: places.map((i) => potential.shift[i] ?? 0),
  };
}

/** A standard normal on each cell whose flag holds. */
export function standardWhere(flags: Scalar[]): Potential {
  return {
    precision: symmetricOf(flags.length, (i, j) => (i === j ? flags[i] : 0)),
    shift: flags.map(() => 0),
  };
}

/** The log density of `standardWhere`. */
export function logStandardWhere(flags: Scalar[], values: Vector): Scalar {
  return sum(
    flags.map((flag, i) => gate(flag, multiply(-0.5, add(square(values[i]), LOG_TWO_PI)))),
  );
}

/** Reads a potential from a row that holds the lower triangle of its precision, and then its shift. */
export function unpack(size: number, column: (index: number) => Scalar): Potential {
  const precision = symmetricOf(size, (i, j) => column((i * (i + 1)) / 2 + j));
  return { precision, shift: precision.map((_, i) => column((size * (size + 1)) / 2 + i)) };
}

export function pack({ precision, shift }: Potential): Scalar[] {
  return [...lowerTriangle(precision), ...shift];
}
