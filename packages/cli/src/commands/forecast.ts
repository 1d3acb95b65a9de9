import type { Predicted } from "@tenor/inference";
import { DEFAULT_PATHS } from "@tenor/inference/settings";
import { type Command, Option } from "commander";
import type { ForecastOptions, ForecastResult } from "../api/forecast";
import { DATA_CHOICES } from "../data/options";
import { fixed, toScale } from "../output/figures";
import { type Page, print, warn } from "../output/print";
import type { Table } from "../output/table";
import { EXIT_NOT_CONVERGED } from "./exit";
import { addFormatFlags, type Flags, numeric, seedFlag } from "./flags";
import { addKeepFlag, runCommand } from "./from-run";

export function pathsFlag(): Option {
  return new Option("--paths <N>", `the paths to simulate (default: ${DEFAULT_PATHS})`).argParser(
    numeric,
  );
}

export function addForecast(program: Command): void {
  const command = runCommand(program, "forecast", "forecast the dates after a run's sample")
    .option("--horizon <H>", "how many dates ahead (required)", numeric)
    .option("--scenario <FILE>", "a CSV file of future values, laid out as a data file")
    .option("--quote <QUOTE>", `how to quote yields: ${DATA_CHOICES.quote.join(", ")}`)
    .option("--out <FILE>", "a new CSV file for the joint paths")
    .addOption(pathsFlag())
    .addOption(seedFlag());
  addFormatFlags(addKeepFlag(command)).action(run);
}

function distributions(title: string, rows: Predicted[]): Table {
  const statistics = { mean: "mean", sd: "sd", q05: "5%", q50: "50%", q95: "95%" };
  const keys = Object.keys(statistics) as (keyof typeof statistics)[];
  const scales = new Map(rows.filter(({ sd }) => sd > 0).map(({ series, sd }) => [series, sd]));
  return {
    title,
    columns: { series: "series", horizon: "horizon", date: "date", ...statistics },
    rows: rows.map((row) => [
      row.series,
      fixed(row.horizon, 0),
      row.date,
      ...keys.map((key) => toScale(row[key], scales.get(row.series) ?? 0, 3)),
    ]),
  };
}

function page({ model, origin, forecasts, states, regimes }: ForecastResult): Page {
  const tables: Table[] = [
    distributions("Forecasts", forecasts),
    distributions("States", states),
    {
      title: "Regimes",
      columns: {
        name: "regime",
        label: "label",
        horizon: "horizon",
        date: "date",
        probability: "probability",
      },
      rows: regimes.map(({ name, label, horizon, date, probability }) => [
        name,
        label,
        fixed(horizon, 0),
        date,
        fixed(probability, 3),
      ]),
    },
  ];
  return [`${model}, from ${origin}`, ...tables.filter(({ rows }) => rows.length > 0)];
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<ForecastOptions>,
): Promise<void> {
  const { forecast } = await import("../api/forecast");
  const result = await forecast(folder, options);
  print({ json, csv, latex }, { ...result, paths: undefined }, page(result));
  warn([...result.notes, ...result.warnings]);
  if (result.converged) return;
  warn(["NOT CONVERGED: do not rely on this forecast.", ...result.faults]);
  process.exitCode = EXIT_NOT_CONVERGED;
}
