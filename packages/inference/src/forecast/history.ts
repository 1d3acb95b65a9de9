import type { Model } from "@tenor/dsl";
import type { Dataset } from "../data/dataset";
import { evaluateColumn } from "../lower/columns";
import type { Sample } from "../lower/sample";
import { lowerTemplate } from "../lower/template";
import { seriesOf } from "./series";

export interface History {
  sample: Sample;
  /** The series that a model forecasts, at each date of its sample. NaN where one is missing. */
  series: { name: string; values: Float64Array }[];
}

export function historyOf(model: Model, dataset: Dataset): History {
  const template = lowerTemplate(model, dataset);
  const { sample, sampleRows, columns } = template;
  const series = seriesOf(template)
    .filter(({ kind }) => kind === "observed")
    .map(({ name, value }) => ({ name, values: evaluateColumn(value, columns, sampleRows) }));
  return { sample, series };
}

/** The dataset as it stood at row `last`, to be scored from row `first`. */
export function datasetBetween(dataset: Dataset, first: number, last: number): Dataset {
  const bindings = [...dataset.bindings].map(([name, binding]) => {
    const columns = binding.columns.map(({ header, values, rows }) => ({
      header,
      values: values.slice(0, last + 1),
      rows: { from: Math.min(rows.from, last + 1), to: Math.min(rows.to, last + 1) },
    }));
    return [name, { ...binding, columns }] as const;
  });
  const dates = dataset.dates.slice(0, last + 1);
  return { ...dataset, dates, firstRow: first, bindings: new Map(bindings) };
}
