import { InputError } from "@tenor/dsl";
import type { DataOptions } from "../options";
import { quoted } from "../wording";
import { readTextGrid, type Grid } from "./grid";
import { defaultSheet, isWorkbook, namedSheet, readSheets, sheetNames } from "./workbook";

/** A grid for each file. `--sheet` is for the workbooks that have such a sheet. */
export function readGrids(paths: string[], { sheet, encoding }: DataOptions = {}): Grid[] {
  const books = paths.map((path) => (isWorkbook(path) ? readSheets(path) : undefined));
  const sheets = books.flatMap((book) => book ?? []);
  if (sheet !== undefined && !namedSheet(sheets, sheet)) {
    const there =
      sheets.length > 0 ? `the sheets are ${sheetNames(sheets)}` : "no file is a workbook";
    throw new InputError(`--sheet: there is no sheet ${quoted(sheet)}; ${there}`);
  }
  return paths.map((path, i) => {
    const book = books[i];
    if (!book) return readTextGrid(path, encoding);
    return namedSheet(book, sheet) ?? defaultSheet(path, book);
  });
}

export const readGrid = (path: string): Grid => readGrids([path])[0];
