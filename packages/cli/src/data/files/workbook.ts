import { InputError } from "@tenor/dsl";
import { holdsPanel } from "../layout/frame";
import { quoted, quotedList } from "../wording";
import { unpackWorkbook } from "./disk";
import { tidy, type Grid } from "./grid";

export interface Sheet extends Grid {
  name: string;
}

const WORKBOOK = /\.(xls[xmb]?|ods)$/i;
/** The Bank of England's workbooks hold forwards and the short end beside this. */
const MAIN_SHEET = /^\d\. +(nominal )?spot curve$/i;

export const isWorkbook = (path: string): boolean => WORKBOOK.test(path);

export function readSheets(path: string): Sheet[] {
  const { sheets, fault = "" } = unpackWorkbook(path);
  if (!sheets) {
    throw new InputError(
      `${path}: this is not an .xlsx workbook that can be read (${quoted(fault)}); save it as .xlsx or CSV`,
    );
  }
  return sheets.map(({ name, rows }) => ({
    name,
    file: sheets.length > 1 ? `${path} [${name}]` : path,
    rows: rows
      .map((cells, i) => ({ line: i + 1, cells: cells.map(tidy) }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}

export function namedSheet(sheets: Sheet[], wanted: string | undefined): Sheet | undefined {
  return sheets.find(({ name }) => name.trim().toLowerCase() === wanted?.trim().toLowerCase());
}

export const sheetNames = (sheets: Sheet[]): string => quotedList(sheets.map(({ name }) => name));

/** The only sheet with dated numbers. */
export function defaultSheet(path: string, sheets: Sheet[]): Grid {
  const panels = sheets.filter(({ rows }) => holdsPanel(rows));
  if (panels.length <= 1) {
    return panels[0] ?? sheets.find(({ rows }) => rows.length > 0) ?? { file: path, rows: [] };
  }
  const main = panels.filter(({ name }) => MAIN_SHEET.test(name));
  if (main.length === 1) return main[0];
  throw new InputError(
    `${path}: several sheets hold data, ${sheetNames(panels)}; choose one with --sheet NAME`,
  );
}
