import type { Command } from "commander";
import type { FactsOptions } from "../api/facts";
import { factsPage } from "../output/facts";
import { addFormatFlags, type Flags, numeric } from "./flags";
import { addKeepFlag, addPanelFlags, printFromRun, runCommand } from "./from-run";

export function addFacts(program: Command): void {
  const command = runCommand(
    program,
    "facts",
    "stylised facts of the yields, beside what the model makes of them",
  ).option("--simulations <N>", "how many samples to simulate (default: 1000)", numeric);
  addFormatFlags(addKeepFlag(addPanelFlags(command))).action(run);
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<FactsOptions>,
): Promise<void> {
  const { facts } = await import("../api/facts");
  const result = await facts(folder, options);
  printFromRun({ json, csv, latex }, result, () => factsPage(result));
}
