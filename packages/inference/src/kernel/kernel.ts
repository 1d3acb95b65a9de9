import { abs, gate, less, multiply, sum } from "../graph/algebra";
import { type Graph, hasOp, isDated, isKnown, isNode, type Node, type Scalar } from "../graph/node";
import { topological } from "../graph/traverse";
import { separator } from "./separate";

/** Rows of the kernels' arrays; `to` is exclusive. */
export interface Rows {
  from: number;
  to: number;
}

/** `target` is the node that loads the place back. */
export interface Store {
  target: Node;
  value: Scalar;
  accumulate?: boolean;
}

/**
 * A pass over dates. Its stores run in order, and only an accumulating store, or one that clears an
 * adjoint, writes a place twice.
 *
 * A loop that settles skips a date, sharing the rows of the date before, once `settled` holds and
 * its inputs repeat. Its reverse `follows` it, and visits only the dates that it computed.
 */
export interface Loop {
  rows: Rows;
  backward?: boolean;
  stores: Store[];
  /** The term that each total adds up. */
  sums: Map<Node, Scalar>;
  settled?: Scalar;
  follows?: Loop;
  /** Values that it loads from where an earlier loop has left them, and does not work out again. */
  recalls?: Map<Node, Node>;
  /** Arrays whose row is not the date, but what the caller has put in this cell of `CURSORS`. Nothing checks that row. */
  cursors?: Record<string, number>;
}

export const CURSORS = "cursors";

/** The array that holds the sums of data alone, which are worked out once. */
const DATA_SUMS = "dataSums";

/** The log of a probability may be minus infinity, and must then count for nothing if no date has it. */
function weigh(total: Scalar, weight: Scalar): Scalar {
  const mayBeInfinite = weight === -Infinity || hasOp(weight, "log");
  return gate(mayBeInfinite ? less(0, abs(total)) : 1, multiply(weight, total));
}

/** A pure function of some arrays: loops over dates, then writes to cells. */
export class Kernel {
  readonly loops: Loop[] = [];
  readonly writes: Store[] = [];
  private readonly loopOfTotal: Loop[] = [];
  private readonly totals = new Map<Loop, Map<Scalar, Node>>();
  private readonly separate = separator();

  /** `setup` is the kernel that is run once for each dataset. */
  constructor(
    readonly graph: Graph,
    private readonly setup?: Kernel,
  ) {}

  loop(loop: Omit<Loop, "sums">): Loop {
    const added = { ...loop, sums: new Map() };
    this.loops.push(added);
    return added;
  }

  write(array: string, values: Scalar[]): void {
    values.forEach((value, i) => this.writes.push({ target: this.graph.cell(array, i), value }));
  }

  /** Adds a scalar up over dates. What does not vary is taken outside, and equal sums are shared. */
  sum(rows: Rows, scalar: Scalar): Scalar {
    return this.sumTerms(scalar, (term) => {
      if (!isDated(term)) return rows.to - rows.from;
      if (this.setup && isKnown(term)) return this.setup.keep(this.setup.sum(rows, term));
      return this.total(this.loopThatCanSum(rows, term), term);
    });
  }

  /** Adds a scalar up over the dates that `loop` visits. */
  sumWithin(loop: Loop, scalar: Scalar): Scalar {
    return this.sumTerms(scalar, (term) => this.total(loop, term));
  }

  /** How many of the loops must have run before a leaf has its value. */
  stageOf(leaf: Node): number {
    if (leaf.op === "total") return this.loops.indexOf(this.loopOfTotal[leaf.index]) + 1;
    if (leaf.op !== "series") return 0;
    const fills = (loop: Loop): boolean =>
      loop.stores.some(({ target }) => target.symbol === leaf.symbol);
    return this.loops.findLastIndex(fills) + 1;
  }

  private sumTerms(scalar: Scalar, totalOf: (term: Scalar) => Scalar): Scalar {
    const terms = [...this.separate(scalar)].filter(([, weight]) => weight !== 0);
    return sum(terms.map(([term, weight]) => weigh(totalOf(term), weight)));
  }

  private keep(value: Scalar): Scalar {
    if (!isNode(value)) return value;
    const kept = this.writes.find((write) => write.value === value);
    if (kept) return kept.target;
    const target = this.graph.cell(DATA_SUMS, this.writes.length);
    this.writes.push({ target, value });
    return target;
  }

  private loopThatCanSum(rows: Rows, term: Scalar): Loop {
    const last = this.loops.findLastIndex(
      (loop) =>
        loop.stores.length === 0 && loop.rows.from === rows.from && loop.rows.to === rows.to,
    );
    const ready = last >= 0 && topological([term]).every((node) => this.stageOf(node) <= last);
    return ready ? this.loops[last] : this.loop({ rows, stores: [] });
  }

  private total(loop: Loop, term: Scalar): Node {
    const known = this.totals.get(loop) ?? new Map<Scalar, Node>();
    this.totals.set(loop, known);
    if (!known.has(term)) {
      const total = this.graph.total(this.loopOfTotal.push(loop) - 1);
      known.set(term, total);
      loop.sums.set(total, term);
    }
    return known.get(term)!;
  }
}

/** Collects a loop's stores to one array, a column for each value that varies with the date. */
export class Columns {
  readonly stores: Store[] = [];
  private readonly columns = new Map<Scalar, Node>();

  constructor(
    private readonly graph: Graph,
    private readonly array: string,
  ) {}

  /** Returns the scalar by which later loops read `value` at the same date. */
  keep(value: Scalar): Scalar {
    if (!isDated(value)) return value;
    return this.columns.get(value) ?? this.assign(this.reserve(), value);
  }

  /** A column whose past the loop reads before its value is built; `assign` then fills it. */
  reserve(): Node {
    const target = this.graph.series(this.array, this.stores.length);
    this.stores.push({ target, value: 0 });
    return target;
  }

  assign(column: Node, value: Scalar): Node {
    this.stores[column.index].value = value;
    this.columns.set(value, column);
    return column;
  }
}

export function lagged(series: Node, lag: number): Node {
  return series.graph.series(series.symbol, series.index, series.lag + lag);
}
