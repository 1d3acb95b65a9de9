import type { Command } from "commander";
import type { PriceOptions } from "../api/price";
import { fixed } from "../output/figures";
import { print, warn } from "../output/print";
import { addFormatFlags, list, modelCommand, type Flags } from "./flags";

export function addPrice(program: Command): void {
  const command = modelCommand(program, "price", "compute a curve's yields at given values")
    .option("--at <VALUES.json>", "the curve's params, factors and regime (required)")
    .option("--at-maturities <LIST>", "the maturities to price, such as 3M,10Y (required)", list)
    .option("--curve <NAME>", "which curve, if the model has several");
  addFormatFlags(command).action(run);
}

async function run(
  model: string,
  { json, csv, latex, ...options }: Flags<PriceOptions>,
): Promise<void> {
  const { price } = await import("../api/price");
  const result = await price(model, options);
  warn([...result.warnings, ...result.data_notes]);
  print({ json, csv, latex }, result, [
    {
      columns: { maturity: "maturity", yield: "yield" },
      rows: result.labels.map((label, m) => [label, fixed(result.yields[m], 6)]),
    },
  ]);
}
