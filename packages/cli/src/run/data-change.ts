import { isDeepStrictEqual } from "node:util";
import type { Dataset } from "@tenor/inference";

/** Headers are left out: they do not reach the model. */
function columnsOf({ frequency, bindings }: Dataset): unknown {
  const statements = [...bindings].map(([name, { columns, maturities }]) => [
    name,
    columns.length,
    maturities?.years,
  ]);
  return [frequency, statements];
}

/** Each date's values, and whether it is scored. */
function rowsOf({ dates, firstRow, bindings }: Dataset): Map<string, string> {
  const columns = [...bindings.values()].flatMap(({ columns }) => columns);
  const cells = (row: number): unknown[] =>
    columns.map(({ values, rows }) => (row >= rows.from && row < rows.to ? values[row] : ""));
  return new Map(dates.map((date, row) => [date, [row >= firstRow, ...cells(row)].join()]));
}

/** The dates that were added, dropped or revised, in order; or nothing, if the columns themselves differ. */
export function changedDates(before: Dataset, after: Dataset): string[] | undefined {
  if (!isDeepStrictEqual(columnsOf(before), columnsOf(after))) return undefined;
  const [old, now] = [rowsOf(before), rowsOf(after)];
  return [...new Set([...old.keys(), ...now.keys()])]
    .filter((date) => old.get(date) !== now.get(date))
    .sort();
}
