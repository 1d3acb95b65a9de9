import { InputError } from "@tenor/dsl";
import type { Binding, Column } from "@tenor/inference";
import { absentColumn, placeField, type Calendar } from "../calendar/calendar";
import type { DataOptions } from "../options";
import type { Panel, YieldField } from "./panel";
import { QUOTES } from "./quotes";
import { checkPercent, TO_PERCENT } from "./units";

/** The yields that have to be read to give the chosen ones. */
export function yieldsRead({ available, chosen }: Panel, options: DataOptions): YieldField[] {
  if (QUOTES[options.quote ?? "continuous"].readsWholeCurve) return available;
  return available.filter((candidate) => chosen.includes(candidate));
}

/** The chosen maturities on the calendar, as continuously compounded zeros in percent. */
export function bindYields(panel: Panel, calendar: Calendar, options: DataOptions): Binding {
  const read = yieldsRead(panel, options);
  if (!options.units) checkPercent(read.map(({ field }) => field));
  const columns = read.map(({ field, label }) => placeField(field, label, calendar));
  convertInPlace(columns, read, calendar, options);
  return {
    columns: panel.chosen.map(
      ({ label }) =>
        columns.find(({ header }) => header === label) ?? absentColumn(label, calendar),
    ),
    maturities: {
      labels: panel.chosen.map(({ label }) => label),
      years: panel.chosen.map(({ years }) => years),
    },
  };
}

export function yieldNotes({ quote, units = "percent" }: DataOptions): string[] {
  const asTheyStand =
    "Yields were taken as they stand, as continuously compounded zeros; --quote converts others.";
  return [
    ...(units === "percent" ? [] : [`Yields were converted from ${units} to percent.`]),
    quote ? QUOTES[quote].note : asTheyStand,
  ];
}

function convertInPlace(
  columns: Column[],
  read: YieldField[],
  { dates }: Calendar,
  { quote = "continuous", units = "percent" }: DataOptions,
): void {
  const years = read.map((maturity) => maturity.years);
  dates.forEach((date, row) => {
    const yields = columns.map(({ values }) => TO_PERCENT[units](values[row]));
    QUOTES[quote].toZeros(yields, years).forEach((zero, i) => {
      if (!Number.isFinite(zero) && !Number.isNaN(yields[i])) {
        throw new InputError(
          `${read[i].field.table.file}: on ${date}, the ${read[i].label} yield of ${yields[i]}% gives ` +
            `no positive bond price as a ${quote} quote; check the row, --quote and --units`,
        );
      }
      columns[i].values[row] = zero;
    });
  });
}
