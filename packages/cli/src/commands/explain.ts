import { Option, type Command } from "commander";
import type { ExplainOptions } from "../api/explain";
import { planTable } from "../output/plan";
import { print, warn } from "../output/print";
import { equationsFor } from "./equations";
import { addFormatFlags, modelCommand, type Flags } from "./flags";

export function addExplain(program: Command): void {
  const command = modelCommand(program, "explain", "show how a model will be sampled, and why");
  command.addOption(new Option("--code", "print the generated code").conflicts(["csv", "latex"]));
  command.option("--naive", "show the plan of fit --naive");
  addFormatFlags(command).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<ExplainOptions>,
): Promise<void> {
  const { explain } = await import("../api/explain");
  const result = await explain(model, options);
  const typeset = await equationsFor({ latex }, model, options);
  warn([...result.warnings, ...result.data_notes]);
  print({ json, csv, latex }, result, [result.code ?? planTable(result.blocks)], typeset);
}
