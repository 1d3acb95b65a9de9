import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { InputError } from "@tenor/dsl";
import { readBytes } from "../csv";
import { holdsPanel } from "../layout/frame";
import { quoted, quotedList } from "../wording";
import { tidy, type Grid } from "./grid";

export interface Sheet extends Grid {
  name: string;
}

const WORKBOOK = /\.(xls[xmb]?|ods)$/i;
const MOST = { heapMb: 1000, seconds: 60, outputBytes: 400e6 };
/** The Bank of England's workbooks hold forwards and the short end beside this. */
const MAIN_SHEET = /^\d\. +(nominal )?spot curve$/i;

export const isWorkbook = (path: string): boolean => WORKBOOK.test(path);

/**
 * A small workbook can unpack to any size, so it is read in a process with limits of its own.
 * That also keeps the library out of every other run's start-up.
 */
export function readSheets(path: string): Sheet[] {
  const script = fileURLToPath(new URL("./workbook-process.js", import.meta.url));
  const { status, stdout } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${MOST.heapMb}`, script],
    { input: readBytes(path), timeout: 1000 * MOST.seconds, maxBuffer: MOST.outputBytes },
  );
  if (status !== 0) {
    throw new InputError(
      `${path}: this workbook is damaged, or takes more than the limit of ${MOST.heapMb} MB or ${MOST.seconds} s to unpack; save the sheet as CSV`,
    );
  }
  const { sheets, fault = "" } = JSON.parse(stdout.toString()) as {
    sheets?: { name: string; rows: string[][] }[];
    fault?: string;
  };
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
