import { WEIGHTS } from "../analyse/conditional";
import { range } from "../collections";
import { REGIMES, STATES } from "../graph/node";
import type { Gibbs } from "../moves/gibbs";
import type { Target } from "../moves/target";
import type { Guide } from "../paths/guide";
import type { Random } from "../random/random";
import type { Mode } from "./mode";
import type { Terrain } from "./terrain";

/** Where a climb begins: a draw from the prior or, for a hop, a mode with some of that draw mixed in. */
export interface Start {
  params: number[];
  guide?: Guide;
  hop?: { from: number; redrawn: number[] };
}

/** Vague priors give draws such as 1e200; these are the sizes to which coordinates are squashed. */
const SQUASHES = [Infinity, 10, 3, 1, 0.3];
/** A draw is squashed further only if that shrinks the size of its log density this many times. */
const FAR_WORSE = 100;
/** Conjugate draws bring most params to the right scale at once, which a climb cannot. */
const OPENING_SWEEPS = 3;
/** The roots of the Student-t weights with which a climb opens lie within this factor of 1. */
const MOST_TRUST = 30;

/** The mildest squash of some params, as a point, that is not far worse than the best. */
export function tame(target: Target, params: number[]): Float64Array {
  target.params.set(params);
  target.unconstrain();
  const points = SQUASHES.map((limit) =>
    target.point.map((x) => (limit === Infinity ? x : limit * Math.tanh((x || 0) / limit))),
  );
  const values = points.map((point) => target.logDensityAt(point));
  const best = Math.max(...values);
  return points[values.findIndex((value) => value >= best - FAR_WORSE * Math.abs(best))];
}

/**
 * Student-t errors that conflict give the path a peak for each that may be the outlier. A flat guide
 * always blames the data, so this one trusts each equation much or little, by chance.
 */
function takeSides(terrain: Terrain, gibbs: Gibbs, point: Float64Array, random: Random): void {
  const { target, guide, program } = terrain;
  const { arrays, kernels } = target.machine;
  const width = program.code.layout.series[WEIGHTS];
  const trust = range(width).map(() => MOST_TRUST ** (2 * random.uniform() - 1));
  arrays[WEIGHTS].set(arrays[WEIGHTS].map((_, i) => trust[i % width]));
  target.constrain(point);
  kernels.refresh();
  if (gibbs.drawStates(random)) terrain.enter({ ...guide!, centre: Array.from(arrays[STATES]) });
}

/** The machine holds rough regimes. Half the climbs from the prior open with those, as its own may leave a label empty. */
export function openingPoint(
  terrain: Terrain,
  gibbs: Gibbs,
  start: Start,
  known: Mode[],
  random: Random,
): Float64Array {
  const { target } = terrain;
  const regimes = target.machine.arrays[REGIMES];
  const rough = regimes.slice();
  terrain.enter(start.hop ? known[start.hop.from].guide : start.guide);
  let point = tame(target, start.params);
  if (start.hop) {
    const { from, redrawn } = start.hop;
    const mixed = point.map((x, i) => (redrawn.includes(i) ? x : known[from].centre[i]));
    if (target.logDensityAt(mixed) > -Infinity) point = mixed;
  }
  if (target.machine.arrays[WEIGHTS].length > 0 && random.uniform() < 0.5)
    takeSides(terrain, gibbs, point, random);
  if (terrain.refit(point, random) === -Infinity) return point;
  target.settle?.(random);
  if (!start.hop && regimes.length > 0 && random.uniform() < 0.5) {
    regimes.set(rough);
    target.machine.kernels.refresh();
  }
  for (let sweep = 0; sweep < OPENING_SWEEPS; sweep++) {
    gibbs.drawWeights(random);
    gibbs.step(random);
  }
  return target.logDensityAt(target.unconstrain()) > -Infinity ? target.point.slice() : point;
}
