import type { Command } from "commander";
import type { LoglikOptions } from "../api/loglik";
import { fixed, significant } from "../output/figures";
import { print, warn } from "../output/print";
import { sampleLines } from "../output/sample";
import { addFormatFlags, modelCommand, type Flags } from "./flags";

export function addLoglik(program: Command): void {
  const command = modelCommand(program, "loglik", "compute the log-likelihood at given params");
  command.option("--at <VALUES.json>", "a value for each param (required)");
  addFormatFlags(command).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<LoglikOptions>,
): Promise<void> {
  const { loglik } = await import("../api/loglik");
  const result = await loglik(model, options);
  warn([...result.warnings, ...result.data_notes]);
  print({ json, csv, latex }, result, [
    sampleLines(result.sample).join("\n"),
    {
      columns: { loglik: "log-likelihood", se: "se" },
      rows: [[fixed(result.loglik, 6), significant(result.se)]],
    },
  ]);
}
