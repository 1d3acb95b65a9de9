import { type Dataset, type Frequency, YEARS_BETWEEN_DATES } from "../data/dataset";

const MONTHS_IN_PERIOD: Partial<Record<Frequency, number>> = { year: 12, quarter: 3, month: 1 };
const MILLISECONDS_IN_YEAR = 365.25 * 24 * 60 * 60 * 1000;

/** The rows whose periods meet an ISO year, month or day. They may lie outside the data. */
export function rowsOfDate(dataset: Dataset, date: string): { first: number; last: number } {
  const { dates, frequency } = dataset;
  const months = MONTHS_IN_PERIOD[frequency];
  if (months !== undefined) {
    const period = (iso: string, month: string): number =>
      Math.floor((12 * Number(iso.slice(0, 4)) + Number(iso.slice(5, 7) || month) - 1) / months);
    const origin = period(dates[0], "1");
    return { first: period(date, "1") - origin, last: period(date, "12") - origin };
  }
  const first = dates.findIndex((row) => row.slice(0, date.length) >= date);
  const last = dates.findLastIndex((row) => row.slice(0, date.length) <= date);
  if (first >= 0 && last >= 0) return { first, last };
  const edge = first < 0 ? dates.length - 1 : 0;
  const years = (Date.parse(date) - Date.parse(dates[edge])) / MILLISECONDS_IN_YEAR;
  const row = edge + Math.sign(years) * Math.ceil(Math.abs(years) / YEARS_BETWEEN_DATES[frequency]);
  return { first: row, last: row };
}

/** The ISO date of a row; rows before the data, where a latent series may begin, are counted back. */
export function dateOfRow({ dates, frequency }: Dataset, row: number): string {
  if (row >= 0) return dates[row];
  const first = new Date(dates[0]);
  const months = MONTHS_IN_PERIOD[frequency];
  if (months === undefined) {
    first.setUTCDate(first.getUTCDate() + row * (frequency === "week" ? 7 : 1));
  } else first.setUTCMonth(first.getUTCMonth() + row * months + 1, 0);
  return first.toISOString().slice(0, 10);
}
