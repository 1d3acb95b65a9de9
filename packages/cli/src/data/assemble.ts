import type { Binding, Dataset } from "@tenor/inference";
import { absentColumn, joinCalendars, placeField, type Calendar } from "./calendar/calendar";
import { PERIODS } from "./calendar/periods";
import { headersIn, tablesOf, type Field } from "./files/field";
import type { Sources } from "./files/sources";
import type { Table } from "./files/table";
import type { DataOptions } from "./options";
import { counted, quotedList } from "./wording";
import { bindYields, yieldNotes, yieldsRead } from "./yields/bind";
import type { Panel } from "./yields/panel";

/** A series by the model's name for it; without a field where it is allowed to be absent. */
export interface Series {
  label: string;
  field?: Field;
}

/** The columns picked for one `data` statement. */
export type Selection = { name: string; panel: Panel } | { name: string; series: Series[] };

export interface LoadedData {
  dataset: Dataset;
  /** Sentences that say what was read, converted and left unused. */
  notes: string[];
}

/** Puts the picked columns on one calendar. Files that give none have no say in it. */
export function assemble(selections: Selection[], opened: Sources): LoadedData {
  const { sources, bundled, options } = opened;
  // Yields come first, so that a period keeps the date on which they were quoted.
  const panels = selections.filter((selection) => "panel" in selection);
  const used = [...new Set([...panels, ...selections].flatMap((s) => fieldsRead(s, options)))];
  const calendar = joinCalendars(tablesOf(used.length > 0 ? used : sources[0].fields), options);
  const bindings = new Map(selections.map((s) => [s.name, bind(s, calendar, options)]));
  const { dates, frequency, firstRow } = calendar;
  const dataset = { dates, frequency, firstRow, bindings };
  const offered = sources.flatMap(({ fields }) => fields);
  return {
    dataset,
    notes: [
      ...opened.notes,
      [whatWasRead(calendar, options), ...(bundled ? [] : unusedNotes(offered, used))].join(" "),
      ...tablesOf(used).flatMap(layoutNotes),
      ...(panels.length > 0
        ? yieldNotes(
            panels.map(({ panel }) => panel),
            options,
          )
        : []),
      ...emptyNotes(dataset),
    ],
  };
}

function fieldsRead(selection: Selection, options: DataOptions): Field[] {
  const read = "panel" in selection ? yieldsRead(selection.panel, options) : selection.series;
  return read.flatMap(({ field }) => field ?? []);
}

function bind(selection: Selection, calendar: Calendar, options: DataOptions): Binding {
  if ("panel" in selection) return bindYields(selection.panel, calendar, options);
  return {
    columns: selection.series.map(({ label, field }) =>
      field ? placeField(field, label, calendar) : absentColumn(label, calendar),
    ),
  };
}

function whatWasRead(calendar: Calendar, { every }: DataOptions): string {
  const { dates, frequency, firstRow, positions } = calendar;
  const count = counted(dates.length - firstRow, `${PERIODS[frequency].adjective} date`);
  const files = [...positions.keys()].map(({ file }) => file).join(" and ");
  const thinned = every ? `, taking the last value of each ${every}` : "";
  return `Read ${count}, ${dates[firstRow]} to ${dates.at(-1)}, from ${files}${thinned}.`;
}

function layoutNotes({ file, header, notes }: Table): string[] {
  const isGarbled = header.cells.some((cell) => cell.includes("\ufffd"));
  const all = [...notes, ...(isGarbled ? ["the headers are not UTF-8, and need --encoding"] : [])];
  return all.length > 0 ? [`In ${file}, ${all.join("; ")}.`] : [];
}

function unusedNotes(offered: Field[], used: Field[]): string[] {
  const isUsed = new Set(used);
  const unused = offered.filter((field) => !isUsed.has(field));
  return tablesOf(unused).map((table) =>
    used.some((field) => field.table === table)
      ? `Not used from ${table.file}: ${headersIn(table, unused)}.`
      : `${table.file} is not used.`,
  );
}

function emptyNotes({ bindings, firstRow }: Dataset): string[] {
  const empty = [...bindings.values()]
    .flatMap(({ columns }) => columns)
    .filter(({ values }) => values.subarray(firstRow).every(Number.isNaN))
    .map(({ header }) => header);
  return empty.length > 0 ? [`These dates have no values of ${quotedList(empty)}.`] : [];
}
