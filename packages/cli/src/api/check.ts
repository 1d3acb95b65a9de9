import { locate, ModelError, renderDiagnostic, type Diagnostic } from "@tenor/dsl";
import { describeModel, type ModelDescription } from "@tenor/inference/describe";
import { DEFAULT_SETTINGS } from "@tenor/inference/settings";
import { loadDataset } from "../data/index";
import { checkSource } from "../models/load";
import { readModel, type ModelInput } from "../models/source";
import { dataOptionsOf, validate, type ModelOptions } from "./options";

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

/** A model without errors. */
export interface SoundModel extends Partial<ModelDescription> {
  ok: true;
  /** The title. */
  model: string;
  data_notes: string[];
}

export type CheckResult = { errors: Finding[]; warnings: Finding[] } & ({ ok: false } | SoundModel);

/** A model's errors or, if it has none, its size and what its prior implies. */
export async function check(input: ModelInput, options: CheckOptions = {}): Promise<CheckResult> {
  const { seed = DEFAULT_SETTINGS.seed, set } = validate("check", options);
  const { model, ...found } = checkSource(readModel(input), set);
  const warnings = found.warnings.map(toFinding);
  if (!model) return { ok: false, errors: found.errors.map(toFinding), warnings };

  const { dataset, notes } = loadDataset(model.data, dataOptionsOf(options), {
    allowAbsent: true,
    hasCurve: model.hasCurve,
  });
  const sound: CheckResult & SoundModel = {
    ok: true,
    errors: [],
    warnings,
    model: model.title,
    data_notes: notes,
  };
  try {
    return { ...sound, ...describeModel(model, dataset, seed) };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    // Some faults, such as a maturity that the panel lacks, show only once the data are known.
    return { ok: false, errors: error.diagnostics.map(toFinding), warnings };
  }
}

function toFinding(diagnostic: Diagnostic): Finding {
  const { span, message, hint } = diagnostic;
  const rendered = renderDiagnostic(diagnostic);
  return { file: span.source.name, ...locate(span), message, hint, rendered };
}
