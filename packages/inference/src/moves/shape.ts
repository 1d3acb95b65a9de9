import { greatest } from "../collections";
import { mean, variance } from "../diagnostics/moments";
import { Chart } from "../numerics/chart";
import { dot } from "../numerics/dense";
import { estimateMetric } from "../numerics/metric";
import { chooseShears } from "../numerics/shears";
import { chooseBends } from "../numerics/warp";
import type { Tuning } from "./tuning";

/** Where one chain's block went in a window of warm-up, and the density's slopes there. */
export interface Track {
  points: Float64Array[];
  gradients: Float64Array[];
  /** Those of the points, not copies, at which its sweeps ended; the rest lie along its trajectories. */
  stops: Float64Array[];
}

/** A quarter turn, after which a standard normal has forgotten where it began. */
export const QUARTER_TURN = Math.PI / 2;
const LONGEST_DURATION = 12 * QUARTER_TURN;
/** A coordinate's variance over its mean squared move; that of independent draws is a half. */
const SLOWNESS_ALLOWED = 1.2;

function meanSquaredMove(tracks: Track[], place: number): number {
  return mean(
    tracks.flatMap(({ stops }) =>
      stops.slice(1).map((point, i) => (point[place] - stops[i][place]) ** 2),
    ),
  );
}

/** The straightening, metric and duration that suit some chains in one mode. It straightens their tracks. */
export function learnShape(tuning: Tuning, tracks: Track[]): Partial<Tuning> {
  const all = {
    points: tracks.flatMap(({ points }) => points),
    gradients: tracks.flatMap(({ gradients }) => gradients),
  };
  const stops = tracks.flatMap((track) => track.stops);
  if (stops.length < 2) return {};
  const isTransport = tuning.target === "transport";
  const bends = isTransport ? chooseBends(stops) : [];
  new Chart({ bends }).straightenAll(all.points, all.gradients);
  const metric = estimateMetric(all.points, all.gradients, Float64Array.from(tuning.root));
  const { shears, root } = isTransport
    ? chooseShears(all.points, all.gradients, metric)
    : { shears: [], root: metric };

  const size = tuning.coordinates.length;
  const durations = tuning.coordinates.map((_, i) => {
    const row = root.subarray(i * size, (i + 1) * size);
    const spread = variance(all.points.map((point) => point[i]));
    // Where the posterior is not normal it is wider than the metric says, and takes longer to cross.
    const crossing = QUARTER_TURN * Math.sqrt(spread / dot(row, row));
    // Along a curved ridge a chain diffuses, and its moves grow in proportion to their duration.
    const slowness = (isTransport && spread / meanSquaredMove(tracks, i)) || 0;
    return Math.max(crossing, tuning.duration * Math.sqrt(slowness / SLOWNESS_ALLOWED));
  });
  const duration = Math.min(LONGEST_DURATION, greatest(durations, QUARTER_TURN));
  return { bends, shears, root: Array.from(root), duration };
}
