import { InputError } from "@tenor/dsl";
import type { Frequency } from "@tenor/inference";
import { addBusinessDays } from "date-fns/addBusinessDays";
import { addMonths } from "date-fns/addMonths";
import { addWeeks } from "date-fns/addWeeks";
import { endOfMonth } from "date-fns/endOfMonth";
import { toDate, toIso } from "./dates";

interface Period {
  adjective: string;
  /** The least and most days between neighbouring dates, allowing for trading days. */
  days: [number, number];
  /** Consecutive periods have consecutive numbers. */
  number(date: Date): number;
  /** The like date, some periods later or earlier. */
  shift(date: Date, periods: number): Date;
}

const MS_PER_DAY = 86_400_000;
/** Day 0, 1 January 1970, was a Thursday; weeks start on Monday. */
const DAYS_SINCE_MONDAY = 3;
/** A month's last trading day is no earlier than this. */
const MONTH_END_FROM = 25;
const LAST_YEAR = 9999;

const dayNumber = (date: Date): number => Math.floor(date.getTime() / MS_PER_DAY);

function ofMonths(months: number): Pick<Period, "number" | "shift"> {
  return {
    number: (date) => Math.floor((12 * date.getUTCFullYear() + date.getUTCMonth()) / months),
    shift: (date, periods) => {
      const moved = addMonths(date, months * periods);
      return date.getUTCDate() >= MONTH_END_FROM ? endOfMonth(moved) : moved;
    },
  };
}

export const PERIODS: Record<Frequency, Period> = {
  day: {
    adjective: "daily",
    days: [1, 4],
    number: dayNumber,
    shift: addBusinessDays,
  },
  week: {
    adjective: "weekly",
    days: [5, 9],
    number: (date) => Math.floor((dayNumber(date) + DAYS_SINCE_MONDAY) / 7),
    shift: addWeeks,
  },
  month: { adjective: "monthly", days: [24, 37], ...ofMonths(1) },
  quarter: { adjective: "quarterly", days: [84, 98], ...ofMonths(3) },
  year: { adjective: "yearly", days: [355, 376], ...ofMonths(12) },
};

export function periodOf(date: string, frequency: Frequency): number {
  return PERIODS[frequency].number(toDate(date));
}

/** The date in `period` that is like `date`: its first day, say, or its last. */
export function likeDate(date: string, period: number, frequency: Frequency): string {
  return toIso(PERIODS[frequency].shift(toDate(date), period - periodOf(date, frequency)));
}

/** Continues the calendar until it has `length` dates in all. */
export function extendDates(dates: string[], frequency: Frequency, length: number): string[] {
  const extended = [...dates];
  let date = toDate(dates[dates.length - 1]);
  while (extended.length < length) {
    date = PERIODS[frequency].shift(date, 1);
    if (date.getUTCFullYear() > LAST_YEAR) {
      throw new InputError(
        `${length} ${PERIODS[frequency].adjective} dates from ${dates[0]} run past the year ${LAST_YEAR}; ask for at most ${extended.length}`,
      );
    }
    extended.push(toIso(date));
  }
  return extended;
}

/** Markets close for up to this many days; a longer silence in daily data is missing data. */
const LONGEST_HOLIDAY = 12;

/** The dates of the periods that lie strictly between two dates. */
export function skippedDates(earlier: string, later: string, frequency: Frequency): string[] {
  const { number, shift } = PERIODS[frequency];
  const start = toDate(earlier);
  const end = number(toDate(later));
  if (frequency === "day" && end - number(start) <= LONGEST_HOLIDAY) return [];
  const skipped: string[] = [];
  for (let date = shift(start, 1); number(date) < end; date = shift(date, 1))
    skipped.push(toIso(date));
  return skipped;
}
