import type { Pool } from "workerpool";
import { startPool } from "../workers/pool";

/**
 * A worker that is loaded from a URL obeys only its host's headers. One that starts from a blob
 * inherits the page's Content-Security-Policy, and so can send nothing anywhere.
 */
export function confinedScript(file: string): string {
  const source = `import ${JSON.stringify(new URL(file, document.baseURI).href)};`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** What a call rejects with when `stop` ends it. */
export class Stopped extends Error {}

/** One worker's methods. It starts when first needed, and again after `stop`. */
export class Service<Methods extends Record<string, (...args: never[]) => unknown>> {
  private readonly script: string;
  private pool?: Pool;

  constructor(file: string) {
    this.script = confinedScript(file);
  }

  get isBusy(): boolean {
    const { activeTasks = 0, pendingTasks = 0 } = this.pool?.stats() ?? {};
    return activeTasks + pendingTasks > 0;
  }

  start(): Pool {
    return (this.pool ??= startPool(this.script, 1));
  }

  async call<Name extends keyof Methods & string, Event>(
    name: Name,
    args: Parameters<Methods[Name]>,
    on?: (event: Event) => void,
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    const pool = this.start();
    try {
      return await pool.exec(name, args, { on });
    } catch (error) {
      throw pool === this.pool ? error : new Stopped();
    }
  }

  stop(): void {
    this.pool?.terminate(true);
    this.pool = undefined;
  }
}

/** An error loses its class between threads, but keeps its name. */
export function messageOf(error: unknown): string {
  const { name, message } = error as Error;
  if (["InputError", "ModelError"].includes(name)) return message;
  if (name === "TerminateError") {
    return "A worker could not start, or ran out of memory. Reload the page; your edits are kept.";
  }
  return `internal error: ${message}`;
}
