import { getSystemErrorMap } from "node:util";
import { InputError } from "@tenor/dsl";

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Does `action`; a refusal by the system becomes "PATH: cannot be DONE: its reason". */
export function onFile<T>(path: string, done: "read" | "written", action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    const reason = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
    if (reason === undefined) throw error;
    throw new InputError(`${path}: cannot be ${done}: ${reason}`);
  }
}

/** What `action` gives, or the message of its InputError. */
export function attempt<T>(action: () => T): { result?: T; failure?: string } {
  try {
    return { result: action() };
  } catch (error) {
    if (error instanceof InputError) return { failure: error.message };
    throw error;
  }
}
