import { stringify } from "csv-stringify/sync";
import { readBytes } from "./files/disk";
import { decodeText } from "./text";

export function readText(path: string, encoding?: string): string {
  return decodeText(path, readBytes(path), encoding);
}

/** Numbers keep every digit and NaN is blank. Text that a spreadsheet would run is escaped. */
export function toCsv(rows: (string | number)[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    cast: {
      number: (value) => ({
        value: Number.isNaN(value) ? "" : String(value),
        escape_formulas: false,
      }),
    },
  });
}
