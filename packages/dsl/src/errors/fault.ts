import type { Diagnostic, Span } from "./diagnostic";

/** Abandons one statement. The stage that catches it records the diagnostic and goes on. */
export class Fault extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message);
  }
}

export function fail(span: Span, message: string, hint?: string): never {
  throw new Fault({ span, message, hint });
}

/** Abandons a statement in silence: it reads one that is faulty, or only the data can settle it. */
export class Skipped extends Error {}
