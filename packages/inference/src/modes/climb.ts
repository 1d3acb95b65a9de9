import { range } from "../collections";
import type { Gibbs } from "../moves/gibbs";
import type { Target } from "../moves/target";
import { climb } from "../numerics/climb";
import { covarianceAtPoint } from "../numerics/curvature";
import { multiplyUpper } from "../numerics/dense";
import type { Objective } from "../numerics/objective";
import type { Random } from "../random/random";
import { type Mode, Whitening } from "./mode";

/** Where a climb begins: a draw from the prior or, for a hop, a mode with some of that draw mixed in. */
export interface Start {
  params: number[];
  hop?: { from: number; redrawn: number[] };
}

/** What a climb ends at. It gives up on a peak that is known, or is far below the best. */
export type Summit = { mode: Mode } | { known: number } | { lowLogDensity: number };

/** Vague priors give draws such as 1e200; these are the sizes to which coordinates are squashed. */
const SQUASHES = [Infinity, 10, 3, 1, 0.3];
/** A draw is squashed further only if that shrinks the size of its log density this many times. */
const FAR_WORSE = 100;
/** Conjugate draws bring most params to the right scale at once, which a climb cannot. */
const OPENING_SWEEPS = 3;
const MOST_ROUNDS = 8;
const EVALUATIONS_IN_A_ROUND = 200;
const SMALL_GAIN = 0.5;
/** In squared standard deviations. */
const SAME_PEAK = 1;
/** No peak this much lower than another is wide enough to hold as much mass. */
const HOPELESS = 40;

/** The mildest squash of some params, as a point, that is not far worse than the best. */
export function tame(target: Target, params: number[]): Float64Array {
  target.params.set(params);
  target.locate();
  const points = SQUASHES.map((limit) =>
    target.point.map((x) => (limit === Infinity ? x : limit * Math.tanh((x || 0) / limit))),
  );
  const values = points.map((point) => target.logDensityAt(point));
  const best = Math.max(...values);
  return points[values.findIndex((value) => value >= best - FAR_WORSE * Math.abs(best))];
}

function openingPoint(
  target: Target,
  gibbs: Gibbs,
  start: Start,
  known: Mode[],
  random: Random,
): Float64Array {
  let point = tame(target, start.params);
  if (start.hop) {
    const { from, redrawn } = start.hop;
    const mixed = point.map((x, i) => (redrawn.includes(i) ? x : known[from].centre[i]));
    if (target.logDensityAt(mixed) > -Infinity) point = mixed;
  }
  if (target.logDensityAt(point) === -Infinity) return point;
  for (let sweep = 0; sweep < OPENING_SWEEPS; sweep++) gibbs.step(random);
  target.locate();
  return target.logDensityAt(target.point) > -Infinity ? target.point.slice() : point;
}

/** Climbs in the coordinates that `root` whitens. */
function climbWhitened(
  objective: Objective,
  from: Float64Array,
  root: ArrayLike<number>,
): { point: Float64Array; value: number; finished: boolean } {
  const whitening = new Whitening(from, root);
  const point = from.slice();
  const whitened: Objective = (offset, gradient) => {
    whitening.restore(offset, point);
    const value = objective(point, gradient);
    multiplyUpper(whitening.root, gradient, gradient, point.length);
    return value;
  };
  const top = climb(whitened, new Float64Array(from.length), EVALUATIONS_IN_A_ROUND);
  whitening.restore(top.point, point);
  return { point, value: top.value, finished: top.evaluations < EVALUATIONS_IN_A_ROUND };
}

/** Climbs to a peak, measuring the curvature again between rounds. `known` has the best first. */
export function climbFrom(
  target: Target,
  gibbs: Gibbs,
  start: Start,
  known: Mode[],
  random: Random,
): Summit {
  const objective = target.objective(range(target.point.length));
  const peaks = known.map(({ centre, root }) => new Whitening(centre, root));
  let point = openingPoint(target, gibbs, start, known, random);
  let value = target.logDensityAt(point);
  if (value === -Infinity) return { lowLogDensity: value };

  let curvature = known.length > 0 ? undefined : covarianceAtPoint(objective, point);
  for (let round = 1; ; round++) {
    const top = climbWhitened(
      objective,
      point,
      curvature?.root ?? known[start.hop?.from ?? 0].root,
    );
    const gain = top.value - value;
    ({ point, value } = top);
    const same = peaks.findIndex((peak) => peak.squaredDistance(point) < SAME_PEAK);
    if (same >= 0) return { known: same };
    const isHopeless = top.finished && value < known[0]?.logDensity - HOPELESS;
    if (isHopeless || value === -Infinity) return { lowLogDensity: value };
    if (curvature && (gain < SMALL_GAIN || round === MOST_ROUNDS)) {
      const logMass = value + curvature.logDeterminant / 2;
      return {
        mode: {
          centre: Array.from(point),
          root: Array.from(curvature.root),
          logDensity: value,
          logMass,
        },
      };
    }
    curvature = covarianceAtPoint(objective, point);
  }
}

/** Moves the target to a draw from the mode's normal, widened so that R-hat has something to find. */
export function scatter(target: Target, mode: Mode, random: Random): void {
  const whitening = new Whitening(mode.centre, mode.root);
  const offset = new Float64Array(mode.centre.length);
  for (let width = 1.5; width > 0.01; width *= 0.8) {
    random.fillNormal(offset);
    whitening.restore(
      offset.map((x) => width * x),
      target.point,
    );
    if (target.logDensityAt(target.point) > mode.logDensity - 3 * offset.length - 10) return;
  }
  target.logDensityAt(mode.centre);
}
