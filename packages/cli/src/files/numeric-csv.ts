import { toCsv } from "../data/csv";

const PIECE_LENGTH = 1 << 16;

/**
 * A CSV file, in pieces. Only the header can need quoting: the rows hold numbers, in the shortest
 * form that reads back exactly, and ISO dates. NaN is a blank.
 */
export function* numericCsv(
  header: string[],
  rows: Iterable<(number | string)[]>,
): Generator<string> {
  let piece = toCsv([header]);
  for (const row of rows) {
    piece += `${row.map((cell) => (Number.isNaN(cell) ? "" : cell)).join(",")}\n`;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

export interface Series {
  name: string;
  values: Float64Array;
}

/** A row for each date, and a column for each series. */
export function datedCsv(dates: string[], series: Series[]): Generator<string> {
  function* rows(): Generator<(number | string)[]> {
    for (const [row, date] of dates.entries())
      yield [date, ...series.map(({ values }) => values[row])];
  }
  return numericCsv(["date", ...series.map(({ name }) => name)], rows());
}
