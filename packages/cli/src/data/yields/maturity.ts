import { InputError, type Maturities } from "@tenor/dsl";
import type { Choice } from "../options";
import { quoted } from "../wording";

export interface Maturity {
  /** Such as 3M or 10Y: no spaces, so that it can be part of a param's name. */
  label: string;
  years: number;
}

const MATURITY = /^(\d+(?:\.\d+)?|\.\d+)[ -]?(w|wks?|weeks?|m|mos?|months?|y|yrs?|years?)?$/i;
const PER_YEAR: Record<string, number> = { W: 52, M: 12, Y: 1 };
const LONGEST_YEARS = 200;

export function looksLikeMaturity(text: string): boolean {
  return MATURITY.test(text);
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
  const [, number, unit = bareUnit] =
    MATURITY.exec(text.trim()) ?? fail("is not a maturity; write one like 2W, 3M or 1.5Y");
  const letter = (unit ??
    fail("has no unit; give --maturity-unit months or years"))[0].toUpperCase();
  const years = Number(number) / PER_YEAR[letter];
  if (years > LONGEST_YEARS) fail(`is longer than the limit of ${LONGEST_YEARS} years`);
  return { label: `${Number(number)}${letter}`, years };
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
