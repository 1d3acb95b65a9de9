import { InputError } from "@tenor/dsl";
import type { Column, Dataset, Frequency } from "@tenor/inference";
import { readNumbers, type Field } from "../files/field";
import type { Table } from "../files/table";
import type { DataOptions } from "../options";
import { quoted } from "../wording";
import type { Span } from "./dates";
import { commonFrequency } from "./frequency";
import { likeDate, periodOf, skippedDates } from "./periods";
import { readDate, UNORDERED } from "./spellings";

export interface Calendar extends Omit<Dataset, "bindings"> {
  /** For each table, the calendar row of each of its own; past the end for rows after `--to`. */
  positions: Map<Table, number[]>;
}

/** Joins tables by period. Periods are dated as the first table dates them. */
export function joinCalendars(tables: Table[], options: DataOptions): Calendar {
  const frequency = commonFrequency(tables, options.every);
  const periods = tables.map(({ rows }) => rows.map((row) => periodOf(row.date, frequency)));
  const dates = withSkippedDates(datesPresent(tables, frequency), frequency);
  const rowOf = new Map(dates.map((date, row) => [periodOf(date, frequency), row]));
  const positions = new Map(
    tables.map((table, k) => [table, periods[k].map((p) => rowOf.get(p)!)]),
  );

  const from = boundOf("from", options)?.first ?? dates[0];
  const to = boundOf("to", options)?.last ?? dates[dates.length - 1];
  const calendar = {
    dates: dates.filter((date) => date <= to),
    frequency,
    firstRow: dates.filter((date) => date < from).length,
    positions,
  };
  checkOverlap(calendar, options);
  return calendar;
}

/** A field's values on the calendar; where a period has several, the last that is not missing. */
export function placeField(field: Field, header: string, calendar: Calendar): Column {
  const positions = calendar.positions.get(field.table)!;
  const values = new Float64Array(calendar.dates.length).fill(NaN);
  readNumbers(field).forEach((value, i) => {
    if (positions[i] < values.length && !Number.isNaN(value)) values[positions[i]] = value;
  });
  return { header, values, rows: rowsCovered(positions, calendar) };
}

export function absentColumn(header: string, { dates }: Calendar): Column {
  const values = new Float64Array(dates.length).fill(NaN);
  return { header, values, rows: { from: 0, to: dates.length } };
}

function rowsCovered(positions: number[], { dates }: Calendar): Column["rows"] {
  return { from: positions[0], to: Math.min(positions[positions.length - 1] + 1, dates.length) };
}

function datesPresent([lead, ...others]: Table[], frequency: Frequency): string[] {
  const dateOf = new Map(lead.rows.map(({ date }) => [periodOf(date, frequency), date]));
  const [example] = dateOf.values();
  for (const { date } of others.flatMap(({ rows }) => rows)) {
    const period = periodOf(date, frequency);
    if (dateOf.has(period)) continue;
    dateOf.set(period, frequency === "day" ? date : likeDate(example, period, frequency));
  }
  return [...dateOf.values()].sort();
}

function withSkippedDates(dates: string[], frequency: Frequency): string[] {
  return dates.flatMap((date, i) =>
    i === 0 ? [date] : [...skippedDates(dates[i - 1], date, frequency), date],
  );
}

export function boundOf(flag: "from" | "to", options: DataOptions): Span | undefined {
  const text = options[flag];
  if (text === undefined) return undefined;
  const span = UNORDERED.test(text) ? undefined : readDate(text, "ymd");
  if (span) return span;
  throw new InputError(
    `--${flag}: ${quoted(String(text))} is not a date; write a real one as 2000-12-31, 2000-12 or 2000`,
  );
}

function checkOverlap(calendar: Calendar, { from, to }: DataOptions): void {
  const covered = [...calendar.positions.values()].map((rows) => rowsCovered(rows, calendar));
  const start = Math.max(calendar.firstRow, ...covered.map((rows) => rows.from));
  if (start < Math.min(...covered.map((rows) => rows.to))) return;
  const range = [from && ` --from ${from}`, to && ` --to ${to}`].filter(Boolean).join("");
  const spans = [...calendar.positions.keys()].map(
    ({ file, rows }) => `${file} runs from ${rows[0].date} to ${rows[rows.length - 1].date}`,
  );
  const fault = spans.length > 1 ? "the files have no date in common" : "there is no date";
  throw new InputError(`${fault}${range && ` within${range}`}: ${spans.join("; ")}`);
}
