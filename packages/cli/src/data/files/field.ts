import { InputError } from "@tenor/dsl";
import { quoted, quotedList } from "../wording";
import type { Table } from "./table";

/** One column of one file. */
export interface Field {
  table: Table;
  index: number;
  header: string;
}

const MISSING = /^(|\.|na|nan|#?n\/a)$/i;
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Every column but the dates, and the empty ones that a spreadsheet leaves at the edge. */
export function fieldsOf(table: Table): Field[] {
  return table.header.cells
    .map((header, index) => ({ table, index, header }))
    .filter(({ index }) => index !== table.dateIndex)
    .filter(({ header, index }) => header || table.rows.some((row) => row.cells[index]));
}

export const isNumber = (cell: string): boolean =>
  NUMBER.test(cell) && Number.isFinite(Number(cell));

/** NaN where it is missing. `place` is its file and line. */
export function readCell(cell: string, place: string, header: string): number {
  if (MISSING.test(cell)) return NaN;
  if (isNumber(cell)) return Number(cell);
  throw new InputError(
    `${place}: ${quoted(cell)} in column ${quoted(header)} is not a number; ` +
      "write numbers like -1234.5, and a missing value as a blank, NA, NaN or `.`",
  );
}

/** A value for each of its table's rows. */
export function readNumbers({ table, index, header }: Field): Float64Array {
  return Float64Array.from(table.rows, ({ line, cells }) =>
    readCell(cells[index], `${table.file}:${line}`, header),
  );
}

/** Whether it holds words and no number at all, as a column of remarks does. */
export function isText({ table, index }: Field): boolean {
  const cells = table.rows.map((row) => row.cells[index]).filter((cell) => !MISSING.test(cell));
  return cells.length > 0 && !cells.some((cell) => /^\P{L}*\d/u.test(cell));
}

/** The only field with this header, if there is any. */
export function findField(fields: Field[], header: string): Field | undefined {
  const [first, second] = fields.filter((field) => field.header === header);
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
  return files.join("; ") || "every file is bound to another `data` statement";
}
