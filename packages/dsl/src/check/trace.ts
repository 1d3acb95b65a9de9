import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Trial } from "../expand/context";
import type { ScalarOp } from "../numeric/scalar-ops";
import type { Scalars } from "../expand/scalars";
import { runs } from "../expand/tensor";
import { MATRIX_FUNCTIONS, SCALAR_OPS } from "../numeric";

/** The kinds of thing that a scalar can read, as bits. */
export const READS = {
  param: 1,
  latent: 2,
  /** A state, regime or datum without a lag. */
  sameDate: 4,
  /** A constant of a panel that is not at hand. */
  panel: 8,
  /** Anything else that is not known while checking, such as `dt` or a lagged datum. */
  other: 16,
};

export interface Leaf {
  kind: "param" | "state" | "regime" | "data";
  index: number;
}

/** The checker's scalar: its value if that is constant, and otherwise how it was made. */
export interface Trace {
  value?: number;
  op?: ScalarOp;
  leaf?: Leaf;
  inputs: Trace[];
  reads: number;
  /** The longest lag at which it reads a state or a regime. */
  lag: number;
  /** Whether it is 0 whatever it reads. */
  isZero: boolean;
}

const NO_INPUTS: Trace[] = [];

function constant(value: number): Trace {
  return { value, inputs: NO_INPUTS, reads: 0, lag: 0, isZero: value === 0 };
}

function derived(inputs: Trace[], reads = 0): Trace {
  const trace = { inputs, reads, lag: 0, isZero: false };
  for (const input of inputs) {
    trace.reads |= input.reads;
    trace.lag = Math.max(trace.lag, input.lag);
  }
  return trace;
}

function unknown(): Trace {
  return derived(NO_INPUTS, READS.other);
}

function dated(kind: Leaf["kind"], index: number, lag: number): Trace {
  const reads = (kind === "data" ? READS.other : READS.latent) | (lag === 0 ? READS.sameDate : 0);
  return { ...derived(NO_INPUTS, reads), leaf: { kind, index }, lag: kind === "data" ? 0 : lag };
}

function vanishes(op: ScalarOp, [a, b, c]: Trace[]): boolean {
  if (op === "multiply") return a.isZero || b.isZero;
  if (op === "add" || op === "subtract") return a.isZero && b.isZero;
  if (op === "select") return b.isZero && c.isZero;
  return ["divide", "negate", "sqrt", "abs"].includes(op) && a.isZero;
}

/** The numbers in cells that are all constant. */
export function valuesOf(cells: Trace[]): number[] | undefined {
  const values = cells.map(({ value }) => value);
  return values.every((value) => value !== undefined) ? values : undefined;
}

/** The Cholesky factor of a matrix, read from its lower triangle, if that is positive definite. */
export function choleskyOf(rows: number[][]): number[][] | undefined {
  const symmetric = rows.map((row, i) => row.map((value, j) => (j > i ? rows[j][i] : value)));
  if (!symmetric.every((row) => row.every(Number.isFinite))) return undefined;
  const decomposition = new CholeskyDecomposition(new Matrix(symmetric));
  return decomposition.isPositiveDefinite()
    ? decomposition.lowerTriangularMatrix.to2DArray()
    : undefined;
}

function matrixFunction(
  matrix: Trace[][],
  compute: (values: number[]) => Iterable<number>,
): Trace[][] {
  const cells = matrix.flat();
  const values = valuesOf(cells);
  if (values) return runs(Array.from(compute(values), constant), matrix.length);
  const whole = [derived(cells)];
  return matrix.map((row) => row.map(() => derived(whole)));
}

function numeric(name: "inverse" | "expm" | "spectralRadius", matrix: Trace[][]): Trace[][] {
  return matrixFunction(matrix, (values) => {
    const output = new Float64Array(values.length);
    MATRIX_FUNCTIONS[name](Float64Array.from(values), output, matrix.length);
    return output;
  });
}

export const TRACES: Scalars<Trace> = {
  constant,
  valueOf: ({ value }) => value,
  apply(op, ...args) {
    const values = valuesOf(args);
    if (values) return constant(SCALAR_OPS[op](...values));
    return Object.assign(derived(args), { op, isZero: vanishes(op, args) });
  },
  cholesky: (matrix) =>
    matrixFunction(
      matrix,
      (values) => choleskyOf(runs(values, matrix.length))?.flat() ?? values.map(() => NaN),
    ).map((row, i) => row.map((cell, j) => (j > i ? constant(0) : cell))),
  inverse: (matrix) => numeric("inverse", matrix),
  expm: (matrix) => numeric("expm", matrix),
  spectralRadius: (matrix) => numeric("spectralRadius", matrix)[0][0],
  yieldLoadings({ shortRate, drift, covariance, generator }, maturities) {
    const parts = [shortRate, ...drift, ...covariance.flat()];
    const cells = parts.flatMap(({ constants, slopes }) => [...constants, ...slopes]);
    const whole = derived([...cells, ...generator.flat()], READS.other);
    return maturities.map((maturity) => ({
      intercepts: shortRate.constants.map(() => derived([whole, maturity])),
      slopes: shortRate.slopes.map(() => derived([whole, maturity])),
    }));
  },
  param: (index) => ({ ...derived(NO_INPUTS, READS.param), leaf: { kind: "param", index } }),
  state: (cell, lag) => dated("state", cell, lag),
  regime: (chain, lag) => dated("regime", chain, lag),
  data: (column, lag) => dated("data", column, lag),
  row: () => unknown(),
  rowsOf: () => ({ first: unknown(), last: unknown() }),
  dt: () => unknown(),
  sampleStatistic: () => unknown(),
};

export function traceTrial(provisional: boolean): Trial<Trace> {
  return {
    provisional,
    panelConstant: () => derived(NO_INPUTS, READS.panel),
    awaitsPanel: ({ reads }) => reads === READS.panel,
    isRandom: ({ reads }) => (reads & (READS.param | READS.latent)) !== 0,
  };
}

/** The leaves below some scalars that are of one kind of `READS`. */
export function leavesOf(roots: Trace[], kind: number): Leaf[] {
  const reached = new Set(roots.filter(({ reads }) => reads & kind));
  for (const { inputs } of reached) {
    for (const input of inputs) if (input.reads & kind) reached.add(input);
  }
  return [...reached].flatMap(({ leaf }) => leaf ?? []);
}
