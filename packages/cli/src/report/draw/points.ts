import type { Layer } from "../parts";

export interface Point {
  x: number;
  y: number;
  upper: number;
}

const finite = (value: number): number => (Number.isFinite(value) ? value : NaN);

/**
 * A layer's points, in at most `buckets` runs, so that a long series costs no more than its pixels.
 * A line keeps each run's extremes, a band its envelope, and a shade its mean.
 */
export function pointsOf(layer: Layer, buckets: number): Point[] {
  const { kind, x, y } = layer;
  const upper = kind === "band" ? layer.upper : y;
  const all = Array.from(x, (at, i) => ({ x: at, y: finite(y[i]), upper: finite(upper[i]) }));
  const size = Math.ceil(all.length / buckets);
  if (size <= 2) return all;
  const points: Point[] = [];
  for (let from = 0; from < all.length; from += size) {
    const run = all.slice(from, from + size).filter((it) => !Number.isNaN(it.y + it.upper));
    if (run.length === 0) {
      points.push(all[from]);
      continue;
    }
    const lowest = run.reduce((a, b) => (b.y < a.y ? b : a));
    const highest = run.reduce((a, b) => (b.upper > a.upper ? b : a));
    const middle = run[run.length >> 1];
    if (kind === "band") points.push({ x: middle.x, y: lowest.y, upper: highest.upper });
    else if (kind === "shade")
      points.push({ ...middle, y: run.reduce((sum, it) => sum + it.y, 0) / run.length });
    else points.push(...run.filter((it) => it === lowest || it === highest));
  }
  return points;
}

/** The points that a line would not show, as they have a gap on each side. */
export function isolated(points: Point[]): Point[] {
  const isGap = (i: number): boolean => Number.isNaN(points[i]?.y ?? NaN);
  return points.filter((_, i) => !isGap(i) && isGap(i - 1) && isGap(i + 1));
}
