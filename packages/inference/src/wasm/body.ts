import { type Bytes, get, set } from "./instructions";
import { type Definition, flatten, type ValueType } from "./module";

/** A function being written: its statements, and the locals that they set. */
export class Body {
  private readonly statements: Bytes[] = [];
  private readonly locals: Definition["locals"] = [];
  private count: number;

  constructor(private readonly parameters: ValueType[] = []) {
    this.count = parameters.length;
  }

  run(...statements: Bytes[]): void {
    this.statements.push(statements);
  }

  declare(type: ValueType): number {
    const last = this.locals.at(-1);
    if (last?.type === type) last.count++;
    else this.locals.push({ type, count: 1 });
    return this.count++;
  }

  /** Computes a value now, and returns the code that reads it. */
  hold(value: Bytes, type: ValueType = "v128"): Bytes {
    const local = this.declare(type);
    this.statements.push(set(local, value));
    return get(local);
  }

  /** A function that returns something ends with the code for that. */
  finish(results: ValueType[] = []): Definition {
    const { parameters, locals, statements } = this;
    return { parameters, results, locals, body: flatten(statements) };
  }
}
