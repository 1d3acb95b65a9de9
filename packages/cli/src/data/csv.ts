import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@tenor/dsl";
import { stringify } from "csv-stringify/sync";

const LARGEST_FILE_MB = 100;

/** A text file's contents: in the encoding that its byte-order mark shows, or else in the one given. */
export function readText(path: string, encoding = "utf-8"): string {
  const text = legacyHookDecode(readBytes(path), encoding);
  if (text.includes("\0")) {
    throw new InputError(`${path}: this is not a text file; save it as UTF-8 text`);
  }
  return text;
}

export function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? "a folder" : "a pipe or a device";
      throw new InputError(`${path}: this is ${kind}, not a file`);
    }
    if (stats.size > LARGEST_FILE_MB * 1e6) {
      throw new InputError(`${path}: this file is larger than the limit of ${LARGEST_FILE_MB} MB`);
    }
    return readFileSync(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  }
}

/** Numbers keep every digit and NaN is blank. Text that a spreadsheet would run is escaped. */
export function toCsv(rows: (string | number)[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    cast: {
      number: (value) => ({
        value: Number.isNaN(value) ? "" : String(value),
        escape_formulas: false,
      }),
    },
  });
}
