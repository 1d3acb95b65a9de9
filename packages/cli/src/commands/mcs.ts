import type { Command } from "commander";
import type { McsOptions } from "../api/mcs";
import { MEMBERSHIP_COLUMNS, membershipCells } from "../output/backtest";
import { print, warn } from "../output/print";
import { addFormatFlags, type Flags, numeric, seedFlag } from "./flags";

export function addMcs(program: Command): void {
  const command = program
    .command("mcs")
    .description("find the Model Confidence Set of a table of losses")
    .argument("<LOSSES.csv>", "a row for each origin, in order, and a column for each model")
    .option(
      "--block <N>",
      "the length of the bootstrap's blocks (default: the rows' cube root)",
      numeric,
    )
    .addOption(seedFlag());
  addFormatFlags(command).action(run);
}

async function run(
  file: string,
  { json, csv, latex, ...options }: Flags<McsOptions>,
): Promise<void> {
  const { mcs } = await import("../api/mcs");
  const result = await mcs(file, options);
  warn(result.notes);
  print({ json, csv, latex }, result, [
    {
      title: `Model Confidence Set: ${result.n} rows, in blocks of ${result.block}`,
      columns: { name: "model", ...MEMBERSHIP_COLUMNS },
      rows: result.models.map((one) => [one.name, ...membershipCells(one)]),
    },
    "The 90% set holds the models whose p-value is 0.1 or more.",
  ]);
}
