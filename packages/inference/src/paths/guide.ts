import { range } from "../collections";

/**
 * Where the states have been in warm-up: the mean and sd of each, by date and then column. It is
 * frozen before any draw is kept, and places the path move's candidates and the stand-in.
 */
export interface Guide {
  centre: number[];
  spread: number[];
}

/** Gathers a guide from the sweeps of one window. */
export class GuideBuilder {
  private readonly sums: Float64Array;
  private readonly squares: Float64Array;
  private count = 0;

  constructor(private readonly previous: Guide) {
    this.sums = new Float64Array(previous.centre.length);
    this.squares = this.sums.slice();
  }

  observe(states: Float64Array): void {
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
    };
  }
}

/** The mean and sd of a mixture of equal parts. */
function pool(centres: number[], spreads: number[]): [centre: number, spread: number] {
  const centre = centres.reduce((a, b) => a + b) / centres.length;
  const squares = centres.reduce((total, x, i) => total + (x - centre) ** 2 + spreads[i] ** 2, 0);
  return [centre, Math.sqrt(squares / centres.length)];
}

export function poolGuides(guides: Guide[]): Guide {
  const pooled = guides[0].centre.map((_, i) =>
    pool(
      guides.map(({ centre }) => centre[i]),
      guides.map(({ spread }) => spread[i]),
    ),
  );
  return { centre: pooled.map(([centre]) => centre), spread: pooled.map(([, spread]) => spread) };
}

/** The mean and sd of one column over some dates. */
export function overDates(
  guide: Guide,
  width: number,
  column: number,
  rows: { from: number; to: number },
): [centre: number, spread: number] {
  const places = range(rows.to - rows.from, rows.from).map((t) => t * width + column);
  return pool(
    places.map((i) => guide.centre[i]),
    places.map((i) => guide.spread[i]),
  );
}
