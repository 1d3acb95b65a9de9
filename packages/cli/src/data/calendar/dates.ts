// The full UTCDate builds three Intl formats as it loads, which slows the start of every command.
import { UTCDateMini } from "@date-fns/utc/date/mini";
import { addQuarters } from "date-fns/addQuarters";
import { endOfMonth } from "date-fns/endOfMonth";
import { endOfQuarter } from "date-fns/endOfQuarter";
import { endOfYear } from "date-fns/endOfYear";
import { formatISO } from "date-fns/formatISO";
import { isValid } from "date-fns/isValid";
import { parseISO } from "date-fns/parseISO";

/** The days that a written date covers, as ISO dates: one day, a month, a quarter or a year. */
export interface Span {
  first: string;
  last: string;
  precision: "day" | "month" | "quarter" | "year";
}

// Data frames write a date with a time of midnight.
const ISO_DATE = /^(\d{4}(-\d\d)?(-\d\d)?)([T ]00:00(:00(\.0+)?)?(Z|\+00:00)?)?$/;

/** A real ISO date, month or year. In UTC, so that no result depends on the machine's time zone. */
export function toDate(iso: string): Date {
  return new UTCDateMini(iso);
}

export function toIso(date: Date): string {
  return formatISO(date, { representation: "date" });
}

/** Undefined for text that is no ISO date, or a day that does not exist. */
export function parseSpan(text: string): Span | undefined {
  const [, year, quarter] = /^(\d{4})-Q([1-4])$/.exec(text) ?? [];
  if (quarter) {
    const first = addQuarters(toDate(year), Number(quarter) - 1);
    return { first: toIso(first), last: toIso(endOfQuarter(first)), precision: "quarter" };
  }
  const [, written, month, day] = ISO_DATE.exec(text) ?? [];
  if (!written || !isValid(parseISO(written))) return undefined;
  if (day) return { first: written, last: written, precision: "day" };
  const start = toDate(written);
  const end = month ? endOfMonth(start) : endOfYear(start);
  return { first: toIso(start), last: toIso(end), precision: month ? "month" : "year" };
}
