import { OPERATIONS, ROUTINES } from "../graph/library";
import { TABLE } from "../graph/node";
import type { Code } from "./print";

/** Generated kernels, bound to the arrays that they read and write. */
export interface Machine {
  arrays: Record<string, Float64Array>;
  kernels: Record<string, () => void>;
}

/** For each row, how many rows from it on equal their predecessor in `columns`. */
function countRepeats(table: Float64Array, rows: number, columns: number[]): Int32Array {
  const width = table.length / rows;
  const repeats = new Int32Array(rows + 1);
  for (let t = rows - 1; t > 0; t--) {
    const same = columns.every((c) => Object.is(table[t * width + c], table[(t - 1) * width + c]));
    repeats[t] = same ? repeats[t + 1] + 1 : 0;
  }
  return repeats;
}

/** A series has a row for each date, unless `rowsOf` gives it another number. */
export function instantiate(
  code: Code,
  table: Float64Array,
  rows: number,
  rowsOf: Record<string, number> = {},
): Machine {
  const arrays: Machine["arrays"] = {};
  for (const [name, length] of Object.entries(code.layout.cells)) {
    arrays[name] = new Float64Array(length);
  }
  for (const [name, columns] of Object.entries(code.layout.series)) {
    arrays[name] = name === TABLE ? table : new Float64Array((rowsOf[name] ?? rows) * columns);
  }
  const scope = {
    arrays,
    operations: OPERATIONS,
    routines: ROUTINES,
    repeats: code.settling.map((columns) => countRepeats(table, rows, columns)),
    sharedRows: code.settling.map(() => Int32Array.from({ length: rows }, (_, t) => t)),
  };
  const build = new Function(...Object.keys(scope), code.source);
  return { arrays, kernels: build(...Object.values(scope)) };
}
