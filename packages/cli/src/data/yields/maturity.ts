import { InputError, type Maturities } from "@tenor/dsl";
import type { Choice } from "../options";
import { quoted } from "../wording";

export interface Maturity {
  /** Such as 3M or 10Y: no spaces, so that it can be part of a param's name. */
  label: string;
  years: number;
}

/** In English, and as German, French, Spanish, Portuguese, Nordic and Japanese files have them. */
const UNITS = {
  W: "weeks?|wks?|w",
  M: "months?|monate?|mths?|mois|meses|m[eê]s|mos?|m",
  Y: "years?|jahre?|yrs?|a[nñ]os?|ans?|år|年|y|j",
};
export const UNIT_WORDS = Object.values(UNITS).join("|");
const MATURITY = new RegExp(String.raw`^(\d+(?:[.,]\d+)?|\.\d+)[\s-]?(${UNIT_WORDS})?$`, "i");
const PER_YEAR: Record<string, number> = { W: 52, M: 12, Y: 1 };
const LONGEST_YEARS = 200;

export function looksLikeMaturity(text: string): boolean {
  return MATURITY.test(text);
}

export const isBare = (text: string): boolean => looksLikeMaturity(text) && /\d$/.test(text);

/** The unit that a label such as `years:` or `Maturity (months)` gives to bare maturities. */
export function unitNamedIn(label: string): "M" | "Y" | undefined {
  if (!/matur|tenor|term|^(months|years):?$/i.test(label)) return undefined;
  if (/month/i.test(label)) return "M";
  return /year/i.test(label) ? "Y" : undefined;
}

/** Rounded, as a sheet's formulas leave 11.9999995 for 12. Other text is left as it is. */
export function withUnit(text: string, unit: string | undefined): string {
  if (!unit || !isBare(text)) return text;
  return `${Number(Number(text.replace(",", ".")).toPrecision(6))}${unit}`;
}

/** `place` says where the text came from, for errors. */
export function parseMaturity(
  text: string,
  bareUnit: Choice<"maturityUnit"> | undefined,
  place: string,
): Maturity {
  const fail = (fault: string): never => {
    throw new InputError(`${place}: ${quoted(text)} ${fault}`);
  };
  const [, written, unit = bareUnit] =
    MATURITY.exec(text.trim()) ?? fail("is not a maturity; write one like 2W, 3M or 1.5Y");
  const word = unit ?? fail("has no unit; give --maturity-unit months or years");
  const [letter] = Object.entries(UNITS).find(([, words]) =>
    RegExp(`^(${words})$`, "i").test(word),
  )!;
  const number = Number(written.replace(",", "."));
  const years = number / PER_YEAR[letter];
  if (years > LONGEST_YEARS) fail(`is longer than the limit of ${LONGEST_YEARS} years`);
  return { label: `${number}${letter}`, years };
}

export function sameMaturity(a: Maturity, b: Maturity): boolean {
  return Math.abs(a.years - b.years) < 1e-9;
}

/** Shortest first. `onRepeat` must throw. */
export function sortMaturities<M extends Maturity>(
  maturities: M[],
  onRepeat: (first: M, second: M) => never,
): M[] {
  const sorted = maturities.toSorted((a, b) => a.years - b.years);
  const repeat = sorted.findIndex((maturity, i) => i > 0 && sameMaturity(maturity, sorted[i - 1]));
  return repeat < 0 ? sorted : onRepeat(sorted[repeat - 1], sorted[repeat]);
}

/** The maturities of `--at-maturities`. */
export function askedMaturities(texts: string[], bareUnit?: Choice<"maturityUnit">): Maturities {
  const sorted = sortMaturities(
    texts.map((text) => parseMaturity(text, bareUnit, "--at-maturities")),
    (first, second) => {
      throw new InputError(`--at-maturities: ${first.label} and ${second.label} are one maturity`);
    },
  );
  return { labels: sorted.map(({ label }) => label), years: sorted.map(({ years }) => years) };
}
