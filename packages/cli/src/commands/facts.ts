import type { Command } from "commander";
import type { FactsOptions, FactsResult } from "../api/facts";
import { headed } from "../output/bands";
import { fixed } from "../output/figures";
import type { Page } from "../output/print";
import { addFormatFlags, type Flags, numeric } from "./flags";
import { addPanelFlags, printFromRun, runCommand } from "./from-run";

export function addFacts(program: Command): void {
  const command = runCommand(
    program,
    "facts",
    "stylised facts of the yields, beside what the model makes of them",
  ).option("--simulations <N>", "how many samples to simulate (default: 1000)", numeric);
  addFormatFlags(addPanelFlags(command)).action(run);
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<FactsOptions>,
): Promise<void> {
  const { facts } = await import("../api/facts");
  const result = await facts(folder, options);
  printFromRun({ json, csv, latex }, result, () => page(result));
}

function page({ facts, simulations, notes }: FactsResult): Page {
  const hasRegimes = facts.some(({ regime }) => regime);
  const labels = hasRegimes
    ? (["name", "regime", "maturity"] as const)
    : (["name", "maturity"] as const);
  return [
    {
      columns: {
        ...headed([...labels, "data", "mean"]),
        q025: "2.5%",
        q50: "median",
        q975: "97.5%",
        outside: "outside",
      },
      rows: facts.map((fact) => {
        const { data, mean, q025, q50, q975 } = fact;
        return [
          ...labels.map((label) => fact[label] ?? ""),
          ...[data, mean, q025, q50, q975].map((value) => fixed(value, 3)),
          data < q025 || data > q975 ? "yes" : "",
        ];
      }),
    },
    [
      `The means and bands are those of ${simulations} samples simulated from the posterior.`,
      ...notes,
    ].join("\n"),
  ];
}
