import { InputError } from "@tenor/dsl";
import { readDates } from "../calendar/date-column";
import type { Span } from "../calendar/dates";
import { checkOneCalendar, dataRows, squared, writtenDates } from "../layout/body";
import { findFrame, hasNumbers, upright } from "../layout/frame";
import { findHeading, isProperty, type Heading } from "../layout/header";
import { widened } from "../layout/long";
import type { DataOptions } from "../options";
import { counted, quoted } from "../wording";
import type { Grid, GridRow } from "./grid";
import { checkSize } from "./limits";
import { numberStyle, type NumberStyle } from "./numbers";

export interface TableRow extends GridRow {
  /** ISO. A month, a quarter or a year stands for its last day. */
  date: string;
  precision: Span["precision"];
}

/** A file as one header and dated rows, oldest first. Cells stay text until they are used. */
export interface Table extends Heading {
  /** What messages call it. */
  file: string;
  dateIndex: number;
  rows: TableRow[];
  style: NumberStyle;
  /** What was assumed or skipped in reading it, as clauses. */
  notes: string[];
  /** Whether it came with notes above its data, or in the long layout, as publishers' files do. */
  published: boolean;
}

const LAYOUT =
  "a data file has a line of headers, such as `date,3M,10Y`, then a line for each date";

export function toTable(grid: Grid, options: DataOptions = {}): Table {
  const { file, separator } = grid;
  if (grid.rows.length === 0) throw new InputError(`${file}: this file is empty`);
  const turned = upright(grid.rows);
  checkSize(file, { columns: turned.reduce((most, { cells }) => Math.max(most, cells.length), 0) });
  const { heading, dateIndex, above, below } = divide({ ...grid, rows: turned });
  const { header } = heading;
  const data = dataRows(below, header, dateIndex);
  if (data.length === 0) throw new InputError(`${file}: there are no rows below the header`);
  checkSize(file, { cells: header.cells.length * data.length });
  const body = squared(data, header, grid);
  checkOneCalendar(file, body, header, dateIndex);
  const written = writtenDates(body, header, dateIndex);
  const { spans, notes } = readDates(
    written.map((text, at) => ({ text, place: `${file}:${body[at].line}` })),
    options.dateOrder,
  );
  // V8 gives every object that starts with a spread and then grows a shape of its own, which is slow to read.
  const rows = body
    .map((row, at) => ({ date: spans[at].last, precision: spans[at].precision, ...row }))
    .sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  checkOneForm(file, rows);
  const style = numberStyle(valueCells(rows, dateIndex), separator, options);
  notes.push(
    ...(style.mark === "," ? ["the comma is the decimal mark"] : []),
    ...skippedNotes(heading, above, below, data),
  );
  const table = { ...heading, file, dateIndex, rows, style, notes, published: above.length > 1 };
  const wide = widened(table);
  if (wide) return { ...wide, published: true };
  checkRepeats(file, rows);
  return table;
}

interface Parts {
  heading: Heading;
  dateIndex: number;
  above: GridRow[];
  below: GridRow[];
}

function divide({ file, rows, separator }: Grid): Parts {
  const { dateIndex, named, start } = findFrame(rows);
  // With no date in sight, the row below the first header is refused for its own fault.
  const end = start >= 0 ? start : rows.findIndex(({ cells }) => cells.length > 1) + 1;
  const above = rows.slice(0, end);
  const first = rows[end] ?? rows[0];
  // R, and many authors, put nothing over the dates of a file of spaces.
  const lacksCorner =
    separator === " " && !named && above.at(-1)?.cells.length === first.cells.length - 1;
  if (lacksCorner) above[end - 1] = { ...above[end - 1], cells: ["", ...above[end - 1].cells] };
  // Prose splits at spaces too, so there only a row of the right length can be the header.
  const headerRow =
    named ??
    (separator === " "
      ? above.findLast(({ cells }) => cells.length === first.cells.length)
      : undefined);
  const heading = findHeading(above, first, dateIndex, headerRow);
  if (!heading) {
    const fault =
      start >= 0 ? "the header is missing, as this line holds a date" : "no table was found";
    throw new InputError(`${file}:${first.line}: ${fault}; ${LAYOUT}`);
  }
  // Numbers below the header are data, to be refused if their date cannot be read.
  const undated = above.filter(
    (row) =>
      row.line > heading.header.line &&
      !isProperty(row.cells[dateIndex]) &&
      hasNumbers(row, dateIndex),
  );
  return { heading, dateIndex, above, below: [...undated, ...rows.slice(end)] };
}

function* valueCells(rows: GridRow[], dateIndex: number): Generator<string> {
  for (const { cells } of rows) {
    for (let index = 0; index < cells.length; index++) if (index !== dateIndex) yield cells[index];
  }
}

function skippedNotes(
  { header, titles }: Heading,
  above: GridRow[],
  below: GridRow[],
  data: GridRow[],
): string[] {
  const title = titles.length > 0 ? `, under ${quoted(titles[0])}` : "";
  const notes = above.length > 1 ? [`the header is line ${header.line}${title}`] : [];
  const skipped = below.find((row, at) => row !== data[at]);
  if (!skipped) return notes;
  const count = counted(below.length - data.length, "line");
  return [...notes, `left out ${count} with no date, the first being line ${skipped.line}`];
}

function checkOneForm(file: string, rows: TableRow[]): void {
  const other = rows.find(({ precision }) => precision !== rows[0].precision);
  if (!other) return;
  throw new InputError(
    `${file}:${other.line}: this date is a ${other.precision}, but that on line ${rows[0].line} ` +
      `is a ${rows[0].precision}; write all dates in one form`,
  );
}

function checkRepeats(file: string, rows: TableRow[]): void {
  const at = rows.findIndex((row, i) => row.date === rows[i - 1]?.date);
  if (at < 0) return;
  throw new InputError(
    `${file}:${rows[at].line}: the date ${rows[at].date} is repeated from line ${rows[at - 1].line}; keep one row for each date`,
  );
}
