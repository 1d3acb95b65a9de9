import type { Command } from "commander";
import type { ReportOptions } from "../api/report";
import { counted } from "../data/wording";
import { printJson, warn } from "../output/print";
import { ADDITIONS } from "../report/additions";
import { EXIT_NOT_CONVERGED } from "./exit";
import { type Flags, jsonFlag, list } from "./flags";

const USUAL_FILE = "report.html";

export function addReport(program: Command): void {
  program
    .command("report")
    .description("write one page with the equations, tables and figures of runs and backtests")
    .argument("<RUN...>", "folders that `fit` or `backtest` wrote")
    .option(
      "--out <FILE>",
      `an HTML page, or a LaTeX document if FILE.tex (default: ${USUAL_FILE})`,
    )
    .option("--svg <DIR>", "save each figure there as an SVG file")
    .option("--with <LIST>", `compute these where they are lacking: ${ADDITIONS.join(",")}`, list)
    .option("--latex", "print the equations and tables as a LaTeX document")
    .addOption(jsonFlag().conflicts("latex"))
    .action(run);
}

async function run(
  folders: string[],
  { json, latex, ...options }: Flags<ReportOptions>,
): Promise<void> {
  const { report } = await import("../api/report");
  const out = options.out ?? (latex || options.svg !== undefined ? undefined : USUAL_FILE);
  const { latex: document, ...result } = await report(folders, { ...options, out });
  const figures = result.files.filter((file) => file !== out).length;
  const written = [
    ...(out ? [`The report is in ${out}`] : []),
    ...(options.svg ? [`${counted(figures, "figure is", "figures are")} in ${options.svg}`] : []),
  ];
  warn([...result.warnings, ...(latex ? written : [])]);
  if (json) printJson(result);
  else process.stdout.write(latex ? document : `${written.join("\n")}\n`);
  if (result.converged) return;
  warn(["NOT CONVERGED: do not rely on these results. The report says so at its top."]);
  process.exitCode = EXIT_NOT_CONVERGED;
}
