import type { Command } from "commander";
import type { FromRun } from "../api/from-run";
import { type FormatFlags, type Page, print, warn } from "../output/print";
import { sampleLines } from "../output/sample";
import { EXIT_NOT_CONVERGED } from "./exit";
import { numeric } from "./flags";

/** For a command whose results a report can show. */
export function addKeepFlag(command: Command): Command {
  return command.option("--no-keep", "do not keep the results in the run, for `report`");
}

/** A command that reads its results off a fit. */
export function runCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<RUN>", "a folder that `fit` wrote");
}

/** The flags of a command that simulates a panel's future. */
export function addPanelFlags(command: Command): Command {
  return command
    .option("--panel <NAME>", "which `data` statement's yields (default: the first)")
    .option("--seed <N>", "the seed of the random numbers (default: the run's)", numeric);
}

/** `page` is made only if it is shown. */
export function printFromRun(flags: FormatFlags, result: FromRun, page: () => Page): void {
  const heading = [result.model, ...sampleLines(result.sample)].join("\n");
  print(flags, result, flags.json ? [] : [heading, ...page()]);
  warn(result.warnings);
  if (result.converged) return;
  warn(["NOT CONVERGED: the fit did not converge, so do not rely on these results."]);
  process.exitCode = EXIT_NOT_CONVERGED;
}
