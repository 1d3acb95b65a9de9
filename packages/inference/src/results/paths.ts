import { range } from "../collections";
import type { Compiled } from "../compile";
import { bandOf } from "../diagnostics/distribution";
import { mean, variance } from "../diagnostics/moments";
import type { FilteredState } from "../filter/filtered-moments";
import { DATA, isLoadOf, PARAMS, REGIMES, STATES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { dateOfRow } from "../lower/calendar";
import type { DrawStore } from "../sampling/store";

/** The draws that keep their states, dated outputs and regimes (as labels counted from 1), for later commands. */
export interface Paths {
  names: string[];
  dates: string[];
  /** The row of the draws that each path belongs to, both counted from 1. */
  index: { chain: number; draw: number }[];
  /** By path, then date, then name. NaN before a series begins. */
  values: Float64Array;
}

export interface SeriesSummary {
  name: string;
  mean: Float64Array;
  sd: Float64Array;
  q05: Float64Array;
  q50: Float64Array;
  q95: Float64Array;
  /** For a state: given the data up to each date, averaged over draws of the params. */
  filtered?: FilteredState;
}

/** The errors of the data less the posterior mean of their fitted values, in the data's units. */
export interface FitErrors {
  series: string;
  /** For a yield, its maturity's label. */
  maturity?: string;
  me: number;
  rmse: number;
  mae: number;
}

/**
 * Replays each kept path. It also gives the mean of the fitted values, by date and then series, and
 * for each label of each regime its mean chance of being kept, by path. `lowest` has the lowest of
 * each of the graph's `leastChances`.
 */
export function replayPaths(
  { graph }: Compiled,
  { arrays, kernels }: Machine,
  store: DrawStore,
): { paths: Paths; fitted: Float64Array; staying: Float64Array[]; lowest: number[] } {
  const { series, rows, table, template } = graph;
  const spacing = store.pathThin / store.thin;
  const index = store.paths.flatMap(({ items }, chain) =>
    items.map((_, i) => ({ chain: chain + 1, draw: (i + 1) * spacing })),
  );
  const dates = range(rows.to - rows.from, rows.from).map((t) =>
    dateOfRow(template.dataset, t + table.origin),
  );
  const [named, observed] = [series.length, graph.observed.length];
  const firstChance = named + graph.averaged.length;
  const width = firstChance + graph.leastChances.length;
  const lowest = graph.leastChances.map(() => 0);
  const staying = graph.averaged.slice(observed).map(() => new Float64Array(index.length));
  const sample = range(graph.sampleRows.to - graph.sampleRows.from, graph.sampleRows.from);
  const values = new Float64Array(index.length * dates.length * named);
  const fitted = new Float64Array(dates.length * observed);
  const { reported } = arrays;

  index.forEach(({ chain, draw }, path) => {
    arrays[PARAMS].set(store.draws[chain - 1].items[draw - 1]);
    const { states, regimes } = store.paths[chain - 1].items[draw / spacing - 1];
    arrays[STATES].set(states);
    arrays[REGIMES].set(regimes);
    kernels.report();
    staying.forEach((chances, i) => {
      chances[path] = mean(
        Float64Array.from(sample, (t) => reported[t * width + named + observed + i]).filter(
          Number.isFinite,
        ),
      );
    });
    for (let date = 0; date < dates.length; date++) {
      const [from, to] = [(rows.from + date) * width, (path * dates.length + date) * named];
      for (let i = 0; i < named; i++) values[to + i] = reported[from + i];
      for (let i = 0; i < observed; i++) fitted[date * observed + i] += reported[from + named + i];
      for (let i = 0; i < lowest.length; i++) {
        const chance = reported[from + firstChance + i];
        if (chance < lowest[i]) lowest[i] = chance;
      }
    }
  });
  const names = series.map(({ name }) => name);
  return {
    paths: { names, dates, index, values },
    fitted: fitted.map((total) => total / index.length),
    staying,
    lowest,
  };
}

/** Summarises the first `count` of the series, of which the states come first. */
export function summariseSeries(
  { names, dates, index, values }: Paths,
  count: number,
  filtered: FilteredState[] = [],
): SeriesSummary[] {
  const draws = new Float64Array(index.length);
  return names.slice(0, count).map((name, column) => {
    const [means, sd, q05, q50, q95] = range(5).map(() => new Float64Array(dates.length));
    for (let date = 0; date < dates.length; date++) {
      for (let path = 0; path < draws.length; path++) {
        draws[path] = values[(path * dates.length + date) * names.length + column];
      }
      const isFixed = draws.every((draw) => draw === draws[0]);
      sd[date] = isFixed ? 0 : Math.sqrt(variance(draws));
      const band = bandOf(draws);
      [means[date], q05[date], q50[date], q95[date]] = [band.mean, band.q05, band.q50, band.q95];
    }
    return {
      name,
      mean: means,
      sd,
      q05,
      q50,
      q95,
      ...(filtered[column] && { filtered: filtered[column] }),
    };
  });
}

export function fitErrors({ graph }: Compiled, fitted: Float64Array): FitErrors[] {
  const { rows, sampleRows, table, template } = graph;
  return graph.observed.flatMap(({ name, value: observed }, column) => {
    const data = table.evaluate(observed, template.columns);
    const errors = Float64Array.from(range(sampleRows.to - sampleRows.from, sampleRows.from))
      .map((t) => data[t] - fitted[(t - rows.from) * graph.observed.length + column])
      .filter(Number.isFinite);
    if (errors.length === 0) return [];
    const source = isLoadOf(observed, DATA) ? template.expanded.columns[observed.index] : undefined;
    const maturity =
      source && template.dataset.bindings.get(source.data)?.maturities?.labels[source.index];
    const rmse = Math.sqrt(mean(errors.map((error) => error * error)));
    return [{ series: name, maturity, me: mean(errors), rmse, mae: mean(errors.map(Math.abs)) }];
  });
}
