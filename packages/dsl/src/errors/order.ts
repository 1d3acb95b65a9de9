import { LIMITS } from "../limits";
import type { Diagnostic, Source } from "./diagnostic";

/** Errors by file and position, each once, and no more than anyone would read. */
export function inReadingOrder(errors: Diagnostic[], sources: Source[]): Diagnostic[] {
  const distinct = new Map<string, Diagnostic>();
  for (const error of errors) {
    const key = `${error.span.source.name}:${error.span.start}:${error.message}`;
    if (!distinct.has(key)) distinct.set(key, error);
  }
  const sorted = [...distinct.values()].sort(
    ({ span: a }, { span: b }) =>
      sources.indexOf(a.source) - sources.indexOf(b.source) || a.start - b.start,
  );
  if (sorted.length <= LIMITS.errors) return sorted;
  const message = `only the first ${LIMITS.errors} errors are shown; the next is here`;
  return [...sorted.slice(0, LIMITS.errors), { span: sorted[LIMITS.errors].span, message }];
}
