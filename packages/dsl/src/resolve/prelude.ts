import { parse } from "../syntax/parse";
import type { FnStatement } from "../syntax/tree";

// `exprel` keeps the loadings right at tau = 0, where the textbook formula is 0/0.
const PRELUDE = `
fn nelson_siegel(lambda, tau) = columns(
  1,
  exprel(-lambda * tau),
  exprel(-lambda * tau) - exp(-lambda * tau)
)

fn svensson(lambda1, lambda2, tau) = columns(
  1,
  exprel(-lambda1 * tau),
  exprel(-lambda1 * tau) - exp(-lambda1 * tau),
  exprel(-lambda2 * tau) - exp(-lambda2 * tau)
)
`;

let functions: Map<string, FnStatement> | undefined;

/** The functions that are written in Tenor and that every model has. */
export function preludeFunctions(): Map<string, FnStatement> {
  functions ??= new Map(
    parse({ name: "prelude", text: PRELUDE })
      .file.statements.filter((statement) => statement.kind === "fn")
      .map((fn) => [fn.name.text, fn]),
  );
  return functions;
}
