import { firstShare, SHARES } from "../analyse/shares";
import { REFERENCE } from "../analyse/stand-in";
import { range } from "../collections";
import { mean } from "../diagnostics/moments";
import type { Program } from "../emit/program";
import { REGIMES, STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";

/**
 * Where the states have been in warm-up: the mean and sd of each, by date and then column. It is
 * frozen before any draw is kept, and places the path move's candidates and the stand-in.
 */
export interface Guide {
  centre: number[];
  spread: number[];
  /** How often each label of each regime has held, laid out as `SHARES` is. */
  shares: number[];
}

/** The followers' wide normal has this many times their sd over the dates. */
const WIDE_NORMAL = 2;

/** Prepares to set the arrays through which the kernels read a guide. */
export function guideSetter({ arrays }: Machine, program: Program, guide: Guide): () => void {
  const width = program.code.layout.series[STATES];
  const pooled = range(width).map((column) => overDates(guide, width, column, program.dates));
  const values = Object.entries({
    [REFERENCE]: program.transport ? guide.centre : [],
    [SHARES]: guide.shares,
    wideCentre: pooled.map(({ centre }) => centre),
    wideScale: pooled.map(({ spread }) => WIDE_NORMAL * spread),
    nearScale: pooled.map(({ within }) => within),
  }).map(([name, list]) => [arrays[name], new Float64Array(list)]);
  return () => values.forEach(([array, list]) => array.set(list));
}

/** Gathers a guide from the sweeps of one window. */
export class GuideBuilder {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private readonly held: Float64Array;
  private count = 0;

  /** `labels` counts those of each chain of regimes. */
  constructor(
    private readonly previous: Guide,
    private readonly labels: number[],
  ) {
    this.held = new Float64Array(previous.shares.length);
    this.sums = new Float64Array(previous.centre.length);
    this.squares = this.sums.slice();
  }

  observe({ [STATES]: states, [REGIMES]: regimes }: Machine["arrays"]): void {
    const { labels } = this;
    const width = firstShare(labels, labels.length);
    labels.forEach((_, chain) => {
      const first = firstShare(labels, chain);
      for (let t = 0; t * labels.length < regimes.length; t++) {
        this.held[t * width + first + regimes[t * labels.length + chain] - 1]++;
      }
    });
    this.count++;
    for (let i = 0; i < this.sums.length; i++) {
      const offset = states[i] - this.previous.centre[i];
      this.sums[i] += offset;
      this.squares[i] += offset * offset;
    }
  }

  /** A state that hardly moved keeps some of its old spread, so that its candidates can still move it. */
  finish(): Guide {
    const { previous, sums, squares, count } = this;
    return {
      centre: previous.centre.map((centre, i) => centre + sums[i] / count),
      spread: previous.spread.map((spread, i) =>
        Math.sqrt(
          Math.max(0, squares[i] / count - (sums[i] / count) ** 2) + spread ** 2 / (count + 1),
        ),
      ),
      shares: Array.from(this.held, (sweeps) => sweeps / count),
    };
  }
}

/** The mean and sd of a mixture of equal parts, and the sd within a part. */
interface Pooled {
  centre: number;
  spread: number;
  within: number;
}

/** Of the parts at every `step`th place from `from`, short of `to`. */
function pool(
  { centre: centres, spread: spreads }: Omit<Guide, "shares">,
  from = 0,
  to = centres.length,
  step = 1,
): Pooled {
  const count = Math.ceil((to - from) / step);
  let [centre, between, within] = [0, 0, 0];
  for (let i = from; i < to; i += step) centre += centres[i] / count;
  for (let i = from; i < to; i += step) {
    between += (centres[i] - centre) ** 2 / count;
    within += spreads[i] ** 2 / count;
  }
  return { centre, spread: Math.sqrt(between + within), within: Math.sqrt(within) };
}

export function poolGuides(guides: Guide[]): Guide {
  const pooled = guides[0].centre.map((_, i) =>
    pool({
      centre: guides.map(({ centre }) => centre[i]),
      spread: guides.map(({ spread }) => spread[i]),
    }),
  );
  return {
    centre: pooled.map(({ centre }) => centre),
    spread: pooled.map(({ spread }) => spread),
    shares: guides[0].shares.map((_, i) => mean(guides.map(({ shares }) => shares[i]))),
  };
}

/** One column, over some dates. */
export function overDates(
  guide: Guide,
  width: number,
  column: number,
  rows: { from: number; to: number },
): Pooled {
  return pool(guide, rows.from * width + column, rows.to * width, width);
}
