import type { Column, Frequency } from "@tenor/inference";
import { assemble, type Selection } from "./assemble";
import { findField, isText, mappedField, type Field } from "./files/field";
import { fieldsFor, openSources } from "./files/sources";
import type { DataOptions } from "./options";
import {
  type ColumnSummary,
  LAGS,
  type ShapeSummary,
  summarise,
  summariseShape,
} from "./statistics";
import { looksLikeMaturity } from "./yields/maturity";
import { choosePanel, yieldFields } from "./yields/panel";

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
  /** The slope and curvature of each panel of yields. */
  shape: ShapeSummary[];
  /** Of the autocorrelations, in dates. */
  lags: number[];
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
  const bindings = [...dataset.bindings.values()].map((binding) => ({
    ...binding,
    columns: binding.columns.map((it) => ({ ...it, values: it.values.subarray(dataset.firstRow) })),
  }));
  const years = new Set(bindings.flatMap(({ maturities }) => maturities?.years ?? []));
  const columns = bindings.flatMap((binding) => binding.columns);
  const lags = LAGS[dataset.frequency];
  return {
    from: dates[0],
    to: dates[dates.length - 1],
    dates: dates.length,
    frequency: dataset.frequency,
    maturities: [...years].sort((a, b) => a - b),
    units: "percent",
    columns: columns.map((column) => summarise(column, lags)),
    shape: bindings.flatMap((binding) => summariseShape(binding, lags)),
    lags,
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
    .filter((field) => labels.has(field) || !looksLikeMaturity(field.header))
    .map((field) => ({
      label: labels.get(field) ?? field.header,
      field: findField(fields, field.header),
    }));
  const hasPanel = yields.size > 0 || (alone && (options.maturities?.length || options.yields));
  return [
    ...(hasPanel ? [{ name: `${group} yields`, panel: choosePanel(fields, options, false) }] : []),
    { name: `${group} series`, series },
  ];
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
