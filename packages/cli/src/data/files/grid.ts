import { InputError } from "@tenor/dsl";
import { CsvError, parse, type Options } from "csv-parse/sync";
import { looksLikeDate } from "../calendar/spellings";
import { readText } from "../csv";
import { looksLikeMaturity } from "../yields/maturity";
import { checkSize } from "./limits";
import { looksLikeNumber } from "./numbers";

/** A row of text cells, as a file of any format gives it. */
export interface GridRow {
  line: number;
  cells: string[];
  /** The line of each cell, where the row was gathered from several. */
  lines?: number[];
}

/** A text file or a sheet, without its empty rows. */
export interface Grid {
  /** What messages call it. */
  file: string;
  rows: GridRow[];
  /** Absent for a sheet. */
  separator?: string;
}

/** Commas also stand in numbers, and spaces everywhere, so they come last. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const SAMPLE_LENGTH = 200_000;
const SAMPLE_ROWS = 300;

export function readTextGrid(path: string, encoding?: string): Grid {
  const text = readText(path, encoding);
  const separator = separatorOf(text.slice(0, SAMPLE_LENGTH));
  checkSize(path, {
    rows: Math.max(occurrences(text, "\n"), occurrences(text, "\r")),
    cells: occurrences(text, separator),
  });
  const { rows, fault } = split(text, separator);
  if (!fault) return { file: path, rows, separator };
  const line = (rows.at(-1)?.line ?? 0) + 1;
  throw new InputError(`${path}:${line}: a quotation mark is out of place (${fault.message})`);
}

/** Without the spaces and invisible marks that come with pasted text. */
export const tidy = (cell: string): string => cell.replace(/[\u200b-\u200f\ufeff]/g, "").trim();

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

/** In a file of spaces, `3 Mo` is one cell. */
function wordsOf(record: string[]): string[] {
  const words: string[] = [];
  for (const word of record.filter(Boolean)) {
    if (/^\p{L}{2}/u.test(word) && looksLikeMaturity(`${words.at(-1)} ${word}`)) {
      words.push(`${words.pop()} ${word}`);
    } else words.push(word);
  }
  return words;
}

/** The rows up to the first fault. */
function split(
  text: string,
  separator: string,
  options: Options = {},
): { rows: GridRow[]; fault?: CsvError } {
  const rows: GridRow[] = [];
  const spaced = separator === " ";
  try {
    parse(text, {
      ...options,
      delimiter: spaced ? [" ", "\t"] : separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: !spaced,
      on_record: (record, { lines }) => {
        const cells = (spaced ? wordsOf(record) : record).map(tidy);
        if (cells.some(Boolean)) rows.push({ line: lines, cells });
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, fault: error };
    throw error;
  }
}

/** One number is not enough, as a decimal comma would split it off. */
function isTabular({ cells }: GridRow): boolean {
  const words = cells.filter((cell) => !looksLikeNumber(cell));
  return cells.length - words.length > 1 || words.some(looksLikeDate);
}

/** The separator under which a table shows: a row of several cells, then rows of dates or numbers. */
function separatorOf(sample: string): string {
  const present = SEPARATORS.filter((separator) => sample.includes(separator));
  if (present.length === 1 && present[0] !== " ") return present[0];
  const counts = SEPARATORS.map((separator) => {
    if (!present.includes(separator)) return 0;
    const { rows } = split(sample, separator, { to_line: SAMPLE_ROWS });
    return rows
      .filter(({ cells }) => cells.length > 1)
      .slice(1)
      .filter(isTabular).length;
  });
  // Notes in prose split at spaces, so those must find far more rows to win.
  const best = Math.max(...counts.slice(0, -1), counts.at(-1)! / 8);
  if (best === 0) return /[\t;|,]/.exec(sample)?.[0] ?? ",";
  return SEPARATORS[counts.findIndex((count) => 2 * count >= best)];
}
