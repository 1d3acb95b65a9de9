import { parseSpan, type Span } from "./dates";

export type DateOrder = "dmy" | "mdy" | "ymd";

const LANGUAGES = ["en", "de", "fr", "es", "pt", "it", "nl", "sv"];
/** Years of two digits lie in the century that starts here. */
export const FIRST_SHORT_YEAR = 1950;
const LONGEST_DATE = 40;

/** A time in UTC other than midnight may belong to the next day where it was written. */
const TIME =
  /(?:T|,? )(?:00?:00(?::00(?:\.0+)?)? ?(?:Z|UTC|[+-]\d\d:?\d\d)|\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?)$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /i;

let monthNumbers: Map<string, number> | undefined;

function monthNumber(name: string): number | undefined {
  monthNumbers ??= new Map(
    LANGUAGES.flatMap((language) => {
      const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
      return Array.from({ length: 12 }, (_, m) => format.format(Date.UTC(2000, m)).toLowerCase())
        .flatMap((long, m) => [3, 4, 20].map((n): [string, number] => [long.slice(0, n), m + 1]))
        .filter(([short]) => short !== "jui");
    }),
  );
  return monthNumbers.get(name.toLowerCase());
}

function iso(year: string, ...rest: (string | number | undefined)[]): string {
  const short = FIRST_SHORT_YEAR + ((Number(year) + 100 - (FIRST_SHORT_YEAR % 100)) % 100);
  const parts = rest.map((part) => String(part).padStart(2, "0"));
  return [year.length === 2 ? short : year, ...parts].join("-");
}

/** Three numbers whose order the text does not show. */
export const UNORDERED = /^(\d\d?)[-/.] ?(\d\d?)[-/.] ?(\d{4}|\d\d)$/;

/** Each gives the ISO form of what it matches. */
const SPELLINGS: [RegExp, (parts: string[], order: DateOrder) => string][] = [
  [/^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[.日]?$/, ([y, m, d]) => iso(y, m, d)],
  [/^(\d{4})(\d\d)(\d\d)(?:\.0)?$/, ([y, m, d]) => iso(y, m, d)],
  [/^(\d{4})(?:[-/]|[- ]?m|[.:]?(?=\d\d))(\d\d?)$/i, ([y, m]) => iso(y, m)],
  [/^(\d\d?)[-/](\d{4})$/, ([m, y]) => iso(y, m)],
  [/^(\d\d)\.(\d{4})$/, ([m, y]) => iso(y, m)],
  [/^(\d{4})[-/ :.]?[qt]0?([1-4])$/i, ([y, q]) => `${y}-Q${q}`],
  [/^(?:[qt]([1-4])[-/ ]?|([1-4])[qt][-/ ]?)(\d{4})$/i, ([a, b, y]) => `${y}-Q${a ?? b}`],
  [
    UNORDERED,
    ([a, b, c], order) => ({ dmy: iso(c, b, a), mdy: iso(c, a, b), ymd: iso(a, b, c) })[order],
  ],
  [
    /^(\d\d?)(?:st|nd|rd|th)?\.?[-/ ]?(\p{L}{3,})\.?,?[-/ ]?(\d{4}|\d\d)$/u,
    ([d, m, y]) => iso(y, monthNumber(m), d),
  ],
  [
    /^(\p{L}{3,})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d{4}|\d\d)$/u,
    ([m, d, y]) => iso(y, monthNumber(m), d),
  ],
  [/^(\d{4})[-/ ]?(\p{L}{3,})[-/ ]?(\d\d?)$/u, ([y, m, d]) => iso(y, monthNumber(m), d)],
  [/^(\d{4})[-/ ]?(\p{L}{3,})\.?$/u, ([y, m]) => iso(y, monthNumber(m))],
  [
    /^(\p{L}{3,})\.?(?:,?[-/ ](?=\d\d$)|,?[-/ ]?(?=\d{4}))(\d+)$/u,
    ([m, y]) => iso(y, monthNumber(m)),
  ],
];

/** The date alone, without a weekday or a time of day. */
export const dayPart = (text: string): string =>
  text.length > LONGEST_DATE ? "" : text.replace(TIME, "").replace(WEEKDAY, "");

/** Undefined for text that is no date in any known spelling. */
export function readDate(text: string, order: DateOrder): Span | undefined {
  const day = dayPart(text);
  for (const [pattern, toIso] of SPELLINGS) {
    const parts = pattern.exec(day);
    if (parts) return parseSpan(toIso(parts.slice(1), order));
  }
  return parseSpan(day);
}

export function looksLikeDate(text: string): boolean {
  return (readDate(text, "dmy") ?? readDate(text, "mdy")) !== undefined;
}
