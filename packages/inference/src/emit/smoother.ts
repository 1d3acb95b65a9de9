import { abs, add, all, less, lessEqual, multiply, sqrt, square, subtract } from "../graph/algebra";
import {
  addMatrices,
  diagonal,
  logDeterminant,
  invertLower,
  lowerTriangle,
  minus,
  times,
  transpose,
  type Matrix,
  plus,
  symmetricOf,
  type Vector,
} from "../graph/matrix";
import { type Node, type Scalar, TABLE } from "../graph/node";
import { topological } from "../graph/traverse";
import { Columns, type Kernel, lagged, type Rows } from "../kernel/kernel";
import {
  type Conditional,
  eliminatePrecision,
  eliminateShift,
  substituteBack,
} from "./elimination";
import type { Window } from "./potentials";

/** A precision has settled when no cell moves by more than this, relative to the diagonal. */
const SETTLED = 1e-13;
/** A pivot that is this small beside the terms that made it has lost ten digits. */
const LEAST_PIVOT = 1e-10;

/** What the pass over the precisions leaves for each date. */
interface Factorisation extends Conditional {
  logDeterminant: Scalar;
  /** 1 where no pivot has lost its digits. */
  precise: Scalar;
}

/** For each cell of the window, its place in the message from the date before, or -1. */
function placesInMessage({ cells, leavingCount }: Window): number[] {
  const arriving = cells.slice(leavingCount).map((cell) => lagged(cell, 1));
  return cells.map((cell) => arriving.indexOf(cell));
}

/** Reserves columns for a vector message; returns them, and the last message laid over the window. */
function carryVector(columns: Columns, window: Window): { next: Node[]; received: Vector } {
  const next = window.cells.slice(window.leavingCount).map(() => columns.reserve());
  const received = placesInMessage(window).map((i) => (i < 0 ? 0 : lagged(next[i], 1)));
  return { next, received };
}

function hasSettled(message: Matrix, previous: Matrix): Scalar {
  const scales = diagonal(message).map((cell) => sqrt(multiply(SETTLED, abs(cell))));
  const close = symmetricOf(message.length, (i, j) =>
    lessEqual(abs(subtract(message[i][j], previous[i][j])), multiply(scales[i], scales[j])),
  );
  return all(lowerTriangle(close));
}

function factorise(kernel: Kernel, window: Window, rows: Rows): Factorisation {
  const columns = new Columns(kernel.graph, "precisions");
  const places = placesInMessage(window);
  const next = symmetricOf(places.length - window.leavingCount, () =>
    columns.reserve(),
  ) as Node[][];
  const previous = next.map((row) => row.map((cell) => lagged(cell, 1)));
  const received = symmetricOf(places.length, (i, j) => previous[places[i]]?.[places[j]] ?? 0);
  const { conditional, root, message } = eliminatePrecision(
    addMatrices(window.precision, received),
    window.leavingCount,
  );
  lowerTriangle(next).forEach((column, k) => columns.assign(column, lowerTriangle(message)[k]));

  // The diagonal with nothing taken off, against which a pivot's loss of digits shows.
  const gross = carryVector(columns, window);
  const totals = plus(diagonal(window.precision), gross.received);
  const passed = gross.next.map((column, i) => {
    columns.assign(column, totals[window.leavingCount + i]);
    return lessEqual(abs(subtract(totals[window.leavingCount + i], lagged(column, 1))), 0);
  });
  const sound = diagonal(root).map((pivot, i) =>
    less(multiply(LEAST_PIVOT, totals[i]), square(pivot)),
  );

  const keep = (matrix: Matrix): Matrix =>
    matrix.map((row) => row.map((cell) => columns.keep(cell)));
  const factorisation = {
    whiten: keep(conditional.whiten),
    gain: keep(conditional.gain),
    logDeterminant: columns.keep(logDeterminant(root)),
    precise: columns.keep(all(sound)),
  };
  // Dates can be skipped only where the data alone say that the potentials repeat.
  const inputs = topological(window.precision.flat()).filter(({ op }) => op === "series");
  const canSettle = inputs.every(({ symbol }) => symbol === TABLE);
  const settled = canSettle ? all([hasSettled(message, previous), ...passed]) : undefined;
  kernel.loop({ rows, stores: columns.stores, settled });
  return factorisation;
}

function passShifts(kernel: Kernel, window: Window, rows: Rows, conditional: Conditional): Vector {
  const columns = new Columns(kernel.graph, "shifts");
  const { next, received } = carryVector(columns, window);
  const { whitened, message } = eliminateShift(plus(window.shift, received), conditional);
  next.forEach((column, i) => columns.assign(column, message[i]));
  const kept = whitened.map((cell) => columns.keep(cell));
  kernel.loop({ rows, stores: columns.stores });
  return kept;
}

export interface Smoothed {
  /** Of the Cholesky factor of the states' precision. */
  logDeterminant: Scalar;
  /** How many dates lost their digits. */
  impreciseDates: Scalar;
}

/**
 * Adds the passes that fill the states with their mean or, with standard normal `noise` for each
 * leaving cell, with a draw.
 */
export function smooth(
  kernel: Kernel,
  window: Window,
  rows: Rows,
  noise: (cell: number) => Scalar = () => 0,
): Smoothed {
  if (window.leavingCount === 0) return { logDeterminant: 0, impreciseDates: 0 };
  const factorisation = factorise(kernel, window, rows);
  const whitened = passShifts(kernel, window, rows, factorisation);
  const leaving = substituteBack(
    whitened.map((cell, i) => add(cell, noise(i))),
    window.cells.slice(window.leavingCount),
    factorisation,
  );
  const stores = leaving.map((value, i) => ({ target: window.cells[i], value }));
  kernel.loop({ rows, backward: true, stores });
  return {
    logDeterminant: kernel.sum(rows, factorisation.logDeterminant),
    impreciseDates: kernel.sum(rows, subtract(1, factorisation.precise)),
  };
}

/** The inverse of `smooth`: fills `array` with the noise that would give the present states. */
export function standardise(kernel: Kernel, window: Window, rows: Rows, array: string): void {
  const factorisation = factorise(kernel, window, rows);
  const whitened = passShifts(kernel, window, rows, factorisation);
  const [leaving, staying] = [
    window.cells.slice(0, window.leavingCount),
    window.cells.slice(window.leavingCount),
  ];
  const scaled = times(transpose(invertLower(factorisation.whiten)), leaving);
  const noise = minus(plus(scaled, times(factorisation.gain, staying)), whitened);
  kernel.loop({
    rows,
    stores: noise.map((value, i) => ({ target: kernel.graph.series(array, i), value })),
  });
}
