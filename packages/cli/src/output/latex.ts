import escapeLatex from "escape-latex";
import { alignments, type Cell, type Table } from "./table";

// Besides TeX's specials: characters that the default font sets as others, and those that `\\`
// would take for an argument at the start of a row.
const FURTHER_ESCAPES = {
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "]": "{]}",
  "*": "{*}",
  "\n": " ",
  "\r": " ",
};

/** A `tabular` that needs no package. */
export function renderLatex(table: Table): string {
  const columns = alignments(table).map((side) => (table.prose ? "p{0.22\\linewidth}" : side[0]));
  return [
    ...(table.title ? [`% ${escape(table.title)}`] : []),
    `\\begin{tabular}{${columns.join("")}}`,
    "\\hline",
    row(Object.values(table.columns)),
    "\\hline",
    ...table.rows.map(row),
    "\\hline",
    "\\end{tabular}",
  ].join("\n");
}

function row(cells: Cell[]): string {
  return `${cells.map(typeset).join(" & ")} \\\\`;
}

function typeset(cell: Cell): string {
  if (typeof cell === "string") return escape(cell);
  if (!Number.isFinite(cell.value)) return cell.shown;
  return `$${cell.shown.replace(/e\+?(-?\d+)$/, " \\times 10^{$1}")}$`;
}

function escape(text: string): string {
  return escapeLatex(text, { escapeMapFn: (specials) => ({ ...specials, ...FURTHER_ESCAPES }) });
}
