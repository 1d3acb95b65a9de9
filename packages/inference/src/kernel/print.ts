import { isNode, type Node, type Op } from "../graph/node";
import { Body } from "../wasm/body";
import { type Bytes, op } from "../wasm/instructions";
import type { Definition } from "../wasm/module";
import type { Kernel, Loop } from "./kernel";
import { inputsOfSettling, type Layout, layOut, reachOf, sharedArrays } from "./layout";
import { type Linked, Linker } from "./linker";
import { TEMPLATES } from "./operations";
import { LoopPrinter, sharedRowsOf } from "./print-loop";
import { type KernelScope, PiecePrinter } from "./print-piece";
import { schedule, type Step } from "./schedule";
import { operandsOf, type Statement } from "./statements";

/** Generated code, with what it needs to run. No name or text of the user's is in it. */
export interface Code extends Linked {
  layout: Layout;
  /** How many rows of each array of series the loops touch. */
  reach: Record<string, number>;
  /** For each loop that settles, the columns of the table that it reads. */
  settling: number[][];
}

/** The one place that turns kernels into WebAssembly. */
export function printKernels(kernels: Record<string, Kernel>, declared: Layout): Code {
  const scheduled = Object.entries(kernels).map(([name, k]) => ({ name, steps: schedule(k) }));
  const steps = scheduled.flatMap((kernel) => kernel.steps);
  const layout = layOut(steps, declared);
  const settling = steps.filter((step) => step.loop?.settled !== undefined);
  const loops = settling.map((step) => step.loop!);
  const linker = new Linker(layout, operationsOfLibrary(steps));
  for (const { name, steps } of scheduled) {
    linker.define({ ...printKernel(linker, steps, loops), exportAs: name });
  }
  return {
    ...linker.linked,
    layout,
    reach: reachOf(steps),
    settling: settling.map(inputsOfSettling),
  };
}

function operationsOfLibrary(steps: Step[]): Map<Op, number> {
  const counts = new Map<Op, number>();
  for (const statement of steps.flatMap((step) => step.pieces.flat())) {
    if (statement.kind !== "define") continue;
    const { op, args } = statement.node;
    const isOperation = args.length > 0 && op !== "call" && op !== "pick";
    if (isOperation && !(op in TEMPLATES)) counts.set(op, args.length);
  }
  return counts;
}

/** Values are local to a piece. Totals, and those that another piece needs, have slots in memory. */
function reserveSlots(linker: Linker, pieces: Statement[][]): Map<Node, number> {
  const slots = new Map<Node, number>();
  for (const piece of pieces) {
    const own = new Set<Node>();
    for (const statement of piece) {
      if (statement.kind === "define") own.add(statement.node);
      const needed = operandsOf(statement);
      for (const node of statement.kind === "add" ? [...needed, statement.total] : needed) {
        if (isNode(node) && !own.has(node) && !slots.has(node)) {
          slots.set(node, linker.reserveSlot());
        }
      }
    }
  }
  return slots;
}

function printKernel(linker: Linker, steps: Step[], settling: Loop[]): Definition {
  const pieces = steps.flatMap((step) => step.pieces);
  const scope: KernelScope = {
    linker,
    slots: reserveSlots(linker, pieces),
    calls: new Map(),
    sharedRows: new Map(),
    settled: linker.reserveSlot(),
    waste: linker.reserveSlot(),
  };
  const body = new Body();
  for (const step of steps) body.run(printStep(scope, body, step, settling));
  return body.finish();
}

function printStep(scope: KernelScope, body: Body, step: Step, settling: Loop[]): Bytes {
  const { loop, pieces } = step;
  const number = loop ? settling.indexOf(loop) : -1;
  if (loop && number >= 0) {
    for (const array of sharedArrays(loop)) scope.sharedRows.set(array, sharedRowsOf(number));
  }
  const functions = pieces.map((piece) =>
    scope.linker.define(new PiecePrinter(scope, step).print(piece)),
  );
  const visit = (...dates: Bytes[]): Bytes => functions.map((piece) => op("call", dates, piece));
  if (!loop) return visit();

  const totals = pieces.flat().flatMap((s) => (s.kind === "add" ? scope.slots.get(s.total)! : []));
  const printer = new LoopPrinter(scope, body, totals, visit);
  if (step.paired) return printer.inPairs(loop);
  if (number >= 0) return printer.untilSettled(loop, number);
  return printer.oneByOne(loop, loop.follows && sharedRowsOf(settling.indexOf(loop.follows)));
}
