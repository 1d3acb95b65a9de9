import type { Command } from "commander";
import type { CurveOptions, CurveResult } from "../api/curve";
import { DATA_CHOICES } from "../data/options";
import { curveTable, wholeCurveTable } from "../output/curve";
import { addFormatFlags, type Flags, list } from "./flags";
import { addKeepFlag, addPanelFlags, printFromRun, runCommand } from "./from-run";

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
  addFormatFlags(addKeepFlag(addPanelFlags(command))).action(run);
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
      ? wholeCurveTable(result.curve)
      : curveTable(result.curve.slice(isChosen ? 0 : -result.labels.length)),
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
