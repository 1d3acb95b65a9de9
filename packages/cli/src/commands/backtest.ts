import { DEFAULT_SETTINGS, LOSS_NAMES, ORIGIN_LIMITS } from "@tenor/inference/settings";
import type { Command } from "commander";
import type { BacktestOptions } from "../api/backtest";
import { backtestPage, originWarnings, unfinishedLine } from "../output/backtest";
import { print, warn } from "../output/print";
import { EXIT_NOT_CONVERGED } from "./exit";
import {
  addDataFlags,
  addFormatFlags,
  type Flags,
  list,
  numeric,
  seedFlag,
  setFlag,
} from "./flags";
import { pathsFlag } from "./forecast";
import { inTerminal } from "./terminal";

export function addBacktest(program: Command): void {
  const command = program
    .command("backtest")
    .description("score models' forecasts out of sample, refitting at every origin")
    .argument("<MODEL...>", ".tenor files, or the names of library models")
    .option("--last <N>", "how many of the sample's last dates to forecast (required)", numeric)
    .option(
      "--horizons <LIST>",
      "from how many dates before, such as 1,12 (required)",
      (text, earlier: unknown[] = []) => [...earlier, ...list(text).map(numeric)],
    )
    .option("--window <N>", "fit the last N dates at each origin (default: all so far)", numeric)
    .option("--out <DIR>", "a new folder, or one to go on with (default: runs/backtest-ID)")
    .option("--shard <I/N>", "do only the Ith of N shares of the jobs, counted from 1")
    .option("--loss <LOSS>", `what the tests compare: ${LOSS_NAMES.join(", ")} (default: squared)`)
    .option("--block <N>", "the length of the confidence set's bootstrap blocks", numeric)
    .addOption(setFlag());
  addDataFlags(command)
    .optionsGroup("At each origin:")
    .option("--chains <N>", `the number of chains (default: ${DEFAULT_SETTINGS.chains})`, numeric)
    .option(
      "--ess <N>",
      `the ESS that forecasts must reach (default: ${ORIGIN_LIMITS.ess})`,
      numeric,
    )
    .option("--draws <N>", "a fixed number of draws for each chain", numeric)
    .option("--warmup <N>", "the length of each chain's warm-up", numeric)
    .addOption(pathsFlag())
    .addOption(seedFlag())
    .optionsGroup("Running:")
    .option("--threads <N>", "how many origins to fit at once (default: the cores)", numeric)
    .option("--max-time <SECONDS>", "begin no job after this; the same command goes on", numeric);
  addFormatFlags(command).action(run);
}

async function run(
  models: string[],
  { json, csv, latex, ...options }: Flags<BacktestOptions>,
): Promise<void> {
  const { backtest } = await import("../api/backtest");
  const result = await inTerminal((watch) => backtest(models, { ...options, ...watch }));
  warn([...result.warnings, ...result.data_notes]);
  if (result.finished) {
    print({ json, csv, latex }, { ...result, forecasts: undefined }, backtestPage(result));
    warn([...result.notes, ...originWarnings(result)]);
  } else print({ json, csv, latex }, result, [unfinishedLine(result)]);
  if (result.finished ? !result.converged : result.out_of_time)
    process.exitCode = EXIT_NOT_CONVERGED;
}
