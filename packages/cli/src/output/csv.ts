import { toCsv } from "../data/csv";
import { isFigure, shown, type Table } from "./table";

export function renderCsv({ columns, rows }: Table): string {
  const values = rows.map((row) => row.map((cell) => (isFigure(cell) ? cell.value : shown(cell))));
  return toCsv([Object.keys(columns), ...values]).trimEnd();
}
