import { LIMITS } from "../limits";
import type { Diagnostic, Span } from "./diagnostic";

/** Abandons one statement. The stage that catches it records the diagnostics and goes on. */
export class Fault extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(...diagnostics: Diagnostic[]) {
    super(diagnostics[0].message);
    this.diagnostics = diagnostics;
  }
}

export function fail(span: Span, message: string, hint?: string): never {
  throw new Fault({ span, message, hint });
}

/** Abandons a statement in silence: it reads one that is faulty, or only the data can settle it. */
export class Skipped extends Error {}

/** Maps over independent parts of a statement, so that a fault in one hides none in the next. */
export function mapAll<Part, Result>(
  parts: Part[],
  work: (part: Part, index: number) => Result,
): Result[] {
  const results: Result[] = [];
  const diagnostics: Diagnostic[] = [];
  for (let i = 0; i < parts.length && diagnostics.length <= LIMITS.errors; i++) {
    try {
      results.push(work(parts[i], i));
    } catch (error) {
      if (error instanceof Fault) diagnostics.push(...error.diagnostics);
      else if (error instanceof Skipped && diagnostics.length > 0) break;
      else throw error;
    }
  }
  if (diagnostics.length > 0) throw new Fault(...diagnostics);
  return results;
}
