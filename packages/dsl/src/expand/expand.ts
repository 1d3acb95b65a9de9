import type { Context } from "./context";
import { createContext, type Setup } from "./create-context";
import type { Definitions } from "./definitions";
import { StatementExpander, type Draft } from "./statements";

/** What an expansion made. Statements that failed are missing, with their errors in the ledger. */
export interface Expansion<S> {
  context: Context<S>;
  definitions: Definitions<S>;
  draft: Draft<S>;
  laws: StatementExpander<S>["laws"];
}

/** Turns a program's arrays into one date's template of scalars. */
export function expandProgram<S>(setup: Setup<S>): Expansion<S> {
  const { context, definitions } = createContext(setup);
  const expander = new StatementExpander(context, definitions);
  for (const statement of setup.program.statements) {
    context.ledger.attempt(statement, () => expander.declare(statement));
  }
  for (const statement of setup.program.statements) {
    context.ledger.attempt(statement, () => expander.expand(statement));
  }
  return { context, definitions, draft: expander.draft, laws: expander.laws };
}
