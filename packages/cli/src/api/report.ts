import { dirname, join, relative, sep } from "node:path";
import { InputError } from "@tenor/dsl";
import { type Generated, refuseToOverwrite, writeGenerated } from "../files/generated";
import type { Addition } from "../report/additions";
import { type FigurePaths, latexDocument } from "../report/latex-document";
import { type Chapter, figureNames } from "../report/parts";
import type { Run } from "../run/run";
import { VERSION } from "../version";
import { isRun } from "./open-run";
import { validate } from "./options";

export interface ReportOptions {
  /** The file to write: a LaTeX document if its name ends in `.tex`, and otherwise an HTML page. */
  out?: string;
  /** A folder in which to save each figure as an SVG file. */
  svg?: string;
  /** What to compute, at its defaults, for each run that does not keep it yet. */
  with?: Addition[];
}

export interface ReportResult {
  /** Whether every run did, and every fit of every backtest. */
  converged: boolean;
  /** The equations and tables, as a LaTeX document; with `svg`, it has places for the figures. */
  latex: string;
  /** What was written: `out`, then the figures. */
  files: string[];
  warnings: string[];
}

const MOST_INPUTS = 50;

function refuseBadInputs(inputs: unknown[]): void {
  if (inputs.length === 0 || inputs.length > MOST_INPUTS)
    throw new InputError(`a report takes from 1 to ${MOST_INPUTS} folders, not ${inputs.length}`);
  if (!inputs.every((input) => isRun(input) || (typeof input === "string" && input !== "")))
    throw new InputError("a report takes runs, or the folders of runs and backtests");
}

/** LaTeX cannot escape a file's name, and would run parts of any other as code. */
const PLAIN_PATH = /^[\w./-]*$/;

/** Nothing if LaTeX cannot name the folder. */
function figurePaths(chapters: Chapter[], folder: string, from: string): FigurePaths | undefined {
  const steps = relative(from, folder).split(sep).filter(Boolean);
  if (!steps.every((step) => PLAIN_PATH.test(step))) return undefined;
  const named = [...figureNames(chapters)];
  return new Map(named.map(([chart, name]) => [chart, [...steps, name].join("/")]));
}

/** One page, or one LaTeX document, of runs and backtest folders. Look at `converged`. */
export async function report(
  input: Run | string | (Run | string)[],
  options: ReportOptions = {},
): Promise<ReportResult> {
  const { out, svg, with: wanted = [] } = validate("report", options);
  const inputs = [...new Set([input].flat())];
  refuseBadInputs(inputs);
  const language = /\.tex$/i.test(out ?? "") ? "latex" : "markup";
  if (out !== undefined) refuseToOverwrite({ path: out, language });

  // These two load late, so that the rest of the API starts no slower for them.
  const { Gatherer } = await import("./report-chapters");
  const gatherer = new Gatherer(wanted, inputs.length > 1);
  for (const each of inputs) await gatherer.add(each);
  const chapters = gatherer.chapters();
  const home = language === "latex" ? dirname(out!) : ".";
  const figures = svg === undefined ? new Map() : figurePaths(chapters, svg, home);
  if (!figures && language === "latex") {
    gatherer.warnings.push(
      `warning: ${out} leaves out the figures, as LaTeX needs a path of ASCII letters, digits, ".", "-" and "_" to ${svg}`,
    );
  }
  const latex = latexDocument(chapters, figures);
  const drawing = (): Promise<typeof import("../report/files")> => import("../report/files");

  const files: Generated[] = [];
  if (out !== undefined) {
    const colophon = `Made by Tenor ${VERSION}.`;
    const text = language === "latex" ? latex : (await drawing()).htmlText(chapters, colophon);
    files.push({ path: out, text, language });
  }
  if (svg !== undefined) {
    for (const [name, text] of (await drawing()).svgTexts(chapters))
      files.push({ path: join(svg, name), text, language: "markup" });
  }
  writeGenerated(files);
  return {
    converged: chapters.every(({ verdict }) => verdict?.sound ?? true),
    latex,
    files: files.map(({ path }) => path),
    warnings: gatherer.warnings,
  };
}
