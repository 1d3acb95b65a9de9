import TerminalTable from "cli-table3";
import { alignments, shown, type Table } from "./table";

const RULES = ["top", "bottom", "left", "right", "mid"];
const JOINTS = ["top", "bottom"].flatMap((edge) =>
  ["left", "mid", "right"].map((side) => `${edge}-${side}`),
);
const NO_BORDERS = Object.fromEntries(
  [...RULES, ...JOINTS, "left-mid", "mid-mid", "right-mid"].map((name) => [name, ""]),
);

export function renderText(table: Table): string {
  const body = table.prose ? paragraphs(table) : grid(table);
  return table.title ? `${table.title}\n${body}` : body;
}

function grid(table: Table): string {
  const drawn = new TerminalTable({
    head: Object.values(table.columns),
    colAligns: alignments(table),
    chars: { ...NO_BORDERS, middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of table.rows) drawn.push(row.map(shown));
  return drawn
    .toString()
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}

function paragraphs({ columns, rows }: Table): string {
  const headings = Object.values(columns);
  return rows
    .map((row) => grid({ columns: {}, rows: row.map((cell, i) => [`${headings[i]}:`, cell]) }))
    .join("\n\n");
}
