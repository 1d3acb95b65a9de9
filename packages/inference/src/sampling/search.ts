import { range } from "../collections";
import type { Gibbs } from "../moves/gibbs";
import type { Target } from "../moves/target";
import { climb } from "../numerics/climb";
import { covarianceAtPoint } from "../numerics/curvature";
import { multiplyLower, multiplyUpper } from "../numerics/dense";
import type { Objective } from "../numerics/objective";
import type { Random } from "../random/random";
import type { Mode } from "./jobs";

/** Vague priors give draws such as 1e200; these are the sizes to which coordinates are squashed. */
const SQUASHES = [Infinity, 10, 3, 1, 0.3];
/** Conjugate draws bring most params to the right scale at once, which a climb cannot. */
const OPENING_SWEEPS = 5;
const MOST_ROUNDS = 8;
const EVALUATIONS_IN_A_ROUND = 150;
const SMALL_GAIN = 0.5;

export function logDensityAt(target: Target, point: ArrayLike<number>): number {
  target.point.set(point);
  const value = target.logDensity();
  return target.allowed ? value : -Infinity;
}

/** Moves the target to the mildest squash of `params` that is not far worse than the best. */
function tame(target: Target, params: number[]): boolean {
  target.params.set(params);
  target.locate();
  const points = SQUASHES.map((limit) =>
    target.point.map((x) => (limit === Infinity ? x : limit * Math.tanh((x || 0) / limit))),
  );
  const values = points.map((point) => logDensityAt(target, point));
  const best = Math.max(...values);
  if (best === -Infinity) return false;
  logDensityAt(target, points[values.findIndex((value) => value >= best - 100 * Math.abs(best))]);
  return true;
}

/** The objective in the coordinates that `root` whitens, about `centre`. */
function whitened(objective: Objective, centre: Float64Array, root: Float64Array): Objective {
  return (offset, gradient) => {
    const value = objective(displaced(centre, root, offset), gradient);
    multiplyUpper(root, gradient, gradient, centre.length);
    return value;
  };
}

function displaced(
  centre: ArrayLike<number>,
  root: Float64Array,
  offset: Float64Array,
): Float64Array {
  const step = new Float64Array(offset.length);
  multiplyLower(root, offset, step, step.length);
  return step.map((x, i) => centre[i] + x);
}

/** Climbs from some params to a mode, measuring the curvature again between rounds. */
export function findMode(
  target: Target,
  gibbs: Gibbs,
  params: number[],
  random: Random,
): Mode | undefined {
  if (!tame(target, params)) return undefined;
  let point: Float64Array = target.point.slice();
  for (let sweep = 0; sweep < OPENING_SWEEPS; sweep++) gibbs.step(random);
  target.locate();
  if (logDensityAt(target, target.point) > -Infinity) point = target.point.slice();

  const objective = target.objective(range(point.length));
  let { point: centre, value } = climb(objective, point, EVALUATIONS_IN_A_ROUND);
  for (let round = 1; ; round++) {
    const { root, logDeterminant } = covarianceAtPoint(objective, centre);
    const origin = new Float64Array(centre.length);
    const top = climb(whitened(objective, centre, root), origin, EVALUATIONS_IN_A_ROUND);
    const gain = top.value - value;
    [centre, value] = [displaced(centre, root, top.point), top.value];
    if (gain > SMALL_GAIN && round < MOST_ROUNDS) continue;
    if (value === -Infinity) return undefined;
    const logMass = value + logDeterminant / 2;
    return { point: Array.from(centre), root: Array.from(root), logDensity: value, logMass };
  }
}

/** Moves the target to a draw from the mode's normal, widened so that R-hat has something to find. */
export function scatter(target: Target, mode: Mode, random: Random): void {
  const root = Float64Array.from(mode.root);
  const offset = new Float64Array(mode.point.length);
  for (let width = 1.5; width > 0.01; width *= 0.8) {
    random.fillNormal(offset);
    const point = displaced(
      mode.point,
      root,
      offset.map((x) => width * x),
    );
    if (logDensityAt(target, point) > mode.logDensity - 3 * offset.length - 10) return;
  }
  logDensityAt(target, mode.point);
}
