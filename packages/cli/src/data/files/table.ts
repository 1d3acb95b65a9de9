import { InputError } from "@tenor/dsl";
import { parseSpan, type Span } from "../calendar/dates";
import { counted, quoted } from "../wording";
import type { GridRow } from "./grid";

export interface TableRow extends GridRow {
  /** ISO. A month or a year stands for its last day. */
  date: string;
  precision: Span["precision"];
}

/** A file with one header and dated rows, oldest first. Cells stay text until they are used. */
export interface Table {
  /** What messages call it. */
  file: string;
  header: GridRow;
  dateIndex: number;
  rows: TableRow[];
}

const CLEAN_LAYOUT =
  "a data file has one line of headers, such as `date,3M,10Y`, then a line for each date";

export function toTable(file: string, grid: GridRow[]): Table {
  if (grid.length === 0) throw new InputError(`${file}: this file is empty`);
  const [header, ...body] = grid;
  const dateIndex = Math.max(
    header.cells.findIndex((cell) => cell.toLowerCase() === "date"),
    0,
  );
  const fault = headerFault(header.cells, dateIndex);
  if (fault) throw new InputError(`${file}:${header.line}: ${fault}; ${CLEAN_LAYOUT}`);
  if (body.length === 0) throw new InputError(`${file}: there are no rows below the header`);

  const layout = { file, header, dateIndex };
  const rows = body.map((row) => datedRow(layout, row));
  rows.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  rows.slice(1).forEach((row, before) => checkNeighbours(file, rows[before], row));
  return { ...layout, rows };
}

export function separatorFault(cells: string[]): string | undefined {
  if (/[;\t|]/.test(cells[0])) {
    return "columns must be separated by commas, not by semicolons, tabs or bars";
  }
  if (cells.filter(Boolean).length < 2 && !cells[1]) {
    return `${quoted(cells[0])} is a title, or headers without commas between them`;
  }
  return undefined;
}

function headerFault(cells: string[], dateIndex: number): string | undefined {
  const isDated = parseSpan(cells[dateIndex]) !== undefined;
  return (
    separatorFault(cells) ??
    (isDated ? "the header is missing, as this line starts with a date" : undefined)
  );
}

function datedRow({ file, header, dateIndex }: Omit<Table, "rows">, row: GridRow): TableRow {
  if (row.cells.length !== header.cells.length) {
    throw new InputError(
      `${file}:${row.line}: this row has ${counted(row.cells.length, "cell")}, but the header ` +
        `(line ${header.line}) has ${header.cells.length}; ${CLEAN_LAYOUT}, with a cell for each header`,
    );
  }
  const text = row.cells[dateIndex];
  const span = parseSpan(text);
  if (!span) {
    const fault = text ? `${quoted(text)} is not a date` : "the date is blank";
    throw new InputError(
      `${file}:${row.line}: ${fault}; the first column, or the one named \`date\`, must hold ` +
        "real dates written as 2000-01-31, 2000-01 or 2000",
    );
  }
  return { ...row, date: span.last, precision: span.precision };
}

function checkNeighbours(file: string, earlier: TableRow, row: TableRow): void {
  if (row.precision !== earlier.precision) {
    throw new InputError(
      `${file}:${row.line}: this date is a ${row.precision}, but that on line ${earlier.line} ` +
        `is a ${earlier.precision}; write all dates in one form`,
    );
  }
  if (row.date === earlier.date) {
    throw new InputError(
      `${file}:${row.line}: the date ${row.date} is repeated from line ${earlier.line}; keep one row for each date`,
    );
  }
}
