import { textToLatex } from "@tenor/dsl/typeset";
import { renderEquations, ruledTable } from "../output/latex";
import { alarmsOf, type Chapter, isChart, type Part } from "./parts";

const PREAMBLE = String.raw`\documentclass[10pt]{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{amsmath,amssymb,booktabs,longtable}
\allowdisplaybreaks
\setcounter{LTchunksize}{1000}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\setlength{\tabcolsep}{4pt}
\begin{document}`;

/** A table with more is set in smaller type. */
const MOST_COLUMNS = 8;

const paragraph = (text: string): string => text.split("\n").map(textToLatex).join("\\par\n");
const warning = (text: string): string => `{\\bfseries ${paragraph(text)}}`;
const label = (text: string): string =>
  `\\subsubsection*{\\normalfont\\itshape ${textToLatex(text)}}`;

function latexOf(part: Part): string[] {
  if (typeof part === "string") return [paragraph(part)];
  if (isChart(part)) return [];
  if ("warning" in part) return [warning(part.warning)];
  if ("equations" in part) return [`${label(part.title)}\n${renderEquations(part)}`];
  const size = Object.keys(part.columns).length > MOST_COLUMNS ? "footnotesize" : "small";
  const table = `{\\${size}\n${ruledTable(part, "longtable")}\n}`;
  return part.title ? [label(part.title), table] : [table];
}

/** The equations and tables of a report, as a document that compiles by itself. */
export function latexDocument(chapters: Chapter[]): string {
  const body = chapters.flatMap(({ title, about, verdict, sections }) => [
    `\\section*{${textToLatex(title)}}`,
    ...(verdict ? [(verdict.sound ? paragraph : warning)(verdict.text)] : []),
    ...about.map(paragraph),
    ...sections
      .filter(({ parts }) => parts.some((part) => typeof part !== "string" && !isChart(part)))
      .flatMap((it) => [`\\subsection*{${textToLatex(it.title)}}`, ...it.parts.flatMap(latexOf)]),
  ]);
  const pieces = [PREAMBLE, ...alarmsOf(chapters).map(warning), ...body, "\\end{document}"];
  return `${pieces.join("\n\n")}\n`;
}
