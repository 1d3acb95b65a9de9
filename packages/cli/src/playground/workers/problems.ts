import { type Diagnostic, locate, parse, type Source } from "@tenor/dsl";
import { checkSource, type Overrides } from "../../models/load";
import type { Problem } from "../protocol";
import { readModel } from "./source";

/** All that the checker finds wrong with a model's text. */
export function problemsOf(text: string, set?: Overrides): Problem[] {
  const source = readModel({ text });
  const { errors, warnings } = checkSource(source, set);
  return [
    ...errors.map((error): Problem => ({ ...place(error, source), severity: "error" })),
    ...warnings.map((warning): Problem => ({ ...place(warning, source), severity: "warning" })),
  ];
}

/** A fault in inherited text is shown at its second place if that is here, or else at `extends`. */
function place(diagnostic: Diagnostic, source: Source): Omit<Problem, "severity"> {
  const { span, hint, related } = diagnostic;
  const message = hint ? `${diagnostic.message}; ${hint}` : diagnostic.message;
  if (span.source === source) return { from: span.start, to: span.end, message };
  const near =
    related?.span.source === source
      ? related.span
      : parse(source).file.statements.find(({ kind }) => kind === "extends")?.span;
  return {
    from: near?.start ?? 0,
    to: near?.end ?? 0,
    message: `${span.source.name}:${locate(span).line}: ${message}`,
  };
}
