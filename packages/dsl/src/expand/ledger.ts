import type { Diagnostic, Span } from "../errors/diagnostic";
import { fail, Fault, Skipped } from "../errors/fault";
import { listed } from "../errors/wording";
import { LIMITS } from "../limits";
import type { Definition, Statement } from "../syntax/tree";

/** Keeps an expansion's books: what is computed, what has failed, and how much work it has taken. */
export class Ledger {
  readonly errors: Diagnostic[] = [];
  /** False once any statement has been abandoned. */
  complete = true;

  private readonly failed: Set<Statement>;
  private readonly results = new Map<Definition, Map<string, unknown>>();
  private readonly underway: Definition[] = [];
  private outermost?: Statement;
  private operations = 0;
  private depth = 0;
  private exhausted = false;

  constructor(faulty: Set<Statement>) {
    this.failed = new Set(faulty);
  }

  /** Does a statement's work; where that fails, records why and gives nothing. */
  attempt<Result>(statement: Statement, work: () => Result): Result | undefined {
    this.outermost = statement;
    try {
      return this.guarded(statement, work);
    } catch (error) {
      if (!(error instanceof Skipped)) throw error;
      this.complete = false;
      return undefined;
    }
  }

  /** Computes one aspect of a definition, such as its value at a lag, only once. */
  once<Result>(definition: Definition, aspect: string, use: Span, work: () => Result): Result {
    const known = this.results.get(definition) ?? new Map<string, unknown>();
    this.results.set(definition, known);
    if (!known.has(aspect)) {
      if (this.underway.includes(definition)) this.failCycle(definition, use);
      this.underway.push(definition);
      try {
        known.set(
          aspect,
          this.guarded(definition, () => this.nested(work)),
        );
      } finally {
        this.underway.pop();
      }
    }
    return known.get(aspect) as Result;
  }

  /** Work that recurses goes through here, so that the stack cannot overflow. */
  nested<Result>(work: () => Result): Result {
    if (this.depth >= LIMITS.expansionDepth) {
      this.exhaust(`its definitions and operations nest more than ${LIMITS.expansionDepth} deep`);
    }
    this.depth++;
    try {
      return work();
    } finally {
      this.depth--;
    }
  }

  spend(operations: number): void {
    this.operations += operations;
    if (this.operations <= LIMITS.operations) return;
    this.exhaust(`one date takes more than ${LIMITS.operations} operations`);
  }

  private guarded<Result>(statement: Statement, work: () => Result): Result {
    if (this.exhausted || this.failed.has(statement)) throw new Skipped();
    try {
      return work();
    } catch (error) {
      this.failed.add(statement);
      if (!(error instanceof Fault)) throw error;
      this.errors.push(...error.diagnostics);
      throw new Skipped();
    }
  }

  private exhaust(reason: string): never {
    this.exhausted = true;
    this.errors.push({ span: this.outermost!.span, message: `the model is too large: ${reason}` });
    throw new Skipped();
  }

  private failCycle(definition: Definition, use: Span): never {
    const cycle = [...this.underway.slice(this.underway.indexOf(definition)), definition];
    const names = cycle.map(({ name }) => name.text);
    let hint: string | undefined;
    if (cycle.some(({ kind }) => kind === "regime")) {
      hint = "name the dims of the transition matrix, as in `let P[t, phase, phase] = …`";
    } else if (definition.kind === "let") {
      hint = "only a `state` or a `regime` can depend on its own past";
    }
    return fail(use, `\`${names[0]}\` is defined by itself: ${listed(names, " → ")}`, hint);
  }
}
