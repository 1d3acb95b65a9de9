import { range } from "../collections";
import type { Compiled } from "../compile";
import { mean, quantile } from "../diagnostics/moments";
import { PARAMS } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { ExactFilter } from "../paths/exact-filter";
import type { DrawStore } from "../sampling/store";

/** One label of one chain, by date. Both are NaN before the chain begins. */
export interface RegimeProbabilities {
  name: string;
  label: string;
  smoothed: Float64Array;
  /** Given the data up to each date, averaged over the draws of the params. Only where it is exact. */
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
const MOST_FILTERED_DRAWS = 400;

function addFiltered(
  compiled: Compiled,
  machine: Machine,
  store: DrawStore,
  series: RegimeProbabilities[][],
): void {
  const { rows } = compiled.graph;
  const filter = new ExactFilter(machine, compiled);
  const all = store.draws.flatMap(({ items }) => items);
  const draws = all.filter((_, i) => i % Math.ceil(all.length / MOST_FILTERED_DRAWS) === 0);
  for (const label of series.flat()) label.filtered = label.smoothed.map((p) => 0 * p);
  for (const params of draws) {
    machine.arrays[PARAMS].set(params);
    filter.filter((t, labels, probability) =>
      labels.forEach(
        (label, chain) =>
          (series[chain][label - 1].filtered![t - rows.from] += probability / draws.length),
      ),
    );
  }
}

export function regimeProbabilities(
  compiled: Compiled,
  machine: Machine,
  store: DrawStore,
): RegimeProbabilities[] {
  const { rows, regimeRows, template } = compiled.graph;
  const { regimes } = template.expanded;
  const sweeps = store.sweeps * store.draws.length;
  const series = regimes.map(({ name, labels }, chain) =>
    labels.map((label, k) => {
      const smoothed = Float64Array.from(range(rows.to - rows.from, rows.from), (t) =>
        t < regimeRows[chain].from ? NaN : store.occupancy[k][t * regimes.length + chain] / sweeps,
      );
      return { name, label, smoothed };
    }),
  );
  if (ExactFilter.applies(compiled)) addFiltered(compiled, machine, store, series);
  return series.flat();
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
