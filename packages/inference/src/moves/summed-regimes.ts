import { firstShare, SHARES } from "../analyse/shares";
import { range } from "../collections";
import { FORWARD, type Program } from "../emit/program";
import { REGIMES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { Labels } from "../paths/candidates";
import type { Random } from "../random/random";

/** The backward pass over what `emit/regime-sum.ts` has left of the last evaluation. */
export class SummedRegimes {
  private readonly labels: Labels;
  /** How many labellings there are of the dates that a message spans. */
  private readonly span: number;
  private readonly weights: Float64Array;

  constructor(
    private readonly machine: Machine,
    private readonly program: Program,
  ) {
    this.labels = new Labels(program.labels);
    this.span = (this.labels.size ** program.transport!.order) | 0;
    this.weights = new Float64Array(this.span * this.labels.size);
  }

  /** Draws the regimes' path. */
  draw(random: Random): void {
    const { labels, span, program } = this;
    const regimes = this.machine.arrays[REGIMES];
    let later: number | undefined;
    for (let t = program.dates.to - 1; t >= program.dates.from; t--) {
      const count = this.weigh(t, later);
      const picked = random.category(this.weights, count);
      const labelling: number = later === undefined ? picked : later + picked * span;
      labels.place(labelling % labels.size, t, 0, regimes, t * program.labels.length);
      later = Math.floor(labelling / labels.size);
    }
  }

  /** Each label's probability given all the data, laid out as `SHARES` is. */
  smooth(): number[] {
    const { labels, span, program } = this;
    const { from, to } = program.dates;
    const width = firstShare(program.labels, program.labels.length);
    const shares = this.machine.arrays[SHARES].slice().fill(0, from * width, to * width);
    const columns = range(labels.size).map((k) => this.columnsOf(k));
    const chances = new Float64Array(labels.size);
    let later: Float64Array = Float64Array.of(1);
    const spare = [new Float64Array(span), new Float64Array(span)];
    for (let t = to - 1; t >= from; t--) {
      later = this.stepBack(t, later, spare[t % 2], chances);
      for (let k = 0; k < chances.length; k++) {
        for (let i = 0; i < columns[k].length; i++) shares[t * width + columns[k][i]] += chances[k];
      }
    }
    return Array.from(shares);
  }

  /** From the chances of the labellings that a date passes on, fills those of its labels and of what it was passed. */
  private stepBack(
    t: number,
    later: Float64Array,
    earlier: Float64Array,
    chances: Float64Array,
  ): Float64Array {
    const { weights, span } = this;
    const isLast = t === this.program.dates.to - 1;
    for (let i = 0; i < span; i++) earlier[i] = 0;
    for (let k = 0; k < chances.length; k++) chances[k] = 0;
    for (let given = 0; given < later.length; given++) {
      const count = this.weigh(t, isLast ? undefined : given);
      for (let i = 0; i < count; i++) {
        const labelling = isLast ? i : given + i * span;
        earlier[(labelling / chances.length) | 0] += later[given] * weights[i];
        chances[labelling % chances.length] += later[given] * weights[i];
      }
    }
    return earlier;
  }

  /** Where one date's kth labelling counts in its row of shares. */
  private columnsOf(k: number): number[] {
    const { labels } = this.program;
    const held = new Float64Array(labels.length);
    this.labels.place(k, 0, 0, held, 0);
    return Array.from(held, (label, chain) => firstShare(labels, chain) + label - 1);
  }

  /** Fills `weights` with the chances of a date's labellings that end in `later`, and counts them. */
  private weigh(t: number, later: number | undefined): number {
    const { weights, span } = this;
    const forward = this.machine.arrays[FORWARD];
    const from = t * weights.length + (later ?? 0);
    const stride = later === undefined ? 1 : span;
    const count = (weights.length / stride) | 0;
    let [top, total] = [-Infinity, 0];
    for (let i = 0; i < count; i++) top = Math.max(top, forward[from + i * stride]);
    for (let i = 0; i < count; i++)
      total += weights[i] = Math.exp(forward[from + i * stride] - top);
    for (let i = 0; i < count; i++) weights[i] /= total;
    return count;
  }
}
