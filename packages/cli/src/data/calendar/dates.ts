import { utc } from "@date-fns/utc";
import { endOfMonth } from "date-fns/endOfMonth";
import { endOfYear } from "date-fns/endOfYear";
import { formatISO } from "date-fns/formatISO";
import { isValid } from "date-fns/isValid";
import { parseISO } from "date-fns/parseISO";

/** The days that a written date covers, as ISO dates: one day, a month or a year. */
export interface Span {
  first: string;
  last: string;
  precision: "day" | "month" | "year";
}

// Data frames write a date with a time of midnight.
const ISO_DATE = /^(\d{4}(-\d\d)?(-\d\d)?)([T ]00:00(:00(\.0+)?)?(Z|\+00:00)?)?$/;

/** In UTC, so that no result depends on the machine's time zone. */
export function toDate(iso: string): Date {
  return parseISO(iso, { in: utc });
}

export function toIso(date: Date): string {
  return formatISO(date, { representation: "date" });
}

/** Undefined for text that is no ISO date, or a day that does not exist. */
export function parseSpan(text: string): Span | undefined {
  const [, written = "", month, day] = ISO_DATE.exec(text) ?? [];
  const start = toDate(written);
  if (!isValid(start)) return undefined;
  if (day) return { first: written, last: written, precision: "day" };
  const end = month ? endOfMonth(start) : endOfYear(start);
  return { first: toIso(start), last: toIso(end), precision: month ? "month" : "year" };
}
