import { InputError } from "@tenor/dsl";
import type { Frequency } from "@tenor/inference";
import type { Table, TableRow } from "../files/table";
import { counted } from "../wording";
import { PERIODS, periodOf } from "./periods";

const USE_EVERY = "--every week, month or quarter takes the last value of each period";
/** A file may skip this many periods, or as many as it has rows if that is more. */
const SKIPS_ALWAYS_ALLOWED = 24;
/** Past this many rows, daily data has rows on consecutive days. */
const FEW_ROWS = 4;

/** The frequency of the files' common calendar: `every`, or else the one that they all have. */
export function commonFrequency(tables: Table[], every: Frequency | undefined): Frequency {
  if (every) {
    tables.forEach((table) => checkThinning(table, every));
    return every;
  }
  const frequencies = tables.map(ownFrequency);
  const other = frequencies.findIndex((frequency) => frequency !== frequencies[0]);
  if (other < 0) return frequencies[0];
  const [first, second] = [0, other].map(
    (i) => `${tables[i].file} is ${PERIODS[frequencies[i]].adjective}`,
  );
  throw new InputError(`the files' frequencies differ: ${first}, but ${second}; ${USE_EVERY}`);
}

function ownFrequency(table: Table): Frequency {
  const { file, rows } = table;
  const { precision } = rows[0];
  if (precision === "year") return precision;
  if (precision === "quarter") {
    checkSkips(table, precision);
    return precision;
  }
  if (rows.length === 1) return "month";
  const { days, row } = usualStep(rows);
  const frequency = (Object.keys(PERIODS) as Frequency[]).find(
    (name) => PERIODS[name].days[0] <= days && days <= PERIODS[name].days[1],
  );
  if (!frequency || (frequency === "day" && days > 1 && rows.length > FEW_ROWS)) {
    throw new InputError(
      `${file}:${row.line}: the calendar is irregular: dates ${days} days apart, as here, are not ` +
        `daily, weekly, monthly, quarterly or yearly; ${USE_EVERY}`,
    );
  }
  const steps = stepsBetween(rows, frequency);
  const crowded = steps.find((step) => step.size === 0);
  if (crowded) {
    throw new InputError(
      `${file}:${crowded.row.line}: the calendar is irregular: the file is ${PERIODS[frequency].adjective}, but ` +
        `${crowded.row.date} is in the same ${frequency} as ${crowded.earlier.date} on line ${crowded.earlier.line}; ${USE_EVERY}`,
    );
  }
  checkSkips(table, frequency);
  return frequency;
}

export const isDaily = (rows: TableRow[]): boolean => rows.length > 1 && usualStep(rows).days === 1;

function checkThinning(table: Table, every: Frequency): void {
  if (table.rows.length === 1) return;
  const { days, row } = usualStep(table.rows);
  // Twice the period, as a short or uneven file of this frequency may well skip one.
  if (days > 2 * PERIODS[every].days[1]) {
    throw new InputError(
      `${table.file}:${row.line}: its dates are ${days} days apart, so --every ${every} has no value for most ${every}s; choose a longer period`,
    );
  }
  checkSkips(table, every);
}

/** A calendar that is mostly holes comes from a mistyped date or a mistaken frequency. */
function checkSkips({ file, rows }: Table, frequency: Frequency): void {
  // Counted in weeks, daily data has no holes at weekends and short holidays.
  const unit = frequency === "day" ? "week" : frequency;
  const steps = stepsBetween(rows, unit).filter((step) => step.size > 0);
  const skipped = steps.reduce((sum, step) => sum + step.size - 1, 0);
  if (skipped <= Math.max(steps.length + 1, frequency === "day" ? 0 : SKIPS_ALWAYS_ALLOWED)) return;
  const { earlier, row } = steps.reduce((a, b) => (b.size > a.size ? b : a));
  throw new InputError(
    `${file}:${row.line}: the calendar is irregular: it skips ${counted(skipped, unit)}, more than it has, ` +
      `and jumps from ${earlier.date} to ${row.date}; mend the date, add blank rows, or choose a longer period with --every`,
  );
}

interface Step {
  earlier: TableRow;
  row: TableRow;
  /** In periods. */
  size: number;
}

function stepsBetween(rows: TableRow[], unit: Frequency): Step[] {
  const periods = rows.map((row) => periodOf(row.date, unit));
  return rows
    .slice(1)
    .map((row, i) => ({ earlier: rows[i], row, size: periods[i + 1] - periods[i] }));
}

/** The lower quartile of the steps: unmoved by skipped periods, and by a stray row. */
function usualStep(rows: TableRow[]): { days: number; row: TableRow } {
  const steps = stepsBetween(rows, "day").sort((a, b) => a.size - b.size);
  const { size, row } = steps[Math.floor((steps.length - 1) / 4)];
  return { days: size, row };
}
