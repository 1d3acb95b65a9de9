import type { Model } from "@tenor/dsl";
import { unique } from "../collections";
import type { Column, Dataset } from "../data/dataset";
import { DATA } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { dataNeeds, observedData } from "../lower/sample";
import { lowerTemplate, type Template } from "../lower/template";

/**
 * Lowers a model for simulation, where a series that no file supplies is all blank. Such a series
 * gets stand-in values, of 1 and 2, from which its own lags start. `lacking` names those that are
 * read without being simulated, for which no stand-in will do.
 */
export function lowerWithStandIns(
  model: Model,
  dataset: Dataset,
): { template: Template; lacking: string[] } {
  const absent = new Set<Column>();
  const withValues = (column: Column): Column => {
    if (!column.values.every(Number.isNaN)) return column;
    const standIn = { ...column, values: column.values.map((_, row) => 1 + (row % 2)) };
    absent.add(standIn);
    return standIn;
  };
  const bindings = new Map(
    [...dataset.bindings].map(([name, binding]) => [
      name,
      { ...binding, columns: binding.columns.map(withValues) },
    ]),
  );
  const template = lowerTemplate(model, { ...dataset, bindings });
  const needed = [
    ...exogenousColumns(template),
    ...loadsOf(template.summarised, DATA).map(({ index }) => index),
  ];
  const lacking = needed.map((i) => template.columns[i]).filter((column) => absent.has(column));
  return { template, lacking: unique(lacking.map(({ header }) => `\`${header}\``)) };
}

/** The columns that are read and not observed. */
export function exogenousColumns({ expanded, reach }: Template): number[] {
  const observed = new Set(observedData(expanded).map(({ index }) => index));
  return unique(dataNeeds(expanded, reach).map(({ column }) => column)).filter(
    (i) => !observed.has(i),
  );
}
