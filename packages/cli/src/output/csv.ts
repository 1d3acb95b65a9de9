import { toCsv } from "../data/csv";
import type { Table } from "./table";

export function renderCsv({ columns, rows }: Table): string {
  const values = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell : cell.value)),
  );
  return toCsv([Object.keys(columns), ...values]).trimEnd();
}
