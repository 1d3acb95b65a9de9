import { range } from "../collections";
import { mean, variance } from "../diagnostics/moments";
import type { Whitening } from "../numerics/whitening";
import { dot } from "../numerics/dense";

/** A cut explains 0.64 of a normal's variance, and 0.75 of a uniform's. More than this takes two modes. */
const TWO_MODES = 0.8;
/** With fewer points than this for each coordinate, some direction parts them by chance. */
const POINTS_FOR_EACH_COORDINATE = 10;
const MOST_TURNS = 8;

interface Cut {
  /** The share of the values' variance that lies between the two sides. */
  explained: number;
  values: Float64Array;
  at: number;
}

const sidesOf = ({ values, at }: Cut): boolean[] => Array.from(values, (value) => value < at);

/** The cut that explains most of the values' variance (Otsu 1979), and leaves `least` on each side. */
function cutOf(values: Float64Array, least: number): Cut {
  const sorted = values.toSorted();
  const [centre, spread, { length }] = [mean(sorted), variance(sorted), sorted];
  let best = { explained: 0, values, at: Infinity };
  for (let below = 1, sum = 0; below <= length - least; below++) {
    sum += sorted[below - 1] - centre;
    const explained = sum ** 2 / (below * (length - below) * spread);
    if (below >= least && explained > best.explained) {
      best = { explained, values, at: sorted[below] };
    }
  }
  return best;
}

function alongAxes(points: Float64Array[], least: number): Cut {
  return range(points[0].length)
    .map((i) =>
      cutOf(
        Float64Array.from(points, (point) => point[i]),
        least,
      ),
    )
    .reduce((best, cut) => (cut.explained > best.explained ? cut : best));
}

/** Starts from an axis of points that are whitened, and turns to the line between the means of the two sides. */
function alongContrast(points: Float64Array[], least: number): Cut {
  let best = alongAxes(points, least);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const sides = sidesOf(best);
    const share = sides.filter(Boolean).length / sides.length;
    const direction = new Float64Array(points[0].length);
    points.forEach((point, n) => {
      for (let i = 0; i < point.length; i++) direction[i] += (Number(sides[n]) - share) * point[i];
    });
    const cut = cutOf(
      Float64Array.from(points, (point) => dot(direction, point)),
      least,
    );
    if (cut.explained <= best.explained) break;
    best = cut;
  }
  return best;
}

/**
 * Which side of a cut each point lies on. The cut is across one coordinate, unless a contrast of
 * several shows two modes more clearly. `whitening` is that of all the points.
 */
export function bestCut(points: Float64Array[], whitening: Whitening, least: number): boolean[] {
  const plain = alongAxes(points, least);
  if (points.length < POINTS_FOR_EACH_COORDINATE * points[0].length) return sidesOf(plain);
  const whitened = points.map((point) => {
    const offset = new Float64Array(point.length);
    whitening.whiten(point, offset);
    return offset;
  });
  const contrast = alongContrast(whitened, least);
  return sidesOf(contrast.explained > Math.max(TWO_MODES, plain.explained) ? contrast : plain);
}
