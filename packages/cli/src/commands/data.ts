import type { Command } from "commander";
import type { DataDescription, DataOptions } from "../data/index";
import { counted } from "../data/wording";
import { fixed, toScale } from "../output/figures";
import { print, type Page } from "../output/print";
import type { Table } from "../output/table";
import { addDataFlags, addFormatFlags, type Flags } from "./flags";

const MOST_GAPS_SHOWN = 5;

export function addData(program: Command): void {
  const command = program.command("data").description("describe data as a model would get them");
  addFormatFlags(addDataFlags(command)).action(run);
}

async function run({ json, csv, latex, ...options }: Flags<DataOptions>): Promise<void> {
  const { describeData } = await import("../api/describe-data");
  const description = await describeData(options);
  print({ json, csv, latex }, description, page(description));
}

function page({ notes, maturities, units, gaps, columns, shape, lags }: DataDescription): Page {
  const yields = `${counted(maturities.length, "maturity", "maturities")}; yields are shown in ${units}.`;
  return [
    [...notes, ...(maturities.length > 0 ? [yields] : []), gapsLine(gaps)].join("\n"),
    statistics("column", columns, lags),
    ...(shape.length > 0 ? [statistics("shape", shape, lags)] : []),
    shape.map(({ name, formula }) => `The ${name} is ${formula}.`).join("\n"),
  ];
}

function statistics(heading: string, columns: DataDescription["columns"], lags: number[]): Table {
  return {
    columns: {
      name: heading,
      mean: "mean",
      sd: "sd",
      min: "min",
      max: "max",
      missing: "missing",
      ...Object.fromEntries(lags.map((lag) => [`acf_${lag}`, `acf(${lag})`])),
    },
    rows: columns.map(({ name, mean, sd, min, max, missing, autocorrelations }) => [
      name,
      ...[mean, sd, min, max].map((value) => toScale(value, sd, 3)),
      fixed(missing, 0),
      ...autocorrelations.map((value) => fixed(value, 3)),
    ]),
  };
}

function gapsLine(gaps: DataDescription["gaps"]): string {
  if (gaps.length === 0) return "No gaps.";
  const spans = gaps
    .slice(0, MOST_GAPS_SHOWN)
    .map(({ from, to }) => (from === to ? from : `${from} to ${to}`));
  const more = gaps.length > spans.length ? ", and more (--json lists all)" : "";
  return `${counted(gaps.length, "gap")} with no values: ${spans.join(", ")}${more}.`;
}
