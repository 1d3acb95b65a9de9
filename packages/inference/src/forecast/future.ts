import { range, unique } from "../collections";
import type { Leaves } from "../graph/interpret";
import { isKnown, PARAMS, type Scalar } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { instantiate, type Machine } from "../kernel/instantiate";
import { dateOfRow } from "../lower/calendar";
import { evaluateColumn } from "../lower/columns";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";
import { emitFuture, FRAME, type FutureProgram, type PlacedRule } from "./emit";
import { Labels } from "./labels";
import { quantileAtShock } from "./quantile";
import { SHOCKS } from "./rules";
import { type Series, seriesOf } from "./series";
import type { Start } from "./starts";

/** Turns one date's continuously compounded zeros into another quote, in percent. */
export type Requote = (zeros: number[], years: number[]) => number[];

interface Stage {
  kernel: () => void;
  /** The slots that are plain copies, and the places of their inputs. */
  slots: Int32Array;
  places: Int32Array;
  others: PlacedRule[];
}

/** The dates after a sample, as a function of a draw of the posterior, the regimes' labels and normal shocks. */
export class Future {
  readonly series: Series[];
  readonly program: FutureProgram;
  readonly labels: Labels;
  /** Of the last run, by date and then series. A cell is a place in it. */
  private readonly values: Float64Array;
  /** Whether each date's yields are in the quote that was asked for, which is dear to work out. */
  private readonly isQuoted: Uint8Array;
  /** For each exogenous series, its values at the future dates. They begin as its last. */
  readonly exogenous = new Map<Series, Float64Array>();
  private readonly machine: Machine;
  /** The machine's arrays; `now` has the present date's shocks. */
  private readonly frame: Float64Array;
  private readonly now: Float64Array;
  private readonly inputs: Float64Array;
  private readonly presentRow: Float64Array;
  private readonly stages: Stage[];
  private readonly slotOfSeries: Int32Array;
  /** The frame at the sample's last date. */
  private readonly past: Float64Array;
  private readonly data: Float64Array[];
  private readonly given: { slot: number; values: Float64Array }[];
  private readonly drawnSlots: Int32Array;
  private readonly panels: { columns: number[]; years: number[] }[];

  constructor(
    readonly template: Template,
    readonly horizon: number,
    private readonly requote?: Requote,
  ) {
    const series = (this.series = seriesOf(template));
    const { code, slots, depth, stages } = (this.program = emitFuture(template, series));
    const rules = stages.flat();
    this.machine = instantiate(code, new Float64Array(0), 0);
    ({
      [FRAME]: this.frame,
      [SHOCKS]: this.now,
      inputs: this.inputs,
      presentRow: this.presentRow,
    } = this.machine.arrays);
    this.stages = stages.map((placed, i) => {
      const copies = placed.filter(({ finish }) => finish.kind === "copy");
      return {
        kernel: this.machine.kernels[`stage${i}`],
        slots: Int32Array.from(copies, ({ slot }) => slot),
        places: Int32Array.from(copies, ({ at }) => at),
        others: placed.filter(({ finish }) => finish.kind !== "copy"),
      };
    });
    this.labels = new Labels(template, horizon);
    this.values = new Float64Array(horizon * series.length);
    this.isQuoted = new Uint8Array(horizon);
    this.slotOfSeries = Int32Array.from(series, ({ value }) => slots.indexOf(value));
    this.past = new Float64Array(depth * slots.length);
    this.drawnSlots = Int32Array.from(
      rules.filter(({ finish, shock }) => finish.kind !== "solve" && shock !== undefined),
      ({ slot }) => slot,
    );

    const { to } = template.sampleRows;
    const upToEnd = (value: Scalar, from: number): Float64Array =>
      evaluateColumn(isKnown(value) ? value : NaN, template.columns, { from, to });
    this.data = slots.map((value) => upToEnd(value, to - depth).reverse());
    for (const one of series.filter(({ kind }) => kind === "exogenous")) {
      const last = upToEnd(one.value, 0).findLast(Number.isFinite);
      this.exogenous.set(one, new Float64Array(horizon).fill(last ?? NaN));
    }
    const unknown = new Float64Array(horizon).fill(NaN);
    this.given = slots.flatMap((value, slot) => {
      if (rules.some((rule) => rule.slot === slot)) return [];
      const values = [...this.exogenous].find(([one]) => one.value === value)?.[1];
      return { slot, values: values ?? unknown };
    });
    const yields = range(series.length).filter((i) => series[i].kind === "observed");
    this.panels = unique(series.flatMap(({ panel }) => panel?.data ?? [])).map((data) => {
      const columns = yields.filter((i) => series[i].panel?.data === data);
      return { columns, years: columns.map((i) => series[i].panel!.years) };
    });
  }

  cellOf(series: Series, horizon: number): number {
    return (horizon - 1) * this.series.length + this.series.indexOf(series);
  }

  /** The place of the shock that moves a cell and nothing before it, if it has one. */
  ownShock(cell: number): number | undefined {
    const [{ stages, shocks }, { length }] = [this.program, this.series];
    const shock = stages
      .flat()
      .find(({ slot }) => slot === this.slotOfSeries[cell % length])?.shock;
    return shock === undefined ? undefined : Math.floor(cell / length) * shocks + shock;
  }

  begin({ params, latent }: Start): void {
    const { past, data, template } = this;
    const { slots } = this.program;
    this.machine.arrays[PARAMS].set(params);
    this.machine.kernels.onParams();
    latent.forEach((row, back) => {
      const at = back * slots.length;
      for (let slot = 0; slot < slots.length; slot++)
        past[at + slot] = row[slot] ?? data[slot][back];
      for (const { value, stateCell } of template.expanded.exactObservations) {
        past[at + slots.indexOf(value)] = row[stateCell];
      }
    });
  }

  /**
   * Simulates the first `dates`. With `random` the labels are drawn, and otherwise they are
   * those of the last run. False if the path leaves the range in which the equations are defined.
   */
  run(shocks: Float64Array, dates: number, random?: Random): boolean {
    const { frame, now, inputs, presentRow, values, slotOfSeries, drawnSlots } = this;
    const { past, given, stages } = this;
    const [width, firstRow] = [frame.length - past.length, this.template.sampleRows.to];
    let total = 0;
    this.labels.begin(random);
    for (let date = 0; date < dates; date++) {
      const before = date === 0 ? past : frame;
      for (let i = past.length - 1; i >= 0; i--) frame[width + i] = before[i];
      presentRow[0] = firstRow + date;
      for (let i = 0; i < now.length; i++) now[i] = shocks[date * now.length + i];
      for (let i = 0; i < given.length; i++) frame[given[i].slot] = given[i].values[date];
      for (let k = 0; k < stages.length; k++) {
        const { kernel, slots, places, others } = stages[k];
        kernel();
        for (let i = 0; i < slots.length; i++) frame[slots[i]] = inputs[places[i]];
        for (let i = 0; i < others.length; i++)
          frame[others[i].slot] = this.finish(others[i], date);
      }
      for (let i = 0; i < drawnSlots.length; i++) total += frame[drawnSlots[i]];
      const at = date * slotOfSeries.length;
      for (let i = 0; i < slotOfSeries.length; i++) values[at + i] = frame[slotOfSeries[i]];
      this.isQuoted[date] = 0;
    }
    return Number.isFinite(total) && !Number.isNaN(this.labels.logRatio);
  }

  /** A cell of the last run. */
  read(cell: number): number {
    if (this.requote) this.convert(Math.floor(cell / this.series.length), this.requote);
    return this.values[cell];
  }

  /** A value at the end of the sample that the equations read and that is unknown, as a message names it. */
  missing(): string | undefined {
    const { slots, stages } = this.program;
    const inputs = stages
      .flat()
      .flatMap((rule) => (rule.finish.kind === "solve" ? [] : rule.inputs));
    const place = loadsOf(inputs, FRAME)
      .map(({ index }) => index - slots.length)
      .find((index) => Number.isNaN(this.past[index]));
    if (place === undefined) return undefined;
    const { dataset, sampleRows } = this.template;
    const date = dateOfRow(dataset, sampleRows.to - 1 - Math.floor(place / slots.length));
    const series = this.series.find(({ value }) => value === slots[place % slots.length]);
    return `${series ? `\`${series.name}\`` : "a datum"} at ${date}`;
  }

  private finish(
    { finish, target, at, inputs: { length }, shock }: PlacedRule,
    date: number,
  ): number {
    const { inputs, now } = this;
    if (finish.kind === "solve") return finish.solver.solve(inputs[at], this.readData);
    if (finish.kind !== "quantile") return this.labels.next(target.index, date, inputs, at, length);
    const [lower, upper, ...args] = inputs.subarray(at, at + length);
    return quantileAtShock(finish.family, args, [lower, upper], now[shock!]);
  }

  private readonly readData: Leaves = ({ op, index, lag }) => {
    const { frame, presentRow } = this;
    if (op === "row") return presentRow[0];
    const { stateCells, regimes } = this.template.expanded;
    return frame[lag * this.program.slots.length + stateCells.length + regimes.length + index];
  };

  private convert(date: number, requote: Requote): void {
    if (this.isQuoted[date]) return;
    this.isQuoted[date] = 1;
    const at = date * this.series.length;
    for (const { columns, years } of this.panels) {
      const zeros = columns.map((column) => this.values[at + column]);
      requote(zeros, years).forEach((value, i) => (this.values[at + columns[i]] = value));
    }
  }
}
