import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { Command } from "commander";
import type { FitOptions } from "../api/fit";
import { fitSummary } from "../output/fit-summary";
import { print, warn } from "../output/print";
import type { Run } from "../run/run";
import { EXIT_NOT_CONVERGED } from "./exit";
import { addFormatFlags, modelCommand, numeric, seedFlag, type Flags } from "./flags";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function addFit(program: Command): void {
  const { chains, ess, maxTime } = DEFAULT_SETTINGS;
  const command = modelCommand(program, "fit", "sample a model's posterior")
    .option("--out <RUN>", "a new or empty folder for the run (default: runs/NAME)")
    .optionsGroup("Sampling:")
    .option("--chains <N>", `the number of chains (default: ${chains})`, numeric)
    .option("--threads <N>", "threads to use (default: one a chain, up to the cores)", numeric)
    .addOption(seedFlag())
    .option("--ess <N>", `the effective sample size to reach (default: ${ess})`, numeric)
    .option("--max-time <SECONDS>", `stop then, converged or not (default: ${maxTime})`, numeric)
    .option("--draws <N>", "a fixed number of draws for each chain", numeric)
    .option("--warmup <N>", "a fixed length of warm-up for each chain", numeric);
  addFormatFlags(command).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<FitOptions>,
): Promise<void> {
  const fitted = await fitInTerminal(model, options);
  const { summary, folder } = fitted;
  warn(summary.warnings);
  print({ json, csv, latex }, { ...summary, run: folder }, fitSummary(fitted));
  if (summary.converged) return;
  if (json) warn([`NOT CONVERGED: do not rely on these estimates.`, ...summary.notes]);
  process.exitCode = EXIT_NOT_CONVERGED;
}

/** Fits with a progress bar. On Ctrl-C it gives up the folder, and then dies of that signal. */
async function fitInTerminal(model: string, options: FitOptions): Promise<Run> {
  const { fit } = await import("../api/fit");
  const bar = process.stderr.isTTY
    ? (await import("../output/progress-bar")).progressBar(process.stderr)
    : undefined;
  const stopper = new AbortController();
  const stop = (signal: NodeJS.Signals): void => stopper.abort(signal);
  let claimed = false;
  try {
    return await fit(model, {
      ...options,
      signal: stopper.signal,
      onProgress(progress) {
        // Until the folder is claimed there is nothing to tidy, and a signal may act at once.
        if (!claimed) for (const signal of STOP_SIGNALS) process.on(signal, stop);
        claimed = true;
        bar?.show(progress);
      },
    });
  } finally {
    bar?.stop();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    if (stopper.signal.aborted) process.kill(process.pid, stopper.signal.reason);
  }
}
