import type { Binding, Dataset } from "@tenor/inference";
import { toCsv } from "./csv";

/**
 * A clean file for each `data` statement, with every digit of the converted values.
 * `--data NAME=FILE --units percent` reads them back.
 */
export function datasetToCsv({ dates, bindings }: Dataset): Record<string, string> {
  return Object.fromEntries(
    [...bindings].map(([name, binding]) => [name, bindingToCsv(binding, dates)]),
  );
}

/** Only the rows that its files covered, since a blank row would lengthen the sample. */
function bindingToCsv({ columns }: Binding, dates: string[]): string {
  const from = Math.min(...columns.map(({ rows }) => rows.from));
  const to = Math.max(...columns.map(({ rows }) => rows.to));
  const body = dates
    .slice(from, to)
    .map((date, i) => [date, ...columns.map(({ values }) => values[from + i])]);
  return toCsv([["date", ...columns.map(({ header }) => header)], ...body]);
}
