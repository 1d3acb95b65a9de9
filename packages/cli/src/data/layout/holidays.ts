import { isDaily } from "../calendar/frequency";
import type { Field } from "../files/field";
import { isMissing } from "../files/numbers";
import type { Table, TableRow } from "../files/table";

/** In rows. A longer silence is missing data. */
const LONGEST_HOLIDAY = 10;

/** The rows of a daily table, less the short runs on which none of `fields` has a value. */
export function tradingDays({ rows, style }: Table, fields: Field[]): TableRow[] {
  if (!isDaily(rows)) return rows;
  const holidays = new Set<TableRow>();
  let run: TableRow[] = [];
  for (const row of [...rows, undefined]) {
    if (row && fields.every(({ index }) => isMissing(row.cells[index], style))) {
      run.push(row);
      continue;
    }
    if (run.length <= LONGEST_HOLIDAY) run.forEach((holiday) => holidays.add(holiday));
    run = [];
  }
  return holidays.size < rows.length ? rows.filter((row) => !holidays.has(row)) : rows;
}
