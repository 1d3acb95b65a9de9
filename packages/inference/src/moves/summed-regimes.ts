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
    this.span = this.labels.size ** program.transport!.order;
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
    const { labels, span, program, weights } = this;
    const shares = Array.from(this.machine.arrays[SHARES]);
    const width = firstShare(program.labels, program.labels.length);
    const columns = range(labels.size).map((k) => this.columnsOf(k));
    const [later, earlier] = [new Float64Array(span).fill(1, 0, 1), new Float64Array(span)];
    for (let t = program.dates.to - 1; t >= program.dates.from; t--) {
      const isLast = t === program.dates.to - 1;
      for (let i = 0; i < width; i++) shares[t * width + i] = 0;
      for (let given = 0; given < (isLast ? 1 : span); given++) {
        const count = this.weigh(t, isLast ? undefined : given);
        for (let i = 0; i < count; i++) {
          const [labelling, chance] = [isLast ? i : given + i * span, later[given] * weights[i]];
          earlier[Math.floor(labelling / labels.size)] += chance;
          for (const column of columns[labelling % labels.size])
            shares[t * width + column] += chance;
        }
      }
      later.set(earlier);
      earlier.fill(0);
    }
    return shares;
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
    const count = weights.length / stride;
    let [top, total] = [-Infinity, 0];
    for (let i = 0; i < count; i++) top = Math.max(top, forward[from + i * stride]);
    for (let i = 0; i < count; i++)
      total += weights[i] = Math.exp(forward[from + i * stride] - top);
    for (let i = 0; i < count; i++) weights[i] /= total;
    return count;
  }
}
