import { resultCount, type Routine } from "../graph/library";
import { isDated, isNode, type Node, type Scalar } from "../graph/node";
import { Body } from "../wasm/body";
import { type Bytes, get, integer, op, plus, times, when } from "../wasm/instructions";
import type { Definition } from "../wasm/module";
import { exp } from "./elementary";
import { CURSORS, type Store } from "./kernel";
import { add, isLess, loadNumber, loadVector, NUMBER_BYTES, storeLane, storeVector } from "./lanes";
import { type CallSite, type Linker, RUN_ROUTINE } from "./linker";
import { type OperationWriter, TEMPLATES } from "./operations";
import type { Step } from "./schedule";
import type { Statement } from "./statements";

/** What the pieces of one kernel share. */
export interface KernelScope {
  linker: Linker;
  /** Where the values are that pass from one piece to another. */
  slots: Map<Node, number>;
  calls: Map<Scalar, CallSite>;
  /** For the arrays that a settling loop has filled, the array that says which row each date shares. */
  sharedRows: Map<string, string>;
  /** Where a loop's condition of settling is left. */
  settled: number;
  /** A slot that nothing reads. */
  waste: number;
}

/**
 * V8 puts arithmetic off until a store needs it, and spills what it has loaded meanwhile. A needless
 * store after this many operations keeps them in order, and can halve the time.
 */
const MOST_BACKLOG = 6;
const ROW_BYTES = 4;

/** The address of a date's entry in an array of integers. */
export const entryOf = (linker: Linker, array: string, date: Bytes): Bytes =>
  op("i32.add", [linker.startOf(array), times(date, ROW_BYTES)]);

/** Writes straight-line code as a function, of the dates in its lanes if it stands in a loop. */
export class PiecePrinter {
  private readonly body: Body;
  private readonly dates: Bytes[];
  private readonly writer: OperationWriter;
  private readonly values = new Map<Node, Bytes>();
  /** How many operations lead to each value since the last that were stored. */
  private readonly backlogs = new Map<Scalar, number>();
  private readonly rows = new Map<string, Bytes[]>();

  constructor(
    private readonly scope: KernelScope,
    private readonly step: Step,
  ) {
    this.dates = step.paired ? [get(0), get(1)] : step.loop ? [get(0)] : [];
    this.body = new Body(this.dates.map(() => "i32"));
    const { shared, number } = scope.linker;
    this.writer = {
      ...scope.linker.writerOf(this.body),
      holds: this.once((condition) => isLess(number(0), condition)),
      // `exprel` shares its exp with the one that usually stands beside it. Written out, several can overlap.
      exp: this.once((x) => (step.paired ? exp(this.writer, x) : op("call", [x], shared.exp))),
      log: (x) => op("call", [x], shared.log),
      logNormalCdf: (x) => op("call", [x], shared.logNormalCdf),
    };
  }

  print(piece: Statement[]): Definition {
    for (const statement of piece) this.printStatement(statement);
    return this.body.finish();
  }

  /** Computes a function of a value only the first time that it is asked for. */
  private once(compute: (value: Bytes) => Bytes): (value: Bytes) => Bytes {
    const known = new Map<Bytes, Bytes>();
    return (value) => {
      if (!known.has(value)) known.set(value, this.body.hold(compute(value)));
      return known.get(value)!;
    };
  }

  private printStatement(statement: Statement): void {
    const { slots, settled } = this.scope;
    switch (statement.kind) {
      case "define":
        return this.define(statement.node, statement.from);
      case "store":
        return this.store(statement.store);
      case "add": {
        const slot = slots.get(statement.total)!;
        return this.body.run(storeVector(slot, add(loadVector(slot), this.read(statement.term))));
      }
      case "settle":
        return this.body.run(storeLane(settled, this.read(statement.condition)));
    }
  }

  private readonly read = (scalar: Scalar): Bytes => {
    if (!isNode(scalar)) return this.scope.linker.number(scalar);
    if (!this.values.has(scalar))
      this.values.set(scalar, loadVector(this.scope.slots.get(scalar)!));
    return this.values.get(scalar)!;
  };

  private define(node: Node, from?: Node): void {
    if (node.op === "call") return this.callRoutine(node);
    const value = this.body.hold(from ? this.load(from) : this.compute(node));
    this.values.set(node, value);
    let backlog = 1;
    for (const arg of from ? [] : node.args) backlog += this.backlogs.get(arg) ?? 0;
    const slot =
      this.scope.slots.get(node) ?? (backlog > MOST_BACKLOG ? this.scope.waste : undefined);
    if (slot === undefined) this.backlogs.set(node, backlog);
    else this.body.run(storeVector(slot, value));
  }

  private compute(node: Node): Bytes {
    const { linker, calls } = this.scope;
    if (node.op === "cell" || node.op === "series") return this.load(node);
    if (node.op === "pick") {
      return loadNumber(calls.get(node.args[0])!.output.address + node.index * NUMBER_BYTES);
    }
    const args = node.args.map(this.read);
    const lanes = this.step.paired && isDated(node) ? [0, 1] : [0];
    return TEMPLATES[node.op]?.(this.writer, ...args) ?? linker.inLibrary(node.op, args, lanes);
  }

  private callRoutine(node: Node): void {
    const { linker, calls } = this.scope;
    const [routine, size] = [node.symbol as Routine, node.index];
    const input = linker.reserve(node.args.length);
    const site = { routine, size, input, output: linker.reserve(resultCount(routine, size)) };
    calls.set(node, site);
    this.body.run(
      node.args.map((arg, i) => storeLane(input.address + i * NUMBER_BYTES, this.read(arg))),
      linker.callImport(RUN_ROUTINE, [integer(linker.linked.calls.push(site) - 1)]),
    );
  }

  private load(place: Node): Bytes {
    const [offset, [first, second]] = [place.index * NUMBER_BYTES, this.rowsOf(place)];
    const twice = loadNumber(offset, first);
    return second === undefined ? twice : op("v128.load64_lane", [second, twice], offset, 1);
  }

  private store({ target, value, accumulate }: Store): void {
    const [offset, rows] = [target.index * NUMBER_BYTES, this.rowsOf(target)];
    const term = this.read(value);
    if (accumulate && this.step.paired && this.scope.sharedRows.has(target.symbol)) {
      // Two dates may share a row. An odd date is in both lanes, and counts once.
      const [first, second] = rows.map((row, lane) =>
        storeLane(offset, add(loadNumber(offset, row), term), lane, row),
      );
      return this.body.run(first, when(op("i32.ne", this.dates), second));
    }
    const stored = accumulate ? this.body.hold(add(this.load(target), term)) : term;
    this.body.run(rows.map((row, lane) => storeLane(offset, stored, lane, row)));
  }

  /** The address of the row that holds a place, for each lane that has its own. */
  private rowsOf({ op: kind, symbol, lag }: Node): Bytes[] {
    const { linker, sharedRows } = this.scope;
    if (kind === "cell") return [integer(linker.linked.cells[symbol].address)];
    const key = `${symbol}:${lag}`;
    if (!this.rows.has(key)) {
      const shared = sharedRows.get(symbol);
      const addresses = this.datesOf(symbol).map((now) => {
        const date = plus(now, -lag);
        const row = shared ? op("i32.load", [entryOf(linker, shared, date)], 0) : date;
        const offset = times(row, linker.layout.series[symbol] * NUMBER_BYTES);
        return this.body.hold(op("i32.add", [linker.startOf(symbol), offset]), "i32");
      });
      this.rows.set(key, addresses);
    }
    return this.rows.get(key)!;
  }

  private datesOf(array: string): Bytes[] {
    const cursor = this.step.loop?.cursors?.[array];
    if (cursor === undefined) return this.dates;
    const address = integer(this.scope.linker.linked.cells[CURSORS].address);
    return [op("i32.trunc_f64_s", [op("f64.load", [address], cursor * NUMBER_BYTES)])];
  }
}
