import { InputError } from "@tenor/dsl";
import { CsvError, parse } from "csv-parse/sync";
import { readText } from "../csv";

/** A row of text cells, as a file of any format gives it. */
export interface GridRow {
  line: number;
  cells: string[];
}

const WORKBOOK = /\.(xls[xmb]?|ods)$/i;

/** A file's rows, without those that are empty. */
export function readGrid(path: string): GridRow[] {
  if (WORKBOOK.test(path)) {
    throw new InputError(`${path}: workbooks cannot be read; save the sheet as CSV`);
  }
  const rows: GridRow[] = [];
  try {
    parse(readText(path), {
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      skip_records_with_empty_values: true,
      trim: true,
      on_record: (cells, { lines }) => {
        rows.push({ line: lines, cells: cells.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = (rows.at(-1)?.line ?? 0) + 1;
    throw new InputError(`${path}:${line}: this is not comma-separated text (${error.message})`);
  }
  return rows;
}
