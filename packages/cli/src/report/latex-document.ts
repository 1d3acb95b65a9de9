import { type EquationGroup, textToLatex } from "@tenor/dsl/typeset";
import { renderEquations, ruledTable } from "../output/latex";
import { alarmsOf, type Chapter, type Chart, isChart, type Part } from "./parts";

const PREAMBLE = String.raw`\documentclass[10pt]{article}
\usepackage[a4paper,margin=2cm]{geometry}
\usepackage{amsmath,amssymb,booktabs,graphicx,iftex,longtable}
\ifPDFTeX\IfFileExists{lmodern.sty}{\usepackage{lmodern}\usepackage[T1]{fontenc}}{}\fi
% Shrinks #2 if it is wider than #1.
\newcommand{\fitted}[2]{\resizebox{\ifdim\width>#1 #1\else\width\fi}{!}{#2}}
\newcommand{\formula}[1]{\raisebox{\dimexpr\ht\strutbox-\height}{\fitted{\linewidth}{$#1$}}}
% A figure's file, without its ending, and its caption.
\newcommand{\drawing}[2]{\IfFileExists{#1.pdf}
  {\par\begin{minipage}{\linewidth}\centering
    \includegraphics[width=\linewidth,height=0.85\textheight,keepaspectratio]{#1.pdf}\par
    {\small #2}\end{minipage}\par}
  {\par{\small\itshape [Convert \texttt{\detokenize{#1}.svg} to PDF to show this figure.] #2}\par}}
\allowdisplaybreaks
\setcounter{LTchunksize}{1000}
\setlength{\parindent}{0pt}
\setlength{\parskip}{1ex}
\setlength{\tabcolsep}{4pt}
\begin{document}`;

/** A table with more is set in smaller type. */
const MOST_COLUMNS = 8;
/** An equation whose LaTeX is no longer cannot be too wide. */
const SHORT_EQUATION = 80;

/** Each figure's file, from the document's folder and without its ending. Others are left out. */
export type FigurePaths = Map<Chart, string>;

const paragraph = (text: string): string => text.split("\n").map(textToLatex).join("\\par\n");
const warning = (text: string): string => `{\\bfseries ${paragraph(text)}}`;
const label = (text: string): string =>
  `\\subsubsection*{\\normalfont\\itshape ${textToLatex(text)}}`;

function fittedEquations({ title, equations }: EquationGroup): string {
  const fitted = equations.map(({ left, right }) => ({
    left,
    right:
      right.length > SHORT_EQUATION
        ? `\\fitted{0.8\\linewidth}{$\\displaystyle{} ${right}$}`
        : right,
  }));
  return renderEquations({ title, equations: fitted });
}

function latexOf(part: Part, figures: FigurePaths): string[] {
  if (typeof part === "string") return [paragraph(part)];
  if (isChart(part))
    return figures.has(part)
      ? [`\\drawing{${figures.get(part)}}{${textToLatex(part.caption)}}`]
      : [];
  if ("warning" in part) return [warning(part.warning)];
  if ("equations" in part) return [`${label(part.title)}\n${fittedEquations(part)}`];
  const size = Object.keys(part.columns).length > MOST_COLUMNS ? "footnotesize" : "small";
  const ruled = ruledTable(part, "longtable", (latex) => `\\formula{${latex}}`);
  const table = `{\\${size}\n${ruled}\n}`;
  return part.title ? [label(part.title), table] : [table];
}

/** A report as a document that compiles by itself. */
export function latexDocument(chapters: Chapter[], figures: FigurePaths = new Map()): string {
  const isShown = (part: Part): boolean =>
    typeof part !== "string" && (!isChart(part) || figures.has(part));
  const body = chapters.flatMap(({ title, about, verdict, sections }) => [
    `\\section*{${textToLatex(title)}}`,
    ...(verdict ? [(verdict.sound ? paragraph : warning)(verdict.text)] : []),
    ...about.map(paragraph),
    ...sections
      .filter(({ parts }) => parts.some(isShown))
      .flatMap((it) => [
        `\\subsection*{${textToLatex(it.title)}}`,
        ...it.parts.flatMap((part) => latexOf(part, figures)),
      ]),
  ]);
  const pieces = [PREAMBLE, ...alarmsOf(chapters).map(warning), ...body, "\\end{document}"];
  return `${pieces.join("\n\n")}\n`;
}
