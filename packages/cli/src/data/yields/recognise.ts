import { mappedField, type Field } from "../files/field";
import type { Choice, DataOptions } from "../options";
import { kindIn, readHeader, readNumbered, type Reading } from "./headers";
import { isBare, looksLikeMaturity } from "./maturity";

export interface Recognised extends Reading {
  field: Field;
}

/** The US Treasury's par curve is known by these headers. */
const TREASURY = ["6 Mo", "1 Yr", "2 Yr", "3 Yr", "5 Yr", "7 Yr", "10 Yr"];

/**
 * The fields that hold yields. Beside headers that are just maturities, a column such as `DGS10` or
 * `r_3m` stays a series; and so it does where `--column` picks among such columns by hand.
 */
export function recogniseYields(fields: Field[], options: DataOptions): Recognised[] {
  const mapped = Object.entries(options.column ?? {})
    .filter(([name]) => looksLikeMaturity(name))
    .map(([maturity, header]) => ({ maturity, field: mappedField(fields, maturity, header) }))
    .map((one) => ({ ...readHeader(one.field), ...one }));
  const free = fields.filter((field) => !mapped.some((one) => one.field === field));
  const plain = free.filter(({ header }) => looksLikeMaturity(header)).map(readPlain);
  if (options.yields !== undefined) {
    const wanted = options.yields.toLowerCase();
    const matches = ({ field: { header, about } }: Recognised): boolean =>
      [header, ...about].some((text) => text.toLowerCase().includes(wanted));
    return [...mapped, ...[...plain, ...readOthers(free, options)].filter(matches)];
  }
  const byHand = mapped.some(({ field }) => readHeader(field));
  const main = mainCurve(plain.length > 0 || byHand ? plain : readOthers(free, options));
  // A file of real yields alone is a panel like any other.
  return [...mapped, ...(main.length > 0 ? main : plain)];
}

function readPlain(field: Field): Recognised {
  const { header, titles } = field.table;
  const own = kindIn(field.about.join(" ").replaceAll("_", " "));
  const isPar =
    TREASURY.every((name) => header.cells.includes(name)) ||
    titles.some((title) => kindIn(title) === "par" && !/zero|spot/i.test(title));
  return { field, maturity: field.header, kind: own ?? (isPar ? "par" : undefined) };
}

function readOthers(all: Field[], { maturityUnit }: DataOptions): Recognised[] {
  const fields = all.filter(({ header }) => !looksLikeMaturity(header));
  const numbered = readNumbered(fields, maturityUnit !== undefined);
  return fields.flatMap((field, i) => {
    const reading = readHeader(field) ?? numbered[i];
    return reading ? [{ ...reading, field }] : [];
  });
}

function mainCurve(found: Recognised[]): Recognised[] {
  const hasZeros = found.some(({ kind }) => kind === "zero");
  return found.filter(({ kind, second }) => kind !== "other" && !(second && hasZeros));
}

/** The unit of bare maturities, where only one makes a yield curve of them. */
export function evidentUnit(found: Recognised[]): Choice<"maturityUnit"> | undefined {
  const counts = found
    .filter(({ maturity }) => isBare(maturity))
    .map(({ maturity }) => Number(maturity.replace(",", ".")));
  const longest = Math.max(...counts);
  // Nobody quotes 24 or 36 days, or a curve past a century.
  if (longest > 100 && (counts.includes(24) || counts.includes(36))) return "months";
  const hasFraction = counts.includes(0.25) || counts.includes(0.5);
  return hasFraction && counts.includes(10) && longest <= 100 ? "years" : undefined;
}
