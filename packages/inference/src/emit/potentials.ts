import type { LinearFactor, LinearStates } from "../analyse/states";
import { pushTo, range } from "../collections";
import { add, gate, multiply, negate, sum } from "../graph/algebra";
import {
  cholesky,
  dot,
  gram,
  invertLower,
  type Matrix,
  matrixProduct,
  symmetricOf,
  transpose,
  type Vector,
} from "../graph/matrix";
import { type Graph, type Node, type Scalar, STATES } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import { countsWithin, type Table } from "../lower/table";

export interface Potential {
  precision: Matrix;
  shift: Vector;
}

/** The cells that one date's factors can touch, and their quadratic potential. */
export interface Window extends Potential {
  /** Those that no later date reads come first: they leave the window at this date. */
  cells: Node[];
  leavingCount: number;
  /** For each leaving cell, whether it is no unknown at this date. */
  idle: Scalar[];
}

function potentialOf(linear: LinearFactor, cells: Node[], rows?: Rows): Potential {
  const { factor, intercept, slopes } = linear;
  const whiten = invertLower(cholesky(factor.covariance));
  const design = slopes.map((row) => cells.map((cell) => row.get(cell) ?? 0));
  const whitened = matrixProduct(whiten, design);
  const weights = matrixProduct(transpose(whitened), whiten);
  const counts = rows ? countsWithin(factor.dates!, rows) : factor.dates!.flag;
  const when = (scalar: Scalar): Scalar => gate(counts, gate(factor.when ?? 1, scalar));
  return {
    precision: gram(whitened).map((row) => row.map(when)),
    shift: weights.map((row) => when(negate(dot(row, intercept)))),
  };
}

/** `rows`, if given, are the only dates at which the result is used. */
export function totalPotential(factors: LinearFactor[], cells: Node[], rows?: Rows): Potential {
  const byWeight = new Map<Scalar, Potential[]>();
  for (const factor of factors) {
    pushTo(byWeight, factor.weight ?? 1, potentialOf(factor, cells, rows));
  }
  // Weighting whole sums leaves them free of the date, so that they are hoisted.
  const total = (of: (part: Potential) => Scalar): Scalar =>
    sum([...byWeight].map(([weight, parts]) => multiply(weight, sum(parts.map(of)))));
  return {
    precision: symmetricOf(cells.length, (i, j) => total(({ precision }) => precision[i][j])),
    shift: cells.map((_, i) => total(({ shift }) => shift[i])),
  };
}

export function windowOf(graph: Graph, table: Table, states: LinearStates): Window {
  const leaving = states.cells.toSorted((a, b) => a.memory - b.memory);
  const cells = [
    ...leaving.map(({ column, memory }) => graph.series(STATES, column, memory)),
    ...leaving.flatMap(({ column, memory }) =>
      range(memory).map((lag) => graph.series(STATES, column, lag)),
    ),
  ];
  const { precision, shift } = totalPotential(states.factors, cells);
  // A cell that is seen, or lies outside its series, gets a standard normal that nothing reads.
  const idle = leaving.map(({ unknown, memory }) => table.flag((t) => !unknown.has(t - memory)));
  return {
    cells,
    leavingCount: leaving.length,
    idle,
    precision: symmetricOf(cells.length, (i, j) =>
      add(precision[i][j], i === j ? (idle[i] ?? 0) : 0),
    ),
    shift,
  };
}
