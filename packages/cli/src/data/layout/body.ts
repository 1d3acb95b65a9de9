import { InputError } from "@tenor/dsl";
import { looksLikeDate } from "../calendar/spellings";
import type { Grid, GridRow } from "../files/grid";
import { counted } from "../wording";
import { hasNumbers } from "./frame";

/** The rows of data, without the notes among and below them and without repeats of the header. */
export function dataRows(rows: GridRow[], header: GridRow, dateIndex: number): GridRow[] {
  const dateOf = ({ cells }: GridRow): string => cells[dateIndex] ?? "";
  const last = rows.findLastIndex((row) => looksLikeDate(dateOf(row)));
  const headers = header.cells.join();
  const isNote = (row: GridRow, at: number): boolean => {
    const date = dateOf(row);
    if (/^\d\P{L}*$/u.test(date) || looksLikeDate(date)) return false;
    if (row.cells.join() === headers) return true;
    const isBelow = last >= 0 && at > last;
    // Such as a row of averages.
    if (hasNumbers(row, dateIndex)) return isBelow && /^\D+$/.test(date);
    return isBelow || row.cells[0].startsWith("#") || row.cells.filter(Boolean).length === 1;
  };
  return rows.filter((row, at) => !isNote(row, at));
}

/**
 * Gives each row a cell for each header. A lost cell would shift the rest, so a row may be short only
 * where its neighbour is as short, as it is before a series starts.
 */
export function squared(rows: GridRow[], header: GridRow, { file, separator }: Grid): GridRow[] {
  const width = header.cells.length;
  const filled = ({ cells }: GridRow): number => cells.findLastIndex(Boolean) + 1;
  const needed = filled(header);
  const mayBeShort = separator !== " " && rows.some(({ cells }) => cells.length >= needed);
  return rows.map((row, at) => {
    const { length } = row.cells;
    if (length === width) return row;
    const isLike = (other?: GridRow): boolean => other?.cells.length === length;
    const fits =
      length >= needed
        ? filled(row) <= width
        : mayBeShort && (length === 1 || isLike(rows[at - 1]) || isLike(rows[at + 1]));
    if (fits) return { ...row, cells: header.cells.map((_, index) => row.cells[index] ?? "") };
    const remedy =
      length > width && separator === ","
        ? "a number with a comma in it needs quotation marks, or semicolons between the columns"
        : "give it a cell for each header";
    throw new InputError(
      `${file}:${row.line}: this row has ${counted(length, "cell")}, but the header (line ${header.line}) has ${width}; ${remedy}`,
    );
  });
}

/** Each row's date as text: its own cell, or its year with the month, day or quarter beside it. */
export function writtenDates(rows: GridRow[], header: GridRow, dateIndex: number): string[] {
  const own = rows.map(({ cells }) => cells[dateIndex]);
  const indexOf = (name: string): number =>
    header.cells.findIndex((cell) => cell.toLowerCase() === name);
  const [month, day, quarter] = ["month", "day", "quarter"].map(indexOf);
  if (dateIndex !== indexOf("year") || new Set(own).size === own.length) return own;
  return rows.map(({ cells }, at) => {
    if (month >= 0) return [own[at], cells[month], ...(day >= 0 ? [cells[day]] : [])].join("-");
    return quarter >= 0 ? `${own[at]}Q${cells[quarter].replace(/^q/i, "")}` : own[at];
  });
}

/** Series that are pasted side by side, each with its dates, need not line up. */
export function checkOneCalendar(
  file: string,
  rows: GridRow[],
  header: GridRow,
  dateIndex: number,
): void {
  const name = header.cells[dateIndex];
  header.cells.forEach((cell, index) => {
    if (!name || cell !== name) return;
    const row = rows.find(({ cells }) => cells[index] && cells[index] !== cells[dateIndex]);
    if (!row) return;
    throw new InputError(
      `${file}:${row.line}: the dates in columns ${dateIndex + 1} and ${index + 1} differ; give each set of dates a file of its own`,
    );
  });
}
