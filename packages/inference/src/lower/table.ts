import type { Column } from "../data/dataset";
import { type Graph, isDated, isKnown, type Node, type Scalar, TABLE } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";
import { evaluateColumn } from "./columns";

/** The dates at which a factor counts. */
export interface Dates {
  /** From the first such date to the last. */
  rows: Rows;
  /** Whether a date inside `rows` counts; the constant 1 where all do. */
  within: Scalar;
  /** Whether any date counts. */
  flag: Node;
  count: number;
  has(t: number): boolean;
}

/** Whether a date among `rows` counts. Where all do, that is a constant, and work can be hoisted past it. */
export function countsWithin(dates: Dates, rows: Rows): Scalar {
  return dates.rows.from <= rows.from && dates.rows.to >= rows.to ? dates.within : dates.flag;
}

/**
 * All that the kernels know of the data: a column for each expression in data alone, and for each
 * set of dates. Kernels count dates as t, which is the row of the dataset less `origin`.
 */
export class Table {
  /** What each column holds: an expression, or a flag's values. */
  readonly contents: (Node | Uint8Array)[] = [];
  private readonly flags = new Map<string, Node>();

  constructor(
    private readonly graph: Graph,
    readonly origin: number,
    readonly length: number,
  ) {}

  /** Replaces what the data and the date alone decide with columns. */
  readonly tabulate: Rewrite = rewriter((node) => {
    if (!isDated(node) || !isKnown(node)) return undefined;
    if (node.symbol === TABLE) return node;
    return loadsOf([node], TABLE).length === 0 ? this.add(node) : undefined;
  });

  flag(holds: (t: number) => boolean): Node {
    const values = new Uint8Array(this.length).map((_, t) => Number(holds(t)));
    const key = values.join("");
    if (!this.flags.has(key)) this.flags.set(key, this.add(values));
    return this.flags.get(key)!;
  }

  dates(holds: (t: number) => boolean): Dates {
    const flag = this.flag(holds);
    const values = this.contents[flag.index] as Uint8Array;
    const rows = { from: Math.max(0, values.indexOf(1)), to: values.lastIndexOf(1) + 1 };
    const count = values.reduce((total, value) => total + value, 0);
    const within = count === rows.to - rows.from ? 1 : flag;
    return { rows, within, flag, count, has: (t) => values[t] === 1 };
  }

  /** The values at each t of a column's contents, or of any scalar in data alone. */
  evaluate(content: Scalar | Uint8Array, columns: Column[]): Float64Array | Uint8Array {
    if (content instanceof Uint8Array) return content;
    return evaluateColumn(content, columns, { from: this.origin, to: this.origin + this.length });
  }

  /** The whole table, a row for each t. */
  fill(columns: Column[]): Float64Array {
    const width = this.contents.length;
    const table = new Float64Array(this.length * width);
    this.contents.forEach((content, column) =>
      this.evaluate(content, columns).forEach((value, t) => (table[t * width + column] = value)),
    );
    return table;
  }

  private add(content: Node | Uint8Array): Node {
    return this.graph.series(TABLE, this.contents.push(content) - 1);
  }
}
