import { InputError } from "@tenor/dsl";
import type { Binding, Column } from "@tenor/inference";
import { absentColumn, placeField, type Calendar } from "../calendar/calendar";
import type { DataOptions } from "../options";
import { quoted } from "../wording";
import { isBare, looksLikeMaturity } from "./maturity";
import type { Panel, YieldField } from "./panel";
import { QUOTES } from "./quotes";
import { checkUnits, TO_PERCENT } from "./units";

/** The yields that have to be read to give the chosen ones. */
export function yieldsRead({ available, chosen }: Panel, options: DataOptions): YieldField[] {
  if (QUOTES[options.quote ?? "continuous"].readsWholeCurve) return available;
  return available.filter((candidate) => chosen.includes(candidate));
}

/** The chosen maturities on the calendar, as continuously compounded zeros in percent. */
export function bindYields(panel: Panel, calendar: Calendar, options: DataOptions): Binding {
  const read = yieldsRead(panel, options);
  checkUnits(
    read.map(({ field }) => field),
    options.units,
  );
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

export function yieldNotes(panels: Panel[], options: DataOptions): string[] {
  const { quote, units = "percent" } = options;
  const read = panels.flatMap((panel) => yieldsRead(panel, options));
  const asTheyStand = read.some(({ isPar }) => isPar)
    ? "These are par yields, and were taken as they stand; --quote par converts them to zeros."
    : "Yields were taken as they stand, as continuously compounded zeros; --quote converts others.";
  return [
    ...headerNotes(read),
    ...(units === "percent" ? [] : [`Yields were converted from ${units} to percent.`]),
    quote ? QUOTES[quote].note : asTheyStand,
  ];
}

/** Shows how the first and last headers were read, of those that do not state their maturity. */
function headerNotes(read: YieldField[]): string[] {
  const inferred = read
    .filter(({ field }) => !looksLikeMaturity(field.header) || isBare(field.header))
    .map(({ field, label }) => `${quoted(field.header)} as ${label}`);
  if (inferred.length > 2) return [`Took ${inferred[0]}, and so on to ${inferred.at(-1)}.`];
  return inferred.length > 0 ? [`Took ${inferred.join(" and ")}.`] : [];
}

/** A `curve` prices zeros, so par yields taken as they stand would bias all that it estimates. */
export function refuseUnquotedPar(panel: Panel, options: DataOptions): void {
  const par = yieldsRead(panel, options).find(({ isPar }) => isPar);
  if (!par || options.quote) return;
  throw new InputError(
    `${par.field.table.file} holds par yields, but the model's \`curve\` prices zero-coupon bonds; ` +
      "give --quote par to convert them, or --quote continuous to take them as they stand",
  );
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
