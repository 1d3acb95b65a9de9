import { InputError } from "@tenor/dsl";
import { looksLikeDate } from "../calendar/spellings";
import { quoted, quotedList } from "../wording";
import { isMissing, looksLikeNumber, readColumn } from "./numbers";
import type { Table } from "./table";

/** One column of one file. */
export interface Field {
  table: Table;
  index: number;
  header: string;
  /** What the file says of it beside its header. */
  about: string[];
}

/** Every column but the dates, and the empty ones that a spreadsheet leaves at the edge. */
export function fieldsOf(table: Table): Field[] {
  return table.header.cells
    .map((header, index) => ({ table, index, header, about: table.about[index] }))
    .filter(({ index }) => index !== table.dateIndex)
    .filter(({ header, index }) => header || table.rows.some((row) => row.cells[index]));
}

export const cellsOf = ({ table, index }: Field): string[] =>
  table.rows.map(({ cells }) => cells[index]);

export function placeOfCell({ table, index }: Field, row: number): string {
  const { line, lines } = table.rows[row];
  return `${table.file}:${lines?.[index] ?? line}`;
}

/** A value for each of its table's rows. */
export function readNumbers(field: Field): Float64Array {
  const { header, table } = field;
  return readColumn(cellsOf(field), header, (row) => placeOfCell(field, row), table.style);
}

/** Whether it holds words or dates and no number, even a mistyped one, as a column of remarks does. */
export function isText(field: Field): boolean {
  const cells = cellsOf(field).filter((cell) => !isMissing(cell, field.table.style));
  const isNumeric = (cell: string): boolean =>
    looksLikeNumber(cell) || (/^\P{L}*\d/u.test(cell) && !looksLikeDate(cell));
  return cells.length > 0 && !cells.some(isNumeric);
}

/** The only field with this header, if there is any. Case counts only where it tells two apart. */
export function findField(fields: Field[], header: string): Field | undefined {
  const exact = fields.filter((field) => field.header === header);
  const [first, second] =
    exact.length > 0
      ? exact
      : fields.filter((field) => field.header.toLowerCase() === header.toLowerCase());
  if (!second) return first;
  const remedy = first.table === second.table ? "" : ", or choose a file with --data NAME=FILE";
  throw new InputError(
    `${quoted(header)} is found twice, in ${placeOf(first)} and in ${placeOf(second)}; rename one${remedy}`,
  );
}

/** The field that `--column name=header` asks for. */
export function mappedField(fields: Field[], name: string, header: string): Field {
  const field = findField(fields, header);
  if (field) return field;
  throw new InputError(
    `--column ${name}=${header}: there is no column ${quoted(header)}; ${whatIsThere(fields)}`,
  );
}

export function placeOf({ table, index }: Field): string {
  return `${table.file}:${table.header.line} (column ${index + 1})`;
}

export function tablesOf(fields: Field[]): Table[] {
  return [...new Set(fields.map((field) => field.table))];
}

export function headersIn(table: Table, fields: Field[]): string {
  return quotedList(fields.filter((field) => field.table === table).map((field) => field.header));
}

/** Ends a message about a column that was not found. */
export function whatIsThere(fields: Field[]): string {
  const files = tablesOf(fields).map((table) => `${table.file} has ${headersIn(table, fields)}`);
  if (fields.some(({ header }) => header.includes("\ufffd"))) {
    files.push("headers that are not UTF-8 need a flag such as --encoding windows-1252");
  }
  return files.join("; ") || "every file is bound to another `data` statement";
}
