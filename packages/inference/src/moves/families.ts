import type { ConjugateRule } from "../analyse/conjugacy";
import { choleskyInPlace, solveLower, solveUpper } from "../numerics/dense";
import { drawDirichlet, drawInverseWishart } from "../random/draws";
import type { Random } from "../random/random";

/** A conditional, given the arguments in `statistics`. Each step returns false if they are not those of one. */
export interface Conditional {
  prepare?(): boolean;
  /** The log of its width, once prepared, where that differs much between modes. */
  logVolume?(): number;
  /** Fills `values`. */
  draw(random: Random): boolean;
}
type Family = (statistics: Float64Array, values: Float64Array) => Conditional;

/** A normal's statistics are its shift, then the lower triangle of its precision. False if that has no `root`. */
export function factorPrecision(
  statistics: Float64Array,
  root: Float64Array,
  size: number,
): boolean {
  for (let i = 0, at = size; i < size; i++) {
    for (let j = 0; j <= i; j++) root[i * size + j] = statistics[at++];
  }
  return choleskyInPlace(root, size);
}

const normal: Family = (statistics, values) => {
  const size = values.length;
  const root = new Float64Array(size * size);
  const shift = statistics.subarray(0, size);
  return {
    prepare: () => {
      if (!factorPrecision(statistics, root, size)) return false;
      solveLower(root, shift, size);
      return true;
    },
    logVolume: () => values.reduce((total, _, i) => total - Math.log(root[i * (size + 1)]), 0),
    draw: (random) => {
      for (let i = 0; i < size; i++) values[i] = shift[i] + random.normal();
      solveUpper(root, values, size);
      return true;
    },
  };
};

const scaled =
  (combine: (gamma: number, scale: number) => number): Family =>
  (statistics, values) => ({
    prepare: () => statistics[0] > 0 && statistics[1] > 0,
    draw: (random) => {
      // A vague prior with no data puts mass beyond the range of a double; the edge stands for it.
      values[0] = Math.min(
        1e300,
        Math.max(1e-300, combine(random.gamma(statistics[0]), statistics[1])),
      );
      return true;
    },
  });

const inverseWishart: Family = (statistics, values) => {
  const size = Math.floor(Math.sqrt(2 * values.length));
  const scale = statistics.subarray(1, 1 + size * size);
  const matrix = new Float64Array(size * size);
  return {
    draw: (random) => {
      if (!drawInverseWishart(random, statistics[0], scale, size, matrix)) return false;
      for (let i = 0, at = 0; i < size; i++) {
        for (let j = 0; j <= i; j++) values[at++] = matrix[i * size + j];
      }
      return true;
    },
  };
};

/** A beta is a Dirichlet with one more outcome than it has cells. */
const probabilities =
  (unnamed: number): Family =>
  (statistics, values) => ({
    draw: (random) => {
      const weights = Array.from(statistics.subarray(0, values.length + unnamed));
      values.set(drawDirichlet(random, weights).slice(0, values.length));
      return true;
    },
  });

export const FAMILIES: Record<ConjugateRule, Family> = {
  normal,
  "inverse-gamma": scaled((gamma, scale) => scale / gamma),
  gamma: scaled((gamma, rate) => gamma / rate),
  "inverse-wishart": inverseWishart,
  dirichlet: probabilities(0),
  beta: probabilities(1),
};
