import type { ConjugateRule } from "../analyse/conjugacy";
import { drawDirichlet, drawInverseWishart } from "../random/draws";
import type { Random } from "../random/random";
import { NormalConditional } from "./normal-conditional";

/** A conditional, given the arguments in `statistics`. Each step returns false if they are not those of one. */
export interface Conditional {
  prepare?(): boolean;
  /** The log of its width, once prepared, where that differs much between modes. */
  logVolume?(): number;
  /** Fills `values`. */
  draw(random: Random): boolean;
}
type Family = (statistics: Float64Array, values: Float64Array) => Conditional;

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
  normal: (statistics, values) => new NormalConditional(statistics, values),
  "inverse-gamma": scaled((gamma, scale) => scale / gamma),
  gamma: scaled((gamma, rate) => gamma / rate),
  "inverse-wishart": inverseWishart,
  dirichlet: probabilities(0),
  beta: probabilities(1),
};
