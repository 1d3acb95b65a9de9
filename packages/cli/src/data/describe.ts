import type { Column, Frequency } from "@tenor/inference";
import { assemble, type Selection } from "./assemble";
import { findField, isText, mappedField, type Field } from "./files/field";
import { fieldsFor, openSources } from "./files/sources";
import type { DataOptions } from "./options";
import { looksLikeMaturity } from "./yields/maturity";
import { choosePanel, yieldFields } from "./yields/panel";

/** Statistics of the values that are there; NaN where there are too few. */
export interface ColumnSummary {
  name: string;
  mean: number;
  /** With n - 1 in the denominator. */
  sd: number;
  min: number;
  max: number;
  missing: number;
}

/** A run of dates on which every column is missing. */
export interface Gap {
  from: string;
  to: string;
  dates: number;
}

export interface DataDescription {
  from: string;
  to: string;
  dates: number;
  frequency: Frequency;
  /** In years, ascending. */
  maturities: number[];
  /** Of the yields in `columns`, after any conversion. */
  units: "percent";
  columns: ColumnSummary[];
  gaps: Gap[];
  notes: string[];
}

/** Describes every column of the files, as a model would get it. */
export function describeData(options: DataOptions): DataDescription {
  const opened = openSources(options);
  const groups = [...new Set(opened.sources.map(({ boundTo }) => boundTo))];
  const selections = groups.flatMap((group) =>
    selectAll(group ?? "", fieldsFor(group, opened.sources), opened.options, groups.length === 1),
  );
  const { dataset, notes } = assemble(selections, opened);
  const dates = dataset.dates.slice(dataset.firstRow);
  const bindings = [...dataset.bindings.values()];
  const years = new Set(bindings.flatMap(({ maturities }) => maturities?.years ?? []));
  const columns = bindings
    .flatMap((binding) => binding.columns)
    .map((column) => ({ ...column, values: column.values.subarray(dataset.firstRow) }));
  return {
    from: dates[0],
    to: dates[dates.length - 1],
    dates: dates.length,
    frequency: dataset.frequency,
    maturities: [...years].sort((a, b) => a - b),
    units: "percent",
    columns: columns.map(summarise),
    gaps: findGaps(dates, columns),
    notes,
  };
}

/** With several groups of files, a flag that names a column may be meant for another group. */
function selectAll(
  group: string,
  fields: Field[],
  given: DataOptions,
  alone: boolean,
): Selection[] {
  const mappings = Object.entries(given.column ?? {}).filter(
    ([, header]) => alone || findField(fields, header),
  );
  const options = { ...given, column: Object.fromEntries(mappings) };
  const yields = new Set(yieldFields(fields, options).map(({ field }) => field));
  const labels = new Map(
    mappings
      .filter(([name]) => !looksLikeMaturity(name))
      .map(([name, header]) => [mappedField(fields, name, header), name]),
  );
  const series = fields
    .filter((field) => field.header && !yields.has(field) && !isText(field))
    .map((field) => ({
      label: labels.get(field) ?? field.header,
      field: findField(fields, field.header),
    }));
  const hasPanel = yields.size > 0 || (alone && options.maturities?.length);
  return [
    ...(hasPanel ? [{ name: `${group} yields`, panel: choosePanel(fields, options, false) }] : []),
    { name: `${group} series`, series },
  ];
}

function summarise({ header, values }: Column): ColumnSummary {
  const present = values.filter((value) => !Number.isNaN(value)).sort();
  const count = present.length;
  const mean = present.reduce((sum, value) => sum + value, 0) / count;
  const squares = present.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return {
    name: header,
    mean,
    sd: count > 1 ? Math.sqrt(squares / (count - 1)) : NaN,
    min: present.at(0) ?? NaN,
    max: present.at(-1) ?? NaN,
    missing: values.length - count,
  };
}

function findGaps(dates: string[], columns: Column[]): Gap[] {
  const gaps: Gap[] = [];
  dates.forEach((date, row) => {
    if (columns.some(({ values }) => !Number.isNaN(values[row]))) return;
    const last = gaps.at(-1);
    if (last && last.to === dates[row - 1])
      Object.assign(last, { to: date, dates: last.dates + 1 });
    else gaps.push({ from: date, to: date, dates: 1 });
  });
  return gaps;
}
