import type { Field } from "../files/field";
import { looksLikeMaturity, UNIT_WORDS } from "./maturity";

/** What a column's header, or its description, says of it. */
export interface Reading {
  /** As `parseMaturity` takes it. */
  maturity: string;
  /** `other` is a forward rate, a real yield or the like. */
  kind?: "zero" | "par" | "other";
  /** Left out, as `other` is, where the file has zeros too. */
  second?: boolean;
}

const monthsOrYears = (count: string, unit?: string): string =>
  `${count}${/^m/i.test(unit ?? "") ? "M" : "Y"}`;

/** Publishers' codes, which may stand within a longer header. */
const CODES: [RegExp, (parts: string[]) => Reading][] = [
  // FRED, and the Federal Reserve's H.15
  [/^[DW]?GS(\d+)(MO?)?$/i, ([n, unit]) => ({ maturity: monthsOrYears(n, unit), kind: "par" })],
  [/\bRIFLGFC([MY])(\d\d)_N\./, ([unit, n]) => ({ maturity: n + unit, kind: "par" })],
  [/^THREEFY(\d+)$/i, ([n]) => ({ maturity: `${n}Y`, kind: "zero" })],
  // Gürkaynak, Sack and Wright; Adrian, Crump and Moench
  [/^(?:SVEN|ACM)Y(\d\d)$/i, ([n]) => ({ maturity: `${n}Y`, kind: "zero" })],
  [/^SVENPY(\d\d)$/i, ([n]) => ({ maturity: `${n}Y`, kind: "par", second: true })],
  // The US Treasury's XML feed
  [/^BC_(\d+)(MONTH|YEAR)$/i, ([n, unit]) => ({ maturity: monthsOrYears(n, unit), kind: "par" })],
  // The European Central Bank's spot, par and forward curves
  [
    /\b(SR|PY|IF)_(?=\d)(?:(\d+)Y)?(?:(\d+)M)?\b/,
    ([curve, years = "0", months]) => ({
      maturity: months ? `${12 * Number(years) + Number(months)}M` : `${years}Y`,
      kind: curve === "SR" ? "zero" : curve === "PY" ? "par" : "other",
      second: curve === "PY",
    }),
  ],
  // The Bundesbank: ZST is the zero curve, and R005X half a year
  [
    /\b(ZST|ZAR)\..*\.R(\d\d)(X|5)X\b/,
    ([curve, n, half]) => ({
      maturity: `${n}${half === "5" ? ".5" : ""}Y`,
      kind: curve === "ZST" ? "zero" : "par",
      second: curve === "ZAR",
    }),
  ],
  // The Bank of Canada's zeros, in hundredths of a year, and its benchmarks
  [/^ZC(\d{3,4})YR$/i, ([n]) => ({ maturity: `${Number(n) / 100}Y`, kind: "zero" })],
  [/^BD\.CDN\.(\d+)YR\.DQ\.YLD$/, ([n]) => ({ maturity: `${n}Y` })],
  // The Reserve Bank of Australia's bonds and zeros
  [/^FCMYGBAG(\d+)D?$/, ([n]) => ({ maturity: `${n}Y` })],
  // The Riksbank's bills and bonds
  [/^SE(?:TB|GVB)(\d+)([MY])(?:BENCH|C)$/, ([n, unit]) => ({ maturity: n + unit })],
];

const TERM = new RegExp(
  String.raw`(?<![\d.,])(\d+(?:[.,]\d+)?)[ _-]?(${UNIT_WORDS})(?![\p{L}\d])`,
  "giu",
);
const YIELD_WORD =
  /yield|yld|\b(bonds?|bills?|treasury|zero|spot|gilts?|bund|jgb|matur\w+|tenor)\b|rendite|laufzeit|rendement|rendimiento/i;
/** What may stand beside a maturity in a short header, as in `y_10y` or `US 10Y (%)`. */
const FILLER =
  /^(y|r|i|x|z|zc|zcb|t|rates?|par|cmt|ust|gov|govt|pct|percent|us|uk|gb|de|eu|ea|jp|ca|au|ch|fr|usd|eur|gbp|chf|jpy)$/i;
const OTHER =
  /forward|fwd|\breal\b|inflation|index|\btips\b|spread|premi|break-?even|minus|change|return|price|discount factor|volatil|flags?\b/i;
const PAR = /\bpar\b|constant maturity/i;
const LONGEST_TEXT = 500;

const spaced = (text: string): string => text.replaceAll("_", " ");

export function kindIn(text: string): Reading["kind"] {
  if (OTHER.test(text)) return "other";
  return PAR.test(text) ? "par" : undefined;
}

function fromCode(text: string): Reading | undefined {
  for (const [pattern, read] of CODES) {
    const parts = pattern.exec(text);
    if (parts) return read(parts.slice(1));
  }
  return undefined;
}

/** The one maturity in a text. `isYield` where the file has said elsewhere that it is of a yield. */
function fromWords(text: string, isYield: boolean): string | undefined {
  const terms = [...text.matchAll(TERM)].map(([, count, unit]) => count.replace(",", ".") + unit);
  const distinct = new Set(terms.map((term) => /^[\d.]+./.exec(term)![0].toUpperCase()));
  // Such as "1 to 3 years", an average over a range.
  if (distinct.size !== 1 || /\d ?(-|to|bis) ?\d+[ -]?[ymj]/i.test(text)) return undefined;
  const rest = text.replace(TERM, " ").match(/[\p{L}\d]+/gu) ?? [];
  return isYield || rest.every((word) => FILLER.test(word)) ? terms[0] : undefined;
}

/** For a column whose header is more than a maturity. */
export function readHeader({ header, about }: Field): Reading | undefined {
  const texts = [header, ...about].map((text) => text.slice(0, LONGEST_TEXT));
  if (/_FLAGS$/.test(header)) return undefined;
  const coded = texts.map(fromCode).find(Boolean);
  if (coded) return coded;
  const words = spaced(texts.join(" "));
  const maturity = texts.map((text) => fromWords(text, YIELD_WORD.test(words))).find(Boolean);
  if (!maturity || !looksLikeMaturity(maturity)) return undefined;
  const kind = /\b(zero|spot)\b/i.test(words) && !OTHER.test(words) ? "zero" : kindIn(words);
  return { maturity, kind, second: /\bpar\b/i.test(words) };
}

const NUMBERED = /^(m|y|x|r|z|yield|yld|tau|mat)[ _.]?(\d+(?:\.\d+)?)$/i;

/**
 * Headers such as `y10`, which could as well be series. They are yields if a unit is given, or if
 * `m3` stands beside `y10` to show what the letters mean.
 */
export function readNumbered(fields: Field[], hasUnit: boolean): (Reading | undefined)[] {
  const parts = fields.map(({ header }) => NUMBERED.exec(header.toLowerCase()));
  const letters = parts.flatMap((part) => part?.[1] ?? []);
  const lettered = letters.length > 2 && letters.includes("m") && letters.includes("y");
  return parts.map((part) => {
    if (!part) return undefined;
    const [, letter, count] = part;
    if (lettered) return "my".includes(letter) ? { maturity: count + letter } : undefined;
    // Beside other letters, M2 is money.
    if (!hasUnit || (letter === "m" && new Set(letters).size > 1)) return undefined;
    return { maturity: count };
  });
}
