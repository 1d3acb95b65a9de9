import type { Routine } from "../graph/library";
import type { Op } from "../graph/node";
import { Body } from "../wasm/body";
import { type Bytes, get, op } from "../wasm/instructions";
import type { Definition, Module } from "../wasm/module";
import { exp, log, logNormalCdf, type Writer } from "./elementary";
import { fromLanes, laneOf, loadNumber, NUMBER_BYTES, VECTOR_BYTES } from "./lanes";
import type { Layout } from "./layout";

/** Where a call of a routine finds its arguments and leaves its results. */
export interface CallSite {
  routine: Routine;
  size: number;
  input: Span;
  output: Span;
}

/** Numbers in memory, from the byte `address` on. */
export interface Span {
  address: number;
  length: number;
}

/** A module, and the part of its memory that does not grow with the dates. The series follow that. */
export interface Linked {
  module: Module;
  fixedBytes: number;
  cells: Record<string, Span>;
  constants: { address: number; value: number }[];
  calls: CallSite[];
}

/** The import that runs a call site, given its number. */
export const RUN_ROUTINE = "runRoutine";

/** Gives out the addresses and the numbers of functions that the kernels of one module share. */
export class Linker {
  readonly linked: Linked;
  /** The numbers of the functions that stand in every module. */
  readonly shared: Record<"exp" | "log" | "logNormalCdf", number>;
  private readonly constants = new Map<number, Bytes>();

  /** `imported` has the number of arguments of each operation that the library is to compute. */
  constructor(
    readonly layout: Layout,
    imported: Map<Op, number>,
  ) {
    const functions: Module["functions"] = [
      { name: RUN_ROUTINE, parameters: ["i32"], results: [] },
    ];
    for (const [name, count] of new Map(imported).set("log", 1).set("logNormalCdf", 1)) {
      functions.push({ name, parameters: Array(count).fill("f64"), results: ["f64"] });
    }
    const module = { functions, globals: [], definitions: [] };
    this.linked = { module, fixedBytes: 0, cells: {}, constants: [], calls: [] };
    for (const [name, length] of Object.entries(layout.cells)) {
      this.linked.cells[name] = this.reserve(length);
    }
    this.shared = {
      exp: this.defineUnary(exp),
      log: this.defineUnary(log),
      logNormalCdf: this.defineUnary(logNormalCdf),
    };
  }

  reserve(length: number): Span {
    const address = this.linked.fixedBytes;
    this.linked.fixedBytes += Math.ceil((length * NUMBER_BYTES) / VECTOR_BYTES) * VECTOR_BYTES;
    return { address, length };
  }

  /** Returns the address of a vector. */
  reserveSlot(): number {
    return this.reserve(2).address;
  }

  /** A constant is loaded from memory, as V8 builds one in the code from several instructions. */
  readonly number = (value: number): Bytes => {
    if (!this.constants.has(value)) {
      const { address } = this.reserve(1);
      this.linked.constants.push({ address, value });
      this.constants.set(value, loadNumber(address));
    }
    return this.constants.get(value)!;
  };

  /** The address of an array that has a row for each date. */
  startOf(array: string): Bytes {
    const { globals } = this.linked.module;
    if (!globals.includes(array)) globals.push(array);
    return op("global.get", [], globals.indexOf(array));
  }

  /** Returns the function's number. */
  define(definition: Definition): number {
    const { functions, definitions } = this.linked.module;
    return functions.length + definitions.push(definition) - 1;
  }

  callImport(name: string, args: Bytes[]): Bytes {
    const number = this.linked.module.functions.findIndex((imported) => imported.name === name);
    return op("call", args, number);
  }

  inLibrary(operation: Op, args: Bytes[], lanes = [0, 1]): Bytes {
    const argsAt = (lane: number): Bytes[] => args.map((arg) => laneOf(arg, lane));
    return fromLanes(lanes.map((lane) => this.callImport(operation, argsAt(lane))));
  }

  writerOf(body: Body): Writer {
    return { body, number: this.number, inLibrary: (name, args) => this.inLibrary(name, args) };
  }

  private defineUnary(write: (writer: Writer, x: Bytes) => Bytes): number {
    const body = new Body(["v128"]);
    body.run(write(this.writerOf(body), get(0)));
    return this.define(body.finish(["v128"]));
  }
}
