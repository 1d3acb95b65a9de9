import { locate, ModelError, renderDiagnostic, type Diagnostic } from "@tenor/dsl";
import { describeModel } from "@tenor/inference";
import { loadDataset } from "../data/index";
import { checkSource } from "../models/load";
import { readModel, type ModelInput } from "../models/source";
import { dataOptionsOf, DEFAULT_SEED, validate, type ModelOptions } from "./options";

export interface CheckOptions extends ModelOptions {
  seed?: number;
}

/** An error or a warning, at its place in a model's text. */
export interface Finding {
  file: string;
  line: number;
  column: number;
  message: string;
  hint?: string;
  /** All of it as the command shows it, with the line and the span marked. */
  rendered: string;
}

export type ModelDescription = ReturnType<typeof describeModel> & {
  model: string;
  data_notes: string[];
};

export type CheckResult = { errors: Finding[]; warnings: Finding[] } & (
  { ok: false } | ({ ok: true } & ModelDescription)
);

/** A model's errors or, if it has none, its size and what its prior implies. */
export async function check(input: ModelInput, options: CheckOptions = {}): Promise<CheckResult> {
  const { seed = DEFAULT_SEED, set } = validate("check", options);
  const { model, ...found } = checkSource(readModel(input), set);
  const warnings = found.warnings.map(toFinding);
  if (!model) return { ok: false, errors: found.errors.map(toFinding), warnings };
  try {
    const { dataset, notes } = loadDataset(model.data, dataOptionsOf(options), {
      allowAbsent: true,
    });
    const description = describeModel(model, dataset, seed);
    return {
      ok: true,
      errors: [],
      warnings,
      model: model.title,
      ...description,
      data_notes: notes,
    };
  } catch (error) {
    // Some faults, such as a maturity that the panel lacks, show only once the data are known.
    if (!(error instanceof ModelError)) throw error;
    return { ok: false, errors: error.diagnostics.map(toFinding), warnings };
  }
}

function toFinding(diagnostic: Diagnostic): Finding {
  const { span, message, hint } = diagnostic;
  const rendered = renderDiagnostic(diagnostic);
  return { file: span.source.name, ...locate(span), message, hint, rendered };
}
