import { type EquationGroup, textToLatex } from "@tenor/dsl/typeset";
import { alignments, type Cell, isFigure, type Table } from "./table";

const inline = (latex: string): string => `$${latex}$`;

/** A `tabular` that needs booktabs. Its title is a comment, as the caption is the paper's to write. */
export function renderLatex(table: Table): string {
  const title = table.title ? [`% ${textToLatex(table.title)}`] : [];
  return [...title, ruledTable(table, "tabular")].join("\n");
}

/** A `longtable` breaks across pages. Its headings do not repeat, as they would then line up only on a second pass. */
export function ruledTable(
  table: Table,
  environment: "tabular" | "longtable",
  setFormula = inline,
): string {
  const row = (cells: Cell[]): string =>
    `${cells.map((cell) => typeset(cell, setFormula)).join(" & ")} \\\\`;
  const headings = Object.values(table.columns);
  const columns = table.prose
    ? "lp{0.78\\linewidth}"
    : alignments(table)
        .map((side) => side[0])
        .join("");
  // Sentences and formulas need the page's width, so each gets a row of its own.
  const body = table.prose
    ? [
        table.rows
          .map((cells) => cells.map((cell, i) => row([headings[i], cell])).join("\n"))
          .join("\n\\midrule\n"),
      ]
    : [row(headings), "\\midrule", ...table.rows.map(row)];
  return [
    `\\begin{${environment}}{${columns}}`,
    "\\toprule",
    ...body,
    "\\bottomrule",
    `\\end{${environment}}`,
  ].join("\n");
}

/** An `align*`, which needs amsmath. */
export function renderEquations({ title, equations }: EquationGroup): string {
  const lines = equations.map(({ left, right }) => `${left} &${right}`);
  return [`% ${title}`, "\\begin{align*}", lines.join(" \\\\\n"), "\\end{align*}"].join("\n");
}

function typeset(cell: Cell, setFormula: typeof inline): string {
  if (typeof cell === "string") return textToLatex(cell);
  if (!isFigure(cell)) return setFormula(cell.latex);
  if (!Number.isFinite(cell.value)) return cell.shown;
  return `$${cell.shown.replace(/e\+?(-?\d+)$/, " \\times 10^{$1}")}$`;
}
