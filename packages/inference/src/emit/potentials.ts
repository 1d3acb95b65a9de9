import type { LinearFactor, LinearStates } from "../analyse/states";
import { range } from "../collections";
import { add, gate, negate, sum } from "../graph/algebra";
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
import type { Table } from "../lower/table";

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

function potentialOf({ factor, intercept, slopes }: LinearFactor, cells: Node[]): Potential {
  const whiten = invertLower(cholesky(factor.covariance));
  const design = slopes.map((row) => cells.map((cell) => row.get(cell) ?? 0));
  const whitened = matrixProduct(whiten, design);
  const weights = matrixProduct(transpose(whitened), whiten);
  const when = (scalar: Scalar): Scalar => gate(factor.dates!.flag, gate(factor.when ?? 1, scalar));
  return {
    precision: gram(whitened).map((row) => row.map(when)),
    shift: weights.map((row) => when(negate(dot(row, intercept)))),
  };
}

export function totalPotential(factors: LinearFactor[], cells: Node[]): Potential {
  const parts = factors.map((factor) => potentialOf(factor, cells));
  return {
    precision: symmetricOf(cells.length, (i, j) =>
      sum(parts.map(({ precision }) => precision[i][j])),
    ),
    shift: cells.map((_, i) => sum(parts.map(({ shift }) => shift[i]))),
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
