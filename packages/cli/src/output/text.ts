import columnify from "columnify";
import { alignments, shown, type Table } from "./table";

export function renderText(table: Table): string {
  const headings = Object.values(table.columns);
  const rows = table.rows.map((row) => row.map(shown));
  const body = table.prose
    ? rows.map((row) => grid(row.map((cell, i) => [`${headings[i]}:`, cell]))).join("\n\n")
    : grid([headings, ...rows], alignments(table));
  return table.title ? `${table.title}\n${body}` : body;
}

function grid(rows: string[][], sides: ("left" | "right")[] = []): string {
  // Control characters in a user's labels would break the layout, or drive the terminal.
  const printable = rows.map((row) => row.map((cell) => cell.replace(/(?!\n)\p{Cc}/gu, " ")));
  const drawn = columnify(printable, {
    showHeaders: false,
    columnSplitter: "  ",
    preserveNewLines: true,
    config: Object.fromEntries(sides.map((align, column) => [column, { align }])),
  });
  return drawn
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}
