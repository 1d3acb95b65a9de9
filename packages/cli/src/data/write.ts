import type { Binding, Dataset } from "@tenor/inference";
import { datedCsv } from "../files/numeric-csv";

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
  const series = columns.map(({ header, values }) => ({
    name: header,
    values: values.subarray(from, to),
  }));
  return [...datedCsv(dates.slice(from, to), series)].join("");
}
