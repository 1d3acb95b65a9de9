import { InputError } from "@tenor/dsl";
import { OPERATIONS, ROUTINES } from "../graph/library";
import { TABLE } from "../graph/node";
import { encode, HOST, MEMORY } from "../wasm/module";
import { NUMBER_BYTES } from "./lanes";
import { RUN_ROUTINE, type Span } from "./linker";
import { CARRIED } from "./pairing";
import type { Code } from "./print";
import { repeatsOf, sharedRowsOf } from "./print-loop";

/** TypeScript declares these only with the browser's own globals. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Machine["kernels"] };
};

/** Generated kernels, bound to the arrays that they read and write. */
export interface Machine {
  /** Views of one buffer: post or keep a `slice`, never a view. */
  arrays: Record<string, Float64Array>;
  kernels: Record<string, () => void>;
}

const PAGE_BYTES = 2 ** 16;
const MOST_BYTES = 2 ** 31;

const modules = new WeakMap<Code, object>();

/** 1 at each row that equals its predecessor in `columns`. */
function markRepeats(table: Float64Array, rows: number, columns: number[]): Int32Array {
  const width = table.length / rows;
  const repeats = (t: number): boolean =>
    t > 0 && columns.every((c) => Object.is(table[t * width + c], table[(t - 1) * width + c]));
  return Int32Array.from({ length: rows }, (_, t) => Number(repeats(t)));
}

function allocate(bytes: number): { buffer: ArrayBuffer } {
  if (bytes > MOST_BYTES) {
    throw new InputError(
      `This model needs ${(bytes / 2 ** 30).toFixed(1)} GB for one chain on these data, and the limit is 2 GB. Use fewer dates, states or regimes.`,
    );
  }
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    throw new InputError(
      "The sampler could not get its memory. WebAssembly reserves 10 GB of addresses that it never uses; " +
        "under a limit on those, such as `ulimit -v`, set NODE_OPTIONS=--disable-wasm-trap-handler.",
    );
  }
}

/** A series has a row for each date, unless `rowsOf` gives it another number. */
export function instantiate(
  code: Code,
  table: Float64Array,
  rows: number,
  rowsOf: Record<string, number> = {},
): Machine {
  let bytes = code.fixedBytes;
  const starts: Record<string, number> = {};
  const reserve = (name: string, length: number): Span => {
    starts[name] = bytes;
    bytes += length * NUMBER_BYTES;
    return { address: starts[name], length };
  };
  const spans = { ...code.cells };
  for (const [name, columns] of Object.entries(code.layout.series)) {
    const count = name === CARRIED ? (code.reach[name] ?? 0) : (rowsOf[name] ?? rows);
    // Nothing stops a kernel at the end of an array.
    if (code.reach[name] > count) throw new Error(`A kernel runs past the end of ${name}.`);
    spans[name] = reserve(name, name === TABLE ? table.length : count * columns);
  }
  const integers = code.settling.flatMap((columns, i): [Span, Int32Array][] => [
    [reserve(repeatsOf(i), rows), markRepeats(table, rows, columns)],
    [reserve(sharedRowsOf(i), rows), Int32Array.from({ length: rows }, (_, t) => t)],
  ]);

  const memory = allocate(bytes);
  const view = ({ address, length }: Span): Float64Array =>
    new Float64Array(memory.buffer, address, length);
  const arrays = Object.fromEntries(Object.entries(spans).map(([name, at]) => [name, view(at)]));
  arrays[TABLE]?.set(table);
  for (const [{ address }, values] of integers) new Int32Array(memory.buffer, address).set(values);
  for (const { address, value } of code.constants) view({ address, length: 1 })[0] = value;

  const calls = code.calls.map(({ routine, size, input, output }) =>
    ROUTINES[routine].bind(null, view(input), view(output), size),
  );
  const host = {
    ...OPERATIONS,
    ...starts,
    [MEMORY]: memory,
    [RUN_ROUTINE]: (site: number): void => calls[site](),
  };
  if (!modules.has(code)) modules.set(code, new WebAssembly.Module(encode(code.module)));
  const { exports } = new WebAssembly.Instance(modules.get(code)!, { [HOST]: host });
  return { arrays, kernels: { ...exports } };
}
