import { InputError } from "@tenor/dsl";
import type { DataOptions } from "../options";
import { quoted } from "../wording";

/** How one file writes its numbers. */
export interface NumberStyle {
  mark: "." | ",";
  /** `stated` by a flag; `shown` by the file; `doubtful` if every comma could group thousands. */
  basis: "stated" | "shown" | "doubtful";
  /** Marks of a missing value, beside the usual ones. */
  missing: string[];
}

const MISSING =
  /^(|\.{1,3}|…|[-–—]{1,3}|:|n[./]?[ad]\.?|nan|nc|null|none|missing|<na>|#n\/[ad]( n\/a)?|#nv)$/i;
const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const ANY_STYLE = /^[(+−–-]?[.,]?\d[\d.,'’\u00a0\u202f]*(e[+-]?\d+)?\s?%?[)-]?$/i;
/** 1,234 or 1.234: a little over one, or over a thousand. */
const EITHER_WAY = /^\D?[1-9]\d{0,2}[.,]\d{3}\D*$/;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([,'’\s]\d{3})+(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'’\s]\d{3})+(,\d*)?$/,
};
const POINT: NumberStyle = { mark: ".", basis: "shown", missing: [] };

export const looksLikeNumber = (cell: string): boolean => ANY_STYLE.test(cell);

export const isMissing = (cell: string, { missing }: NumberStyle = POINT): boolean =>
  MISSING.test(cell) || missing.includes(cell);

/** The decimal mark is the one that most numbers end with. */
export function numberStyle(
  cells: Iterable<string>,
  separator: string | undefined,
  { decimal, missing = [] }: DataOptions,
): NumberStyle {
  if (decimal) return { mark: decimal === "comma" ? "," : ".", basis: "stated", missing };
  let lead = 0;
  // Semicolons are what spreadsheets write where the comma is the decimal mark.
  let shown = separator === ";";
  for (const cell of cells) {
    const side = Math.sign(cell.lastIndexOf(",") - cell.lastIndexOf("."));
    if (side === 0 || !looksLikeNumber(cell)) continue;
    lead += side;
    shown ||= side > 0 && !EITHER_WAY.test(cell);
  }
  if (lead <= 0) return { ...POINT, missing };
  return { mark: ",", basis: shown ? "shown" : "doubtful", missing };
}

/** Without a percent sign, and with the minus that JavaScript reads. */
function bare(cell: string): string {
  return cell
    .replace(/^\((.*)\)$|^(.+)-$/, "-$1$2")
    .replace(/^[−–]/, "-")
    .replace(/\s?%$/, "");
}

function valueOf(cell: string, { mark }: NumberStyle): number {
  if (mark === "." && PLAIN.test(cell)) return Number(cell);
  let text = bare(cell);
  if (GROUPED[mark].test(text)) text = text.replace(mark === "." ? /[,'’\s]/g : /[.'’\s]/g, "");
  if (mark === ",") text = text.includes(".") ? "" : text.replace(",", ".");
  return PLAIN.test(text) ? Number(text) : NaN;
}

/** NaN where a cell is missing. `placeOf` gives a row's file and line. */
export function readColumn(
  cells: string[],
  header: string,
  placeOf: (row: number) => string,
  style: NumberStyle = POINT,
): Float64Array {
  const refuse = (row: number, fault: string): never => {
    throw new InputError(
      `${placeOf(row)}: ${quoted(cells[row])} in column ${quoted(header)} ${fault}`,
    );
  };
  const values = new Float64Array(cells.length).map((_, row) => {
    const cell = cells[row];
    if (isMissing(cell, style)) return NaN;
    const value = valueOf(cell, style);
    if (Number.isFinite(value)) return value;
    return refuse(
      row,
      `is not a number; write numbers like -1234${style.mark}5, and a missing value as a blank or NA, or name its mark with --missing`,
    );
  });
  const doubtful = firstDoubtful(cells, style);
  if (doubtful >= 0) {
    refuse(doubtful, "could have decimals or thousands; give --decimal point or --decimal comma");
  }
  const signed = cells.findIndex((cell, row) => cell.includes("%") && !Number.isNaN(values[row]));
  if (signed >= 0 && cells.some((cell, row) => values[row] && !cell.includes("%"))) {
    refuse(signed, "has a percent sign, but others in the column have none; write all in one way");
  }
  return values;
}

/** A mark is taken to group thousands only where another cell of the column proves that it does. */
function firstDoubtful(cells: string[], { mark, basis }: NumberStyle): number {
  if (basis === "stated") return -1;
  const suspect = mark === "," && basis === "shown" ? "." : ",";
  const marked = cells.filter((cell) => cell.includes(suspect) && looksLikeNumber(cell));
  return marked.every((cell) => EITHER_WAY.test(cell)) ? cells.indexOf(marked[0]) : -1;
}
