import type { Diagnostic } from "./diagnostic";
import { renderDiagnostic } from "./render";

/** A fault in what the user gave: a model, a file or an option. Its message is ready to show. */
export class InputError extends Error {
  override name = "InputError";
}

/** Faults at known places in a model's text. */
export class ModelError extends InputError {
  override name = "ModelError";

  constructor(readonly diagnostics: Diagnostic[]) {
    super(diagnostics.map(renderDiagnostic).join("\n\n"));
  }
}
