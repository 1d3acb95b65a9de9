import type { Column } from "../data/dataset";
import { OPERATIONS, type Routine, runRoutine } from "../graph/library";
import { DATA, isNode, type Node, type Operation, type Scalar } from "../graph/node";
import { loadsOf, topological } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";

/**
 * The values, over some rows of the data, of a scalar that reads data and the date alone. Whatever
 * needs a missing value is missing, comparisons included.
 */
export function evaluateColumn(scalar: Scalar, columns: Column[], rows: Rows): Float64Array {
  const length = rows.to - rows.from;
  const values = new Map<Node, Float64Array>();
  const at = (arg: Scalar, i: number): number => (isNode(arg) ? values.get(arg)![i] : arg);

  function valueAt(node: Node, i: number): number {
    if (node.op === "row") return rows.from + i;
    if (node.op === "series") return columns[node.index].values[rows.from + i - node.lag] ?? NaN;
    if (node.op === "pick") {
      const { symbol, index, args } = node.args[0] as Node;
      const input = args.map((arg) => at(arg, i));
      return runRoutine(symbol as Routine, index, input)[node.index];
    }
    const args = node.args.map((arg) => at(arg, i));
    const needed = node.op === "select" || node.op === "gate" ? args.slice(0, 1) : args;
    return needed.some(Number.isNaN) ? NaN : OPERATIONS[node.op as Operation](...args);
  }

  for (const node of topological([scalar]).filter(({ op }) => op !== "call")) {
    const column = new Float64Array(length);
    for (let i = 0; i < length; i++) column[i] = valueAt(node, i);
    values.set(node, column);
  }
  return isNode(scalar) ? values.get(scalar)! : new Float64Array(length).fill(scalar);
}

/** A datum that the scalar reads at `row` and that is missing, if there is one. */
export function missingDatum(scalar: Scalar, columns: Column[], row: number): Node | undefined {
  return loadsOf([scalar], DATA).find(({ index, lag }) =>
    Number.isNaN(columns[index].values[row - lag] ?? NaN),
  );
}
