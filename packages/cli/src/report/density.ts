import { quantile } from "@tenor/inference";

/** Two densities on one grid. */
export interface Densities {
  x: number[];
  posterior: number[];
  prior?: number[];
}

const POINTS = 90;
/** The grid follows the prior for at most so many widths of the posterior, on each side. */
const REACH = 1;
/** Silverman's rule, for the biweight kernel. */
const BANDWIDTH = 2.36;

function skewOf(sorted: Float64Array): number {
  const [low, middle, high] = [0.05, 0.5, 0.95].map((p) => quantile(sorted, p));
  return Math.abs(high + low - 2 * middle) / (high - low);
}

/** A biweight kernel estimate, reflected at the support's ends so that a bound keeps its height. */
function kernelDensity(sorted: Float64Array, [least, most]: number[]): (x: number) => number {
  const spread = (low: number, normal: number): number =>
    (quantile(sorted, 1 - low) - quantile(sorted, low)) / normal;
  const width =
    BANDWIDTH * Math.min(spread(0.25, 1.349), spread(0.05, 3.29)) * sorted.length ** -0.2;
  const at = (x: number): number => {
    if (x < sorted[0] - width || x > sorted.at(-1)! + width) return 0;
    let sum = 0;
    for (let i = 0; i < sorted.length && sorted[i] < x + width; i++) {
      const gap = (sorted[i] - x) / width;
      if (gap > -1) sum += (1 - gap * gap) ** 2;
    }
    return (15 * sum) / (16 * width * sorted.length);
  };
  return (x) => at(x) + at(2 * least - x) + at(2 * most - x);
}

/** The 1% point over the 10% point is 0.1 where a density is flat at 0, and more where it falls to 0. */
const FALLS_AT_ZERO = 0.16;

/** Skewed draws whose density falls at 0 are smoothed in logs, which keeps their mass away from it. */
function densityOf(sorted: Float64Array, support: number[]): (x: number) => number {
  const logs = sorted.map(Math.log);
  const falls = support[0] > 0 && quantile(sorted, 0.01) > FALLS_AT_ZERO * quantile(sorted, 0.1);
  if (!(falls && skewOf(logs) < skewOf(sorted))) return kernelDensity(sorted, support);
  const ofLogs = kernelDensity(logs, support.map(Math.log));
  return (x) => ofLogs(Math.log(x)) / x;
}

/** Of finite draws in ascending order, over the posterior's range and some way into the prior's. */
export function densities(posterior: Float64Array, prior?: Float64Array): Densities {
  const both = prior ? [posterior, prior] : [posterior];
  const support = [Math.min(...both.map((it) => it[0])), Math.max(...both.map((it) => it.at(-1)!))];
  const [low, high] = [0.002, 0.998].map((p) => quantile(posterior, p));
  const width = high - low;
  const [priorLow, priorHigh] = [0.02, 0.98].map((p) => quantile(prior ?? posterior, p));
  const from = Math.max(support[0], low - REACH * width, Math.min(priorLow, low - width / 8));
  const to = Math.min(support[1], high + REACH * width, Math.max(priorHigh, high + width / 8));
  const x = Array.from({ length: POINTS + 1 }, (_, i) => from + ((to - from) * i) / POINTS);
  return {
    x,
    posterior: x.map(densityOf(posterior, support)),
    ...(prior && { prior: x.map(densityOf(prior, support)) }),
  };
}
