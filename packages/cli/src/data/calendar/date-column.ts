import { InputError } from "@tenor/dsl";
import { addDays } from "date-fns/addDays";
import { quoted } from "../wording";
import { toDate, toIso, type Span } from "./dates";
import { dayPart, FIRST_SHORT_YEAR, readDate, UNORDERED, type DateOrder } from "./spellings";

export interface DateCell {
  /** Its file and line. */
  place: string;
  text: string;
}

const ORDER_NAMES = { dmy: "day first", mdy: "month first", ymd: "year first" };
/** Days from 1957 to 2091, as a spreadsheet counts them. */
export const SERIAL_DAY = /^(2[1-9]|[3-6]\d)\d{3}$/;
const SERIAL_DAY_ZERO = "1899-12-30";
const SHORT_YEAR = /^(?!.*\d{4}).*\d\d$/;
const LONGEST_SHORT_SPAN = 90;

/** A column's dates, all read in one way, and notes on what was assumed. */
export function readDates(
  written: DateCell[],
  given: DateOrder | undefined,
): { spans: Span[]; notes: string[] } {
  const notes: string[] = [];
  const texts = respelt(
    written.map(({ text }) => text),
    notes,
  );
  const unordered = written.filter(({ text }) => UNORDERED.test(dayPart(text)));
  const order = given ?? orderOf(unordered);
  if (unordered.length > 0) notes.push(`dates are ${ORDER_NAMES[order]}`);

  // A long file repeats each date many times.
  const known = new Map([...new Set(texts)].map((text) => [text, readDate(text, order)]));
  const spans = texts.map(
    (text, i) => known.get(text) ?? refuse(written[i], unordered.includes(written[i]) && order),
  );
  if (SHORT_YEAR.test(dayPart(texts[0]))) {
    checkCentury(spans, written[0]);
    notes.push(`years of two digits are ${FIRST_SHORT_YEAR} to ${FIRST_SHORT_YEAR + 99}`);
  }
  return { spans, notes };
}

/** Spellings that only the whole column shows. */
function respelt(texts: string[], notes: string[]): string[] {
  const all = (pattern: RegExp): boolean => texts.every((text) => pattern.test(text));
  if (all(SERIAL_DAY)) {
    notes.push("dates are a spreadsheet's day numbers, counted from 1900");
    return texts.map((text) => toIso(addDays(toDate(SERIAL_DAY_ZERO), Number(text))));
  }
  if (all(/^\d{4}:[1-4]$/)) return texts.map((text) => text.replace(":", "Q"));
  // As a number, October's 2011.10 loses its zero.
  if (all(/^\d{4}\.(0\d|1[0-2]?)$/) && !all(/\.1$/))
    return texts.map((text) => text.padEnd(7, "0"));
  return texts;
}

/** The order that fits most dates; a stray one is then refused by its line. */
function orderOf(cells: DateCell[]): DateOrder {
  const texts = [...new Set(cells.map(({ text }) => text))];
  const readings = (["dmy", "mdy", "ymd"] as const)
    .map((order) => ({ order, days: texts.flatMap((text) => readDate(text, order)?.last ?? []) }))
    .filter(({ order, days }) => order !== "ymd" || isMonotone(days));
  const most = Math.max(...readings.map(({ days }) => days.length));
  const [first, ...others] = readings.filter(({ days }) => days.length === most);
  const rival = others.find(({ days }) => days.join() !== first.days.join());
  // Nobody writes the month first with points.
  if (!rival || (rival.order === "mdy" && /^\d+\.\d+\.\d{4}/.test(texts[0]))) return first.order;
  const read = (text: string): (string | undefined)[] =>
    [first, rival].map(({ order }) => readDate(text, order)?.last);
  const { place, text } = cells.find(({ text }) => new Set(read(text)).size > 1)!;
  const [one, other] = read(text);
  const fault =
    one && other
      ? `could be ${one} or ${other}, and no other date settles it`
      : "and other dates of the file have their parts in different orders";
  throw new InputError(
    `${place}: ${quoted(text)} ${fault}; give --date-order ${first.order} (${ORDER_NAMES[first.order]}) or ${rival.order} (${ORDER_NAMES[rival.order]})`,
  );
}

function isMonotone(days: string[]): boolean {
  return new Set(days.slice(1).map((day, i) => day > days[i])).size <= 1;
}

function checkCentury(spans: Span[], { place }: DateCell): void {
  const years = [...new Set(spans.map(({ last }) => parseInt(last)))];
  if (Math.max(...years) - Math.min(...years) <= LONGEST_SHORT_SPAN) return;
  throw new InputError(
    `${place}: the century of these dates is unclear; write years with four digits`,
  );
}

function refuse({ place, text }: DateCell, order: DateOrder | false): never {
  const fault = text ? `${quoted(text)} is not a date` : "the date is blank";
  const remedy = order
    ? ` with the ${ORDER_NAMES[order]}; mend it, or give --date-order`
    : "; write real dates such as 2000-01-31, 31 Jan 2000, 2000-01, 2000Q1 or 2000";
  throw new InputError(`${place}: ${fault}${remedy}`);
}
