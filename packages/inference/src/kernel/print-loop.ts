import type { Body } from "../wasm/body";
import { type Bytes, get, integer, op, plus, repeatWhile, set, when } from "../wasm/instructions";
import type { Loop } from "./kernel";
import { add, loadNumber, NUMBER_BYTES, storeLane, storeVector } from "./lanes";
import { entryOf, type KernelScope } from "./print-piece";

/** The names of a settling loop's two arrays of integers. */
export const repeatsOf = (loop: number): string => `repeats${loop}`;
export const sharedRowsOf = (loop: number): string => `sharedRows${loop}`;

/** Runs the pieces of a loop's body, at the dates given for its lanes. */
type Visit = (...dates: Bytes[]) => Bytes;

/** Writes the code that takes a loop's body through its dates. `totals` are the slots of its sums. */
export class LoopPrinter {
  private readonly date: number;

  constructor(
    private readonly scope: KernelScope,
    private readonly body: Body,
    private readonly totals: number[],
    private readonly visit: Visit,
  ) {
    this.date = body.declare("i32");
    body.run(totals.map((slot) => storeVector(slot, scope.linker.number(0))));
  }

  inPairs({ rows: { from, to } }: Loop): Bytes {
    const t = get(this.date);
    const odd = Math.max(to - from, 0) % 2;
    const secondLanes = this.totals.map((slot) => slot + NUMBER_BYTES);
    const first = [
      this.visit(integer(from), integer(from)),
      secondLanes.map((lane) => storeLane(lane, this.scope.linker.number(0))),
    ];
    return [
      odd ? first : [],
      this.upward(from + odd, to, [this.visit(t, plus(t, 1)), this.advance(2)]),
      this.totals.map((slot, i) =>
        storeVector(slot, add(loadNumber(slot), loadNumber(secondLanes[i]))),
      ),
    ];
  }

  /** With `shared`, visits only the dates that a settling loop computed. */
  oneByOne({ rows: { from, to }, backward }: Loop, shared?: string): Bytes {
    const t = get(this.date);
    if (!backward) return this.upward(from, to, [this.visit(t), this.advance(1)]);
    const skip = shared ? set(this.date, op("i32.load", [this.entry(shared)], 0)) : [];
    return [
      set(this.date, integer(to - 1)),
      repeatWhile(op("i32.ge_s", [t, integer(from)]), [skip, this.visit(t), this.advance(-1)]),
    ];
  }

  /** `number` is the loop's place among those that settle. */
  untilSettled({ rows: { from, to } }: Loop, number: number): Bytes {
    const { linker, settled } = this.scope;
    const [t, computed] = [get(this.date), this.body.declare("i32")];
    const isSettled = op("i32.trunc_f64_s", [op("f64.load", [integer(0)], settled)]);
    const repeats = op("i32.load", [this.entry(repeatsOf(number))], 0);
    const isNeeded = op("i32.eqz", [op("i32.and", [isSettled, repeats])]);
    return [
      storeLane(settled, linker.number(0)),
      this.upward(from, to, [
        when(isNeeded, set(computed, t)),
        op("i32.store", [this.entry(sharedRowsOf(number)), get(computed)], 0),
        when(isNeeded, this.visit(t)),
        this.advance(1),
      ]),
    ];
  }

  private upward(from: number, to: number, body: Bytes): Bytes {
    const goesOn = op("i32.lt_s", [get(this.date), integer(to)]);
    return [set(this.date, integer(from)), repeatWhile(goesOn, body)];
  }

  private advance(by: number): Bytes {
    return set(this.date, plus(get(this.date), by));
  }

  private entry(array: string): Bytes {
    return entryOf(this.scope.linker, array, get(this.date));
  }
}
