import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@tenor/dsl";
import { stringify } from "csv-stringify/sync";
import { readBytes } from "./files/disk";

/** A text file's contents: in the encoding that its byte-order mark shows, or else in the one given. */
export function readText(path: string, encoding = "utf-8"): string {
  const text = legacyHookDecode(readBytes(path), encoding);
  if (text.includes("\0")) {
    throw new InputError(`${path}: this is not a text file; save it as UTF-8 text`);
  }
  return text;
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
