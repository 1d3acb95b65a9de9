import { SERIAL_DAY } from "../calendar/date-column";
import { looksLikeDate } from "../calendar/spellings";
import type { GridRow } from "../files/grid";
import { looksLikeNumber } from "../files/numbers";

/** Where a grid's dates are. */
export interface Frame {
  dateIndex: number;
  /** The row whose header says that the column holds dates, if there is one. */
  named?: GridRow;
  /** The index of the first row of data, or -1. */
  start: number;
}

/** The header is looked for among this many rows, and the dates among this many columns. */
const SEARCHED = { rows: 300, columns: 60 };
const DATE_NAMES = [
  /^date$/i,
  /^(dates|dat[ao]|datum|fecha|(observation|ref|as[ _]of|trade|curve|business)[ _]?date|time[ _]period|period|time)$/i,
];

export const hasNumbers = ({ cells }: GridRow, dateIndex: number): boolean =>
  cells.some((cell, i) => i !== dateIndex && looksLikeNumber(cell));

const isDate = (cell = ""): boolean => looksLikeDate(cell);

/** A row with numbers whose date is mistyped is data too, so that it is refused and not skipped. */
function isData(row: GridRow, dateIndex: number): boolean {
  const cell = row.cells[dateIndex] ?? "";
  return (
    isDate(cell) || (/^\d|^\S*\s?\S*\d\d$/.test(cell.slice(0, 40)) && hasNumbers(row, dateIndex))
  );
}

function datesIn(rows: GridRow[], index: number): number {
  return rows.filter(({ cells }) => isDate(cells[index])).length;
}

/** The column that is named for dates and has some, or else the first that is mostly dates. */
function dateColumn(rows: GridRow[]): Omit<Frame, "start"> {
  for (const name of DATE_NAMES) {
    for (const [at, named] of rows.entries()) {
      const dateIndex = named.cells.findIndex((cell) => name.test(cell));
      if (dateIndex < 0 || named.cells.length < 2) continue;
      // `Date,2024-05-01` among the notes says when the file was made.
      if (named.cells.some((cell) => isDate(cell) && !looksLikeNumber(cell))) continue;
      const below = rows.slice(at + 1).map(({ cells }) => cells[dateIndex]);
      if (below.some((cell) => isDate(cell) || SERIAL_DAY.test(cell))) return { dateIndex, named };
    }
  }
  const counts = Array.from({ length: SEARCHED.columns }, (_, index) => datesIn(rows, index));
  const most = Math.max(...counts);
  return { dateIndex: counts.findIndex((count) => 2 * count >= most) };
}

export function findFrame(grid: GridRow[]): Frame {
  const rows = grid.slice(0, SEARCHED.rows);
  const { dateIndex, named } = dateColumn(rows);
  const after = named ? rows.indexOf(named) : -1;
  const headed = rows.findIndex(({ cells }) => cells.some((cell, i) => cell && i !== dateIndex));
  // A date alone on a line above the header is a title.
  const start = rows.findIndex((row, at) => at > after && at >= headed && isData(row, dateIndex));
  return { dateIndex, named, start };
}

/** Whether a sheet has dated numbers, down it or across. */
export function holdsPanel(grid: GridRow[]): boolean {
  const rows = upright(grid.slice(0, SEARCHED.rows));
  const { dateIndex, named } = findFrame(rows);
  const isDated = (row: GridRow): boolean =>
    isDate(row.cells[dateIndex]) && hasNumbers(row, dateIndex);
  return named !== undefined || rows.some(isDated);
}

/** A grid whose dates run across a row, turned so that they run down. Any other is left as it is. */
export function upright(grid: GridRow[]): GridRow[] {
  const rows = grid.slice(0, SEARCHED.rows);
  if (rows.some(({ cells }) => isDate(cells[0]))) return grid;
  const across = rows.findIndex(({ cells }) => {
    const filled = cells.slice(0, SEARCHED.columns).filter(Boolean);
    return new Set(filled.filter(isDate)).size > Math.max(1, filled.length / 2);
  });
  if (across < 0) return grid;
  const { dateIndex, named } = dateColumn(rows);
  if (named || 2 * datesIn(rows, dateIndex) > Math.max(2, rows.length)) return grid;
  const { line, cells: dates } = rows[across];
  const block = grid.slice(across).filter((row, i) => i === 0 || row.cells.slice(1).some(Boolean));
  if (block.some(({ cells }) => cells.length !== dates.length)) return grid;
  const lines = block.map((row) => row.line);
  return dates
    .map((_, index) => ({ line, lines, cells: block.map(({ cells }) => cells[index]) }))
    .filter(({ cells }) => cells.some(Boolean));
}
