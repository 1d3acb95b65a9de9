import { DEFAULT_EVIDENCE_SETTINGS } from "@tenor/inference/evidence-settings";
import type { Command } from "commander";
import type { EvidenceOptions } from "../api/evidence";
import { cautions, EVIDENCE_COLUMNS, evidenceCells } from "../output/comparison";
import { print, warn } from "../output/print";
import { sampleLines } from "../output/sample";
import { EXIT_NOT_CONVERGED } from "./exit";
import { addEvidenceFlags, addFormatFlags, numeric, type Flags } from "./flags";
import { inTerminal } from "./terminal";

export function addEvidence(program: Command): void {
  const { maxTime } = DEFAULT_EVIDENCE_SETTINGS;
  const command = program
    .command("evidence")
    .description("estimate a run's log marginal likelihood")
    .argument("<RUN>", "a folder that `fit` wrote");
  addEvidenceFlags(command)
    .option("--max-time <SECONDS>", `stop then, precise or not (default: ${maxTime})`, numeric)
    .option("--seed <N>", "the seed of the random numbers (default: the run's)", numeric)
    .option("--threads <N>", "threads to use (default: the cores, up to 8)", numeric);
  addFormatFlags(command).action(run);
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<EvidenceOptions>,
): Promise<void> {
  const { evidence } = await import("../api/evidence");
  const result = await inTerminal((watch) => evidence(folder, { ...options, ...watch }));
  warn([...result.warnings, ...(json ? cautions(result) : [])]);
  print({ json, csv, latex }, result, [
    [result.model, ...sampleLines(result.sample)].join("\n"),
    {
      columns: { ...EVIDENCE_COLUMNS, method: "method" },
      rows: [[...evidenceCells(result), result.method]],
    },
    cautions(result).join("\n"),
  ]);
  if (!result.trusted) process.exitCode = EXIT_NOT_CONVERGED;
}
