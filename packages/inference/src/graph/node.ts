import type { ScalarOp } from "@tenor/dsl";

/** The language's operations, and those that densities and derivatives add. */
export type Operation = ScalarOp | "gate" | "logGamma" | "digamma" | "exprelSlope" | "logNormalCdf";

/** The arrays that a model's own expressions read. Kernels add working arrays of their own. */
export const PARAMS = "params";
export const STATES = "states";
export const REGIMES = "regimes";
export const DATA = "data";
export const TABLE = "table";

/** What a node depends on, as bits. It decides how often the node is computed. */
export const Reads = { params: 1, states: 2, regimes: 4, data: 8, date: 16, work: 32 } as const;

const READS_OF_ARRAY: Record<string, number> = {
  [PARAMS]: Reads.params,
  [STATES]: Reads.states,
  [REGIMES]: Reads.regimes,
  [DATA]: Reads.data,
  [TABLE]: Reads.data,
};

/**
 * Beside the operations:
 * - `cell` is `symbol[index]`, and `series` is column `index` of `symbol`, `lag` dates ago;
 * - `row` is the row of the data; `total` is sum number `index` of a kernel;
 * - `call` runs the routine `symbol` at size `index`, and `pick` takes its result number `index`.
 */
export type Op = Operation | "cell" | "series" | "row" | "total" | "call" | "pick";

export interface Node {
  readonly graph: Graph;
  /** Greater than the ids of its arguments. */
  readonly id: number;
  readonly op: Op;
  readonly args: readonly Scalar[];
  readonly symbol: string;
  readonly index: number;
  readonly lag: number;
  readonly reads: number;
}

/** Constants are plain numbers, so mathematics written on scalars also runs on numbers. */
export type Scalar = Node | number;

export function isNode(scalar: Scalar): scalar is Node {
  return typeof scalar !== "number";
}

export function hasOp<O extends Op>(scalar: Scalar, op: O): scalar is Node & { op: O } {
  return isNode(scalar) && scalar.op === op;
}

export function reads(scalar: Scalar, bits: number): boolean {
  return isNode(scalar) && (scalar.reads & bits) !== 0;
}

export function isDated(scalar: Scalar): boolean {
  return reads(scalar, Reads.date);
}

/** Whether the data and the date alone decide it. */
export function isKnown(scalar: Scalar): boolean {
  return !reads(scalar, ~(Reads.data | Reads.date));
}

export function isLoadOf(
  scalar: Scalar,
  array: string,
): scalar is Node & { op: "cell" | "series" } {
  return (hasOp(scalar, "cell") || hasOp(scalar, "series")) && scalar.symbol === array;
}

export const isState = (leaf: Node): boolean => isLoadOf(leaf, STATES);

const FLOAT = new Float64Array(1);
const FLOAT_HALVES = new Int32Array(FLOAT.buffer);

function hashOf(scalar: Scalar): number {
  if (isNode(scalar)) return scalar.id;
  // Zeros and NaNs each have several patterns of bits.
  FLOAT[0] = scalar || 0;
  return FLOAT_HALVES[0] ^ FLOAT_HALVES[1];
}

/** The result has 30 bits, so V8 holds it unboxed. */
function mix(hash: number, part: number): number {
  const spread = Math.imul(hash ^ part, 0x9e3779b1);
  return (spread ^ (spread >>> 15)) & 0x3fffffff;
}

function areSame(a: readonly Scalar[], b: readonly Scalar[]): boolean {
  return a.length === b.length && a.every((arg, i) => arg === b[i] || Object.is(arg, b[i]));
}

/** Makes nodes, sharing equal ones: two scalars are the same expression when they are `===`. */
export class Graph {
  /** By hash. A node whose hash is taken has the next that is free. */
  private readonly nodes = new Map<number, Node>();

  cell(array: string, index: number): Node {
    return this.intern("cell", [], array, index, 0, READS_OF_ARRAY[array] ?? Reads.work);
  }

  series(array: string, column: number, lag = 0): Node {
    const bits = (READS_OF_ARRAY[array] ?? Reads.work) | Reads.date;
    return this.intern("series", [], array, column, lag, bits);
  }

  row(): Node {
    return this.intern("row", [], "", 0, 0, Reads.date);
  }

  total(index: number): Node {
    return this.intern("total", [], "", index, 0, Reads.work);
  }

  node(op: Op, args: readonly Scalar[], symbol = "", index = 0): Node {
    let bits = 0;
    for (const arg of args) if (isNode(arg)) bits |= arg.reads;
    return this.intern(op, args, symbol, index, 0, bits);
  }

  private intern(
    op: Op,
    args: readonly Scalar[],
    symbol: string,
    index: number,
    lag: number,
    bits: number,
  ): Node {
    let hash = mix(mix(mix(0, op.length + 32 * symbol.length), index), lag);
    for (let i = 0; i < args.length; i++) hash = mix(hash, hashOf(args[i]));
    for (let node; (node = this.nodes.get(hash)); hash++) {
      const isAlike =
        node.op === op && node.symbol === symbol && node.index === index && node.lag === lag;
      if (isAlike && areSame(node.args, args)) return node;
    }
    const node = { graph: this, id: this.nodes.size, op, args, symbol, index, lag, reads: bits };
    this.nodes.set(hash, node);
    return node;
  }
}
