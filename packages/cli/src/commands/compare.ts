import { DEFAULT_EVIDENCE_SETTINGS } from "@tenor/inference/evidence-settings";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import type { Command } from "commander";
import type { CompareOptions } from "../api/compare";
import { cautionsByModel, comparisonPage } from "../output/comparison";
import { print, warn } from "../output/print";
import { EXIT_NOT_CONVERGED } from "./exit";
import {
  addDataFlags,
  addEvidenceFlags,
  addFormatFlags,
  addSamplingFlags,
  pair,
  setFlag,
  type Flags,
} from "./flags";
import { inTerminal } from "./terminal";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("fit models, and rank them by their Bayes factors")
    .argument("<MODEL_OR_RUN...>", "library names, .tenor files, or folders that `fit` wrote")
    .addOption(setFlag())
    .option("--vary <NAME=A,B>", "compare these values of a const; repeatable", pair)
    .option("--out <DIR>", "the folder in which each fit gets its own (default: runs)");
  const limits = `${DEFAULT_SETTINGS.maxTime} and ${DEFAULT_EVIDENCE_SETTINGS.maxTime}`;
  addSamplingFlags(addDataFlags(command), `for each fit and each evidence (default: ${limits})`);
  addFormatFlags(addEvidenceFlags(command)).action(run);
}

/** Splits at the commas that are outside brackets, as a value may be an expression. */
function valuesIn(text: string): string[] {
  const values = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    if (character === "," && depth === 0) values.push("");
    else values[values.length - 1] += character;
  }
  return values.map((value) => value.trim());
}

type CompareFlags = Flags<Omit<CompareOptions, "vary">> & { vary?: Record<string, string> };

async function run(
  contenders: string[],
  { json, csv, latex, vary: lists = {}, ...options }: CompareFlags,
): Promise<void> {
  const { compare } = await import("../api/compare");
  const vary = Object.fromEntries(
    Object.entries(lists).map(([name, text]) => [name, valuesIn(text)]),
  );
  const result = await inTerminal((watch) => compare(contenders, { ...options, vary, ...watch }));
  warn([...result.warnings, ...(json ? cautionsByModel(result) : [])]);
  print({ json, csv, latex }, result, comparisonPage(result));
  if (!result.trusted) process.exitCode = EXIT_NOT_CONVERGED;
}
