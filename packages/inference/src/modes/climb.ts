import { range } from "../collections";
import type { Gibbs } from "../moves/gibbs";
import type { Target } from "../moves/target";
import { climb } from "../numerics/climb";
import { covarianceAtPoint, covarianceNear } from "../numerics/curvature";
import type { Objective } from "../numerics/objective";
import { whitened, Whitening } from "../numerics/whitening";
import type { Random } from "../random/random";
import type { Mode } from "./mode";
import { openingPoint, type Start } from "./opening";
import { offStiffGround } from "./stiff-ground";
import type { Terrain } from "./terrain";

/** What a climb ends at. It gives up on a peak that is known, or is far below the best. */
export type Summit = { mode: Mode } | { lowLogDensity: number };

const MOST_ROUNDS = 8;
const EVALUATIONS_IN_A_ROUND = 200;
const SMALL_GAIN = 0.5;
/** No peak this much lower than another is wide enough to hold as much mass. */
const HOPELESS = 40;
/** A climb whose guide is still moving may yet gain this many times its last change. */
const REFITS_TO_COME = 5;
/** One that ran out of evaluations may yet gain this many times what it just has. */
const ROUNDS_TO_COME = 2;

/** Climbs in the coordinates that `root` whitens. */
function climbWhitened(
  objective: Objective,
  from: Float64Array,
  root: Float64Array,
): { point: Float64Array; value: number; finished: boolean } {
  const along = whitened(objective, from, root);
  const top = climb(along.objective, new Float64Array(from.length), EVALUATIONS_IN_A_ROUND);
  const finished = top.evaluations < EVALUATIONS_IN_A_ROUND;
  return { point: along.pointAt(top.point), value: top.value, finished };
}

/** Climbs to a peak, measuring the curvature again between rounds. `known` has the best first. */
export function climbFrom(
  terrain: Terrain,
  gibbs: Gibbs,
  start: Start,
  known: Mode[],
  random: Random,
): Summit {
  const { target } = terrain;
  const objective = offStiffGround(target.objective(range(target.point.length)), target, known[0]);
  const peaks = known.map(({ centre, root }) => new Whitening(centre, root));
  let point = openingPoint(terrain, gibbs, start, known, random);
  let value = terrain.refit(point, random);
  if (value === -Infinity) return { lowLogDensity: value };

  let curvature = known.length > 0 ? undefined : covarianceAtPoint(objective, point);
  for (let round = 1; ; round++) {
    const root = curvature?.root ?? peaks[start.hop?.from ?? 0].root;
    const top = climbWhitened(objective, point, root);
    if (top.value === -Infinity) return { lowLogDensity: value };
    const gain = top.value - value;
    point = top.point;
    value = terrain.refit(point, random);
    const same = known[peaks.findIndex((peak) => terrain.nearest(point, peak).isSame)];
    if (same && value < same.logDensity + SMALL_GAIN) {
      const logDensity = Math.min(value, same.logDensity);
      const logMass = same.logMass + logDensity - same.logDensity;
      return { mode: { ...same, logDensity, logMass, guide: terrain.guide, rival: undefined } };
    }
    const toCome = top.finished ? 0 : ROUNDS_TO_COME * gain;
    const promise = value + toCome + REFITS_TO_COME * Math.abs(value - top.value);
    const isHopeless = promise < known[0]?.logDensity - HOPELESS;
    if (isHopeless || value === -Infinity) return { lowLogDensity: value };
    if (curvature && (gain < SMALL_GAIN || round === MOST_ROUNDS)) {
      if (!terrain.bearsOut(point, value, random)) return { lowLogDensity: -Infinity };
      const logMass = value + curvature.logDeterminant / 2;
      return {
        mode: {
          centre: Array.from(point),
          root: Array.from(curvature.root),
          logDensity: value,
          logMass,
          guide: terrain.guide,
        },
      };
    }
    curvature = covarianceNear(objective, point, root);
  }
}

const EVALUATIONS_GIVEN_PATHS = 60;

/** Climbs a little in some coordinates, with the regimes and nonlinear states held. */
export function climbGivenPaths(target: Target, coordinates: number[]): void {
  target.locate();
  const objective = target.objective(coordinates);
  const top = climb(objective, target.valuesOf(coordinates), EVALUATIONS_GIVEN_PATHS);
  if (objective(top.point, top.point.slice()) === -Infinity) target.goBack();
}

/** Moves the target to a draw from the mode's normal, widened so that R-hat has something to find. */
export function scatter(target: Target, mode: Mode, random: Random): void {
  const whitening = new Whitening(mode.centre, mode.root, mode);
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
