import { renderDiagnostic, type Model, type Source } from "@tenor/dsl";
import type { Dataset } from "@tenor/inference";
import { loadDataset } from "../data/index";
import { loadSource } from "../models/load";
import { readModel, type ModelInput } from "../models/source";
import { dataOptionsOf, type ModelOptions } from "./options";

/** What a result says beside its numbers. */
export interface Remarks {
  /** How the data were read. */
  data_notes: string[];
  /** About the model, ready to show. */
  warnings: string[];
}

export interface Prepared {
  source: Source;
  model: Model;
  dataset: Dataset;
  remarks: Remarks;
}

/** Where a model meets its data. */
export function prepare(
  input: ModelInput,
  options: ModelOptions,
  reading: { allowAbsent?: boolean } = {},
): Prepared {
  const source = readModel(input);
  const model = loadSource(source, options.set);
  const { dataset, notes } = loadDataset(model.data, dataOptionsOf(options), {
    ...reading,
    hasCurve: model.hasCurve,
  });
  const warnings = model.warnings.map((warning) => `warning: ${renderDiagnostic(warning)}`);
  return { source, model, dataset, remarks: { data_notes: notes, warnings } };
}
