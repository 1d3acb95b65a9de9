import type { Command } from "commander";
import type { CurveOptions, CurveResult } from "../api/curve";
import { DATA_CHOICES } from "../data/options";
import { BAND_PARTS, bandCells, headed } from "../output/bands";
import type { Table } from "../output/table";
import { addFormatFlags, type Flags, list } from "./flags";
import { addPanelFlags, printFromRun, runCommand } from "./from-run";

const RATES = {
  yield: "yield",
  forward: "forward",
  expected_short_rate: "expected",
  term_premium: "premium",
};
const NAMES = Object.keys(RATES) as (keyof typeof RATES)[];

export function addCurve(program: Command): void {
  const command = runCommand(
    program,
    "curve",
    "fitted yields, forwards, expected short rates and term premia",
  )
    .option(
      "--at-maturities <LIST>",
      "any maturities, such as 2Y,20Y (default: those fitted)",
      list,
    )
    .option("--maturity-unit <UNIT>", "the unit of maturities that are bare numbers: months, years")
    .option("--from <DATE>", "the first date to give")
    .option("--to <DATE>", "the last date to give, inclusive")
    .option("--quote <QUOTE>", `how to quote the yields: ${DATA_CHOICES.quote.join(", ")}`);
  addFormatFlags(addPanelFlags(command)).action(run);
}

async function run(
  folder: string,
  { json, csv, latex, ...options }: Flags<CurveOptions>,
): Promise<void> {
  const { curve } = await import("../api/curve");
  const result = await curve(folder, options);
  const isChosen = options.from !== undefined || options.to !== undefined;
  printFromRun({ json, csv, latex }, result, () => [
    csv
      ? wholeTable(result.curve)
      : shortTable(result.curve.slice(isChosen ? 0 : -result.labels.length)),
    [
      ...remarks(result, options),
      ...(csv
        ? []
        : [
            `These are medians and 90% bands.${isChosen ? "" : " For other dates, give --from and --to, --csv or --json."}`,
          ]),
    ].join("\n"),
  ]);
}

function remarks(
  { expectations, simulation_se, notes }: CurveResult,
  { quote = "continuous" }: CurveOptions,
): string[] {
  return [
    `Rates are in percent, continuously compounded${quote === "continuous" ? "" : `, but the yield is quoted as ${quote}`}.`,
    "The term premium is the zero yield less the short rate's expected average over the bond's life.",
    ...(expectations === "simulated"
      ? [
          `Expectations are simulated, with a standard error of at most ${simulation_se.toFixed(3)} in their means.`,
        ]
      : []),
    ...notes,
  ];
}

function wholeTable(points: CurveResult["curve"]): Table {
  return {
    columns: headed([
      "date",
      "maturity",
      ...NAMES.flatMap((name) => BAND_PARTS.map((part) => `${name}.${part}`)),
    ]),
    rows: points.map((point) => [
      point.date,
      point.maturity,
      ...NAMES.flatMap((name) => bandCells(point[name])),
    ]),
  };
}

function shortTable(points: CurveResult["curve"]): Table {
  const bands = NAMES.flatMap((name) => [
    [name, RATES[name]],
    [`${name}.q05`, "5%"],
    [`${name}.q95`, "95%"],
  ]);
  return {
    columns: { ...headed(["date", "maturity"]), ...Object.fromEntries(bands) },
    rows: points.map((point) => [
      point.date,
      point.maturity,
      ...NAMES.flatMap((name) => bandCells(point[name], ["q50", "q05", "q95"])),
    ]),
  };
}
