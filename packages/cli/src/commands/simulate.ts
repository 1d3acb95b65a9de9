import { once } from "node:events";
import type { Command } from "commander";
import type { SimulateOptions } from "../api/simulate";
import type { SimulationFiles } from "../api/simulation-files";
import { counted } from "../data/wording";
import { print, warn } from "../output/print";
import { jsonFlag, modelCommand, numeric, seedFlag, type Flags } from "./flags";

export function addSimulate(program: Command): void {
  modelCommand(program, "simulate", "draw data from a model")
    .option("--dates <N>", "the number of dates (required)", numeric)
    .option("--at <VALUES.json>", "a value for each param (default: a draw from the prior)")
    .addOption(seedFlag())
    .option("--out <FILE>", "a CSV file to create, with the true values beside it")
    .addOption(jsonFlag())
    .action(run);
}

async function run(model: string, { json, ...options }: Flags<SimulateOptions>): Promise<void> {
  const { simulate } = await import("../api/simulate");
  const simulation = await simulate(model, options);
  const { dates, files, params, warnings, data_notes } = simulation;
  warn([...warnings, ...data_notes]);
  if (files) {
    const sample = { from: dates[0], to: dates.at(-1), dates: dates.length };
    return print({ json }, { ...sample, params, files }, [whatWasWritten(files, dates.length)]);
  }
  if (json) return print({ json }, simulation, []);

  const { simulationCsv } = await import("../api/simulation-files");
  for (const piece of simulationCsv(simulation)) {
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
  warn(["Give --out FILE to keep the true params and states too."]);
}

function whatWasWritten({ data, params, states }: SimulationFiles, dates: number): string {
  return [
    `Data, ${counted(dates, "date")}: ${data.join(", ")}`,
    `True params: ${params}`,
    ...(states ? [`True states: ${states}`] : []),
  ].join("\n");
}
