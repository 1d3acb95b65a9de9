import type { Model } from "@tenor/dsl";
import type { Dataset, Frequency } from "../data/dataset";
import { evaluateColumn } from "../lower/columns";
import type { Sample } from "../lower/sample";
import { lowerTemplate } from "../lower/template";
import { observedSeries } from "../lower/sample";

/** What a model's evidence is the density of. */
export interface Observations {
  sample: Sample;
  frequency: Frequency;
  dates: string[];
  /** NaN where a value is missing. A series that has no values is left out. */
  series: { name: string; values: Float64Array }[];
}

export function observationsOf(model: Model, dataset: Dataset): Observations {
  const template = lowerTemplate(model, dataset);
  const { sample, sampleRows, columns } = template;
  const series = observedSeries(template)
    .map(([value, name]) => ({ name, values: evaluateColumn(value, columns, sampleRows) }))
    .filter(({ values }) => !values.every(Number.isNaN));
  const dates = dataset.dates.slice(sampleRows.from, sampleRows.to);
  return { sample, frequency: dataset.frequency, dates, series };
}
