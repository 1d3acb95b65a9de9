import { DEFAULT_LIKELIHOOD_SETTINGS } from "@tenor/inference/settings";
import type { Command } from "commander";
import type { LoglikOptions } from "../api/loglik";
import { fixed, significant } from "../output/figures";
import { print, warn } from "../output/print";
import { sampleLines } from "../output/sample";
import { EXIT_NOT_CONVERGED } from "./exit";
import { addFormatFlags, modelCommand, numeric, seedFlag, type Flags } from "./flags";

export function addLoglik(program: Command): void {
  const command = modelCommand(program, "loglik", "compute the log-likelihood at given params");
  const { maxTime } = DEFAULT_LIKELIHOOD_SETTINGS;
  command
    .option("--at <VALUES.json>", "a value for each param (required)")
    .addOption(seedFlag())
    .option("--max-time <SECONDS>", `stop then, precise or not (default: ${maxTime})`, numeric);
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
  if (result.converged) return;
  warn([
    "NOT CONVERGED: time ran out. The estimate is probably too low, and by more than its standard error suggests. Raise --max-time.",
  ]);
  process.exitCode = EXIT_NOT_CONVERGED;
}
