import type { Frequency, Summary } from "@tenor/inference";
import { counted } from "../data/wording";
import type { FitSummary, Run } from "../run/run";
import { fixed, significant, toScale } from "./figures";
import type { Page } from "./print";
import { sampleLines } from "./sample";
import type { Table } from "./table";

export const BASIS_POINTS_IN_PERCENT = 100;

export function fitSummary({ summary, dataset, folder }: Run): Page {
  const tables = (...all: Table[]): Table[] => all.filter(({ rows }) => rows.length > 0);
  return [
    [summary.model, ...summary.data_notes, ...sampleLines(summary.sample)].join("\n"),
    ...tables(estimates({ ...summary.parameters, ...summary.outputs })),
    [convergence(summary), ...summary.notes].join("\n"),
    ...tables(
      modeShares(summary),
      regimeSpells(summary, dataset.frequency),
      yieldErrors(summary),
      seriesErrors(summary),
    ),
    closing(summary, folder),
  ];
}

export function estimates(byName: Summary["parameters"]): Table {
  return {
    columns: {
      name: "param",
      mean: "mean",
      sd: "sd",
      q05: "5%",
      q95: "95%",
      ess_bulk: "bulk ESS",
      ess_tail: "tail ESS",
      rhat: "R-hat",
    },
    rows: Object.entries(byName).map(([name, { mean, sd, q05, q95, ess_bulk, ess_tail, rhat }]) => [
      name,
      ...[mean, sd, q05, q95].map((value) => toScale(value, sd, 2)),
      fixed(ess_bulk, 0),
      fixed(ess_tail, 0),
      fixed(rhat, 3),
    ]),
  };
}

export function convergence({
  converged,
  parameters,
  chains,
  draws,
  divergences,
}: Summary): string {
  const all = Object.values(parameters);
  const known = (values: number[]): number[] => values.filter((value) => !Number.isNaN(value));
  const rhats = known(all.map(({ rhat }) => rhat));
  const sizes = known(all.flatMap(({ ess_bulk, ess_tail }) => [ess_bulk, ess_tail]));
  const facts = [`${counted(chains, "chain")} of ${counted(draws, "draw")}`];
  if (rhats.length > 0) facts.push(`largest R-hat ${fixed(Math.max(...rhats), 3).shown}`);
  if (sizes.length > 0) facts.push(`smallest ESS ${fixed(Math.min(...sizes), 0).shown}`);
  if (divergences > 0) facts.push(counted(divergences, "divergence"));
  return `${converged ? "Converged" : "NOT CONVERGED"}: ${facts.join(", ")}.`;
}

const PARAMS_SHOWN_BY_MODE = 4;

export function modeShares({ modes, parameters }: Summary): Table {
  const spread = (name: string): number => {
    const centres = modes.map(({ centre }) => centre[name]);
    return (Math.max(...centres) - Math.min(...centres)) / parameters[name].sd || 0;
  };
  const shown = Object.keys(parameters)
    .sort((a, b) => spread(b) - spread(a))
    .slice(0, PARAMS_SHOWN_BY_MODE);
  return {
    title: "Modes: the share of the draws near each, and the params in which they differ most",
    columns: {
      mode: "mode",
      percent: "% of draws",
      ...Object.fromEntries(shown.map((name) => [`centre_${name}`, name])),
    },
    rows: modes.map(({ share, centre }, i) => [
      String(i + 1),
      fixed(100 * share, 1),
      ...shown.map((name) => toScale(centre[name], parameters[name].sd, 2)),
    ]),
  };
}

export function regimeSpells({ regimes, sample }: Summary, frequency: Frequency): Table {
  return {
    title: `Regimes: the dates that each holds, and the expected duration of a spell, in dates (${frequency}s)`,
    columns: {
      name: "regime",
      label: "label",
      dates: "dates",
      percent: "% of sample",
      q50: "duration",
      q05: "5%",
      q95: "95%",
    },
    rows: regimes.map(({ name, label, dates, duration: { q05, q50, q95 } }) => [
      name,
      label,
      ...[dates, (100 * dates) / sample.dates, q50, q05, q95].map((value) => fixed(value, 1)),
    ]),
  };
}

export const ERROR_COLUMNS = { me: "ME", rmse: "RMSE", mae: "MAE" };

export function yieldErrors({ fit }: Summary): Table {
  const yields = fit.filter(({ maturity }) => maturity !== undefined);
  // With two panels a maturity alone would not say which is meant.
  const distinct = new Set(yields.map(({ maturity }) => maturity)).size === yields.length;
  return {
    title: "Yields less their fitted values, in basis points",
    columns: { maturity: "maturity", ...ERROR_COLUMNS },
    rows: yields.map(({ series, maturity = series, me, rmse, mae }) => [
      distinct ? maturity : series,
      ...[me, rmse, mae].map((error) => fixed(error * BASIS_POINTS_IN_PERCENT, 1)),
    ]),
  };
}

export function seriesErrors({ fit }: Summary): Table {
  return {
    title: "Series less their fitted values, in their own units",
    columns: { series: "series", ...ERROR_COLUMNS },
    rows: fit
      .filter(({ maturity }) => maturity === undefined)
      .map(({ series, me, rmse, mae }) => [
        series,
        ...[me, rmse, mae].map((error) => toScale(error, rmse, 3)),
      ]),
  };
}

function closing({ converged, timing }: FitSummary, folder: string): string {
  const cpu = significant(timing.warmup_cpu_s + timing.sampling_cpu_s).shown;
  const done = `Took ${significant(timing.elapsed_s).shown} s (${cpu} s of CPU in the chains). The run is in ${folder}`;
  return converged ? done : `${done}\nNOT CONVERGED: do not rely on these estimates.`;
}
