import { range } from "../collections";
import { DATA, type Node, REGIMES, STATES } from "../graph/node";
import type { Rows } from "../kernel/kernel";
import { evaluateColumn } from "../lower/columns";
import type { Template } from "../lower/template";
import type { World } from "../simulate/generator";
import { type Fitted, KeptDraws } from "../results/kept-draws";

/** The sample as one kept draw at a time has it: its params, and its series at any date. */
export class History {
  readonly template: Template;
  readonly count: number;
  params: number[] = [];
  private readonly kept: KeptDraws;
  private readonly origin: number;
  private readonly world: World;
  private readonly known = new Map<Node, Float64Array>();

  constructor(readonly fitted: Fitted) {
    this.kept = new KeptDraws(fitted);
    ({ template: this.template, count: this.count } = this.kept);
    const { expanded, columns, sampleRows } = this.template;
    this.origin = Math.min(0, this.kept.firstRow);
    const rows = range(sampleRows.to - this.origin, this.origin);
    const seriesOf = (values: ArrayLike<number> = []): Float64Array =>
      Float64Array.from(rows, (row) => values[row] ?? NaN);
    this.world = {
      [STATES]: expanded.stateCells.map(() => seriesOf()),
      [REGIMES]: expanded.regimes.map(() => seriesOf()),
      [DATA]: columns.map(({ values }) => seriesOf(values)),
    };
    this.turnTo(0, 1);
  }

  /** Turns to number `i` of `total` evenly spaced draws, which repeat if there are too few. */
  turnTo(i: number, total: number): void {
    const kept = Math.floor((i * this.count) / total);
    this.params = this.kept.params(kept);
    this.kept.load(kept, this.world, this.origin);
  }

  /** Writes, by row and then by slot, the values of series or of expressions in the data. */
  read(slots: Node[], { from, to }: Rows, into: Float64Array): void {
    slots.forEach((slot, i) => {
      const series = this.seriesOf(slot);
      for (let row = from; row < to; row++) {
        into[(row - from) * slots.length + i] = series[row - this.origin - slot.lag] ?? NaN;
      }
    });
  }

  private seriesOf(slot: Node): Float64Array {
    if (slot.op === "series") return this.world[slot.symbol as keyof World][slot.index];
    const { columns, sampleRows } = this.template;
    if (!this.known.has(slot)) {
      this.known.set(slot, evaluateColumn(slot, columns, { from: this.origin, to: sampleRows.to }));
    }
    return this.known.get(slot)!;
  }
}
