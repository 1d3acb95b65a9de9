import { range } from "../collections";
import type { Compiled } from "../compile";
import { mean, quantile } from "../diagnostics/moments";
import type { DrawStore } from "../sampling/store";

/** One label of one chain, by date. Both are NaN before the chain begins. */
export interface RegimeProbabilities {
  name: string;
  label: string;
  smoothed: Float64Array;
  /** Given the data up to each date, averaged over draws of the params. */
  filtered?: Float64Array;
}

export interface RegimeSummary {
  name: string;
  label: string;
  /** How many dates of the sample it is expected to hold. */
  dates: number;
  /** Quantiles of the expected length of a spell, in dates: one over the chance of leaving. */
  duration: { q05: number; q50: number; q95: number };
  empty: boolean;
}

/** A label that is expected to hold fewer dates than this is reported as empty. */
const EMPTY = 0.5;

/** `filtered` is by chain, label and date. */
export function regimeProbabilities(
  { graph }: Compiled,
  store: DrawStore,
  filtered?: Float64Array[][],
): RegimeProbabilities[] {
  const { rows, regimeRows, template } = graph;
  const { regimes } = template.expanded;
  const sweeps = store.sweeps * store.draws.length;
  return regimes.flatMap(({ name, labels }, chain) => {
    const onceBegun = (value: (t: number) => number): Float64Array =>
      Float64Array.from(range(rows.to - rows.from, rows.from), (t) =>
        t < regimeRows[chain].from ? NaN : value(t),
      );
    return labels.map((label, k) => ({
      name,
      label,
      smoothed: onceBegun((t) => store.occupancy[k][t * regimes.length + chain] / sweeps),
      ...(filtered && { filtered: onceBegun((t) => filtered[chain][k][t - rows.from]) }),
    }));
  });
}

/** `staying` has, for each label, its mean chance of being kept in each kept path. */
export function summariseRegimes(
  { sample }: Compiled,
  probabilities: RegimeProbabilities[],
  staying: Float64Array[],
): RegimeSummary[] {
  return probabilities.map(({ name, label, smoothed }, i) => {
    const dates = sample.dates * mean(smoothed.slice(-sample.dates));
    const durations = staying[i].map((chance) => 1 / (1 - chance)).sort();
    const [q05, q50, q95] = [0.05, 0.5, 0.95].map((p) => quantile(durations, p));
    return { name, label, dates, duration: { q05, q50, q95 }, empty: dates < EMPTY };
  });
}
