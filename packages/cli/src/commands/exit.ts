import { InputError } from "@tenor/dsl";

export const EXIT_BAD_INPUT = 1;
export const EXIT_NOT_CONVERGED = 3;

/** Shows a failure without its stack, which TENOR_DEBUG=1 asks for, and sets the exit status. */
export function reportFailure(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  if (process.env.TENOR_DEBUG) console.error(error);
  else if (error instanceof InputError) console.error(message);
  else console.error(`internal error: ${message}\nSet TENOR_DEBUG=1 to see where it arose.`);
  process.exitCode = EXIT_BAD_INPUT;
}
