import type { GridRow } from "../files/grid";
import { looksLikeNumber } from "../files/numbers";
import { looksLikeMaturity, unitNamedIn, withUnit } from "../yields/maturity";

export interface Heading {
  header: GridRow;
  /** For each column, what the other rows above the data say of it. */
  about: string[][];
  /** The lines above the data that speak of the whole file. */
  titles: string[];
}

/** Rows that publishers put between the headers and the data. */
const PROPERTY =
  /^(unit|einheit|multiplier|dimension|scale|currency|de[cz]imal|frequency|source|type|last up|publication|stand vom)/i;

/** Whether a row's first cell says that the row describes the columns, even if with numbers. */
export const isProperty = (label = ""): boolean =>
  PROPERTY.test(label) ||
  unitNamedIn(label) !== undefined ||
  /\b(id|code|key|maturity)\b/i.test(label);

/** Of the rows above the data, the one that names the columns best. */
export function findHeading(
  above: GridRow[],
  first: GridRow,
  dateIndex: number,
  named?: GridRow,
): Heading | undefined {
  const namesIn = ({ cells }: GridRow): string[] =>
    cells.filter((cell, i) => cell && i !== dateIndex);
  const unitOf = ({ cells }: GridRow): string | undefined => unitNamedIn(cells[dateIndex] ?? "");
  const merit = (row: GridRow): number => {
    const names = [...new Set(namesIn(row))];
    if (names.length === 0) return 0;
    if (above.length > 1 && PROPERTY.test(row.cells[dateIndex] ?? "")) return 0.1;
    // Months beat years, in which a short end is written as 0.0833.
    const unit = unitOf(row);
    if (unit && names.every(looksLikeNumber)) return 3 * names.length + Number(unit === "M");
    const words = names.filter((name) => !looksLikeNumber(name));
    return names.length + words.length / 2 + words.filter(looksLikeMaturity).length;
  };
  const best =
    named && merit(named) > 0
      ? named
      : above.reduce((a, b) => (merit(b) >= merit(a) ? b : a), above[0]);
  if (!best || merit(best) === 0) return undefined;

  const width = namesIn(best).length;
  const describes = (row: GridRow): boolean =>
    row.cells.length >= Math.min(best.cells.length, first.cells.length) &&
    namesIn(row).length > 0 &&
    (width === 1 || namesIn(row).length > 1);
  const others = above.filter((row) => row !== best);
  const descriptions = others.filter(describes);
  const cells = best.cells.map((cell) => withUnit(cell.replace(/\p{Cc}+/gu, " "), unitOf(best)));
  return {
    header: { ...best, cells },
    about: cells.map((cell, index) =>
      descriptions.flatMap((row) => labelOver(row, index, looksLikeMaturity(cell)) || []),
    ),
    titles: others
      .filter((row) => !describes(row))
      .map((row) => row.cells.filter(Boolean).join(" ")),
  };
}

/** A label over a group of maturities, such as `Real`, stands only over the first of them. */
function labelOver({ cells }: GridRow, index: number, inGroup: boolean): string | undefined {
  return inGroup ? cells.slice(1, index + 1).findLast(Boolean) : cells[index];
}
