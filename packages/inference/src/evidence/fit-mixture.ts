import { range } from "../collections";
import { mean, variance } from "../diagnostics/moments";
import { Whitening } from "../numerics/whitening";
import { bestCut } from "./cuts";
import { type Component, Mixture, studentProfile } from "./mixture";
import { sparseRoot } from "./sparse-root";

const DEGREES_OF_FREEDOM = [4, 7, 12, 20, 35, 60, 120];
const MOST_COMPONENTS = 16;
const LEAST_POINTS = 12;
const EM_STEPS = 4;
/** A split must raise the mean log density of held-out points by this, and by two standard errors. */
const LEAST_GAIN = 0.03;
/** A point that a component owns less of than this is left out of its moments. */
const FAINT = 1e-3;

/** Draws of a chain in order, of which `efficiency` is the effective share. */
interface Cloud {
  points: Float64Array[];
  efficiency: number;
}

/** The t with the weighted points' mean and covariance whose tails suit them best. */
function fitComponent({ points, efficiency }: Cloud, weights: number[]): Component {
  const size = points[0].length;
  const held = range(points.length).filter((n) => weights[n] > FAINT);
  const total = held.reduce((sum, n) => sum + weights[n], 0);
  const [centre, offset] = [new Float64Array(size), new Float64Array(size)];
  for (const n of held) {
    for (let i = 0; i < size; i++) centre[i] += (weights[n] * points[n][i]) / total;
  }
  const covariance = new Float64Array(size * size);
  for (const n of held) {
    for (let i = 0; i < size; i++) {
      const scaled = (weights[n] * (offset[i] = points[n][i] - centre[i])) / total;
      for (let j = 0; j <= i; j++) covariance[i * size + j] += scaled * offset[j];
    }
  }
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) covariance[j * size + i] = covariance[i * size + j];
  }
  const root = sparseRoot(covariance, size, Math.max(total * efficiency, Math.min(total, 100)));

  const whitening = new Whitening(centre, root);
  const distances = held.map((n) => whitening.squaredDistance(points[n]));
  const scores = DEGREES_OF_FREEDOM.map((df) => {
    const [profile, shrink] = [studentProfile(df, size), 1 - 2 / df];
    const at = (distance: number): number =>
      profile.log(distance / shrink) - (size / 2) * Math.log(shrink);
    return held.reduce((sum, n, i) => sum + weights[n] * at(distances[i]), 0);
  });
  const df = DEGREES_OF_FREEDOM[Math.max(0, scores.indexOf(Math.max(...scores)))];
  const scaled = root.map((cell) => cell * Math.sqrt(1 - 2 / df));
  return { share: total, df, centre, root: scaled };
}

/** A component for each list of weights that holds enough points. */
function fitEach(cloud: Cloud, weights: number[][]): Component[] {
  const isBig = (own: number[]): boolean => own.reduce((a, b) => a + b, 0) >= LEAST_POINTS;
  const kept = weights.some(isBig) ? weights.filter(isBig) : [cloud.points.map(() => 1)];
  const components = kept.map((own) => fitComponent(cloud, own));
  const total = components.reduce((sum, { share }) => sum + share, 0);
  return components.map((one) => ({ ...one, share: one.share / total }));
}

/** Steps of expectation-maximisation. */
function refine(cloud: Cloud, start: Component[]): Component[] {
  let components = start;
  for (let step = 0; step < EM_STEPS && components.length > 1; step++) {
    const mixture = new Mixture(components);
    const weights = components.map((): number[] => []);
    for (const point of cloud.points) {
      mixture.logDensity(point);
      mixture.responsibilities.forEach((share, k) => weights[k].push(share));
    }
    components = fitEach(cloud, weights);
  }
  return components;
}

const fitWhole = (cloud: Cloud): Component[] => fitEach(cloud, []);

/** Two components, from the cut that parts the cloud best. */
function fitPair(cloud: Cloud, [{ centre, root }]: Component[]): Component[] {
  const low = bestCut(cloud.points, new Whitening(centre, root), LEAST_POINTS).map(Number);
  return refine(cloud, fitEach(cloud, [low, low.map((flag) => 1 - flag)]));
}

/** The two parts of a cloud, if they fit points that are held out better than the whole does. */
function split({ points, efficiency }: Cloud): Cloud[] | undefined {
  if (points.length < 4 * LEAST_POINTS) return undefined;
  // Neighbours in a chain are alike, so they are held out together.
  const isHeldOut = (n: number): boolean => Math.floor((24 * n) / points.length) % 3 === 1;
  const training = { points: points.filter((_, n) => !isHeldOut(n)), efficiency };
  const single = fitWhole(training);
  const [whole, pair] = [new Mixture(single), new Mixture(fitPair(training, single))];
  const gains = points
    .filter((_, n) => isHeldOut(n))
    .map((point) => pair.logDensity(point) - whole.logDensity(point));
  if (!(mean(gains) > Math.max(LEAST_GAIN, 2 * Math.sqrt(variance(gains) / gains.length)))) {
    return undefined;
  }
  const owners = points.map((point) => pair.ownerOf(point));
  const parts = [0, 1].map((k) => ({
    points: points.filter((_, n) => owners[n] === k),
    efficiency,
  }));
  return parts.every((part) => part.points.length >= LEAST_POINTS) ? parts : undefined;
}

/** Fits a mixture to draws, splitting it for as long as that helps. */
export function fitMixture(cloud: Cloud): Component[] {
  const [open, settled]: Cloud[][] = [[cloud], []];
  while (open.length > 0) {
    const next = open.shift()!;
    const parts = open.length + settled.length + 1 < MOST_COMPONENTS ? split(next) : undefined;
    if (parts) open.push(...parts);
    else settled.push(next);
  }
  const components = settled.map((part) => ({
    ...fitWhole(part)[0],
    share: part.points.length / cloud.points.length,
  }));
  return refine(cloud, components);
}
