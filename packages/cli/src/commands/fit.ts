import { typesetModel } from "@tenor/dsl/typeset";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { Command } from "commander";
import type { FitOptions } from "../api/fit";
import { fitSummary } from "../output/fit-summary";
import { print, warn } from "../output/print";
import { EXIT_NOT_CONVERGED } from "./exit";
import { addFormatFlags, addSamplingFlags, modelCommand, type Flags } from "./flags";
import { inTerminal } from "./terminal";

export function addFit(program: Command): void {
  const command = modelCommand(program, "fit", "sample a model's posterior")
    .option("--out <RUN>", "a new or empty folder for the run (default: runs/NAME)")
    .option("--resume", "finish or extend the fit in --out, or in the folder given as MODEL")
    .option("--start-from <RUN>", "take an earlier run's tuning, if the data are a small update")
    .option("--naive", "for teaching: a slow sampler, with no collapsing and no transport");
  addSamplingFlags(command, `stop then, converged or not (default: ${DEFAULT_SETTINGS.maxTime})`);
  addFormatFlags(command).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<FitOptions>,
): Promise<void> {
  const { fit } = await import("../api/fit");
  const fitted = await inTerminal((watch) =>
    fit(model, { ...options, ...watch }).catch((error) => {
      if (watch.signal.aborted)
        warn(["\nStopped. The same command with --resume goes on from here."]);
      throw error;
    }),
  );
  const { summary, folder } = fitted;
  warn(summary.warnings);
  const typeset = latex ? typesetModel(fitted.model) : [];
  print({ json, csv, latex }, { ...summary, run: folder }, fitSummary(fitted), typeset);
  if (summary.converged) return;
  if (json) warn([`NOT CONVERGED: do not rely on these estimates.`, ...summary.notes]);
  process.exitCode = EXIT_NOT_CONVERGED;
}
