import type { Diagnostic, Span } from "../errors/diagnostic";
import type { Expansion } from "../expand/expand";
import { sameDateNames } from "./equations";
import type { Trace } from "./trace";

/** One observed cell, with the columns of its own date that it is made of. */
interface Claim {
  columns: string[];
  span: Span;
  held?: string;
}

/**
 * Gives a claim a column of its own, moving earlier claims to others of theirs (an augmenting path).
 * Where that cannot be done, some cells outnumber the columns behind them, as do two yields and
 * their spread.
 */
function assign(claim: Claim, holders: Map<string, Claim>): boolean {
  const wantedBy = new Map(claim.columns.map((column) => [column, claim]));
  for (const column of wantedBy.keys()) {
    const holder = holders.get(column);
    for (const other of holder?.columns ?? []) {
      if (!wantedBy.has(other)) wantedBy.set(other, holder!);
    }
    if (holder) continue;
    for (let free: string | undefined = column; free !== undefined;) {
      const taker: Claim = wantedBy.get(free)!;
      holders.set(free, taker);
      [taker.held, free] = [free, taker.held];
    }
    return true;
  }
  return false;
}

/** No datum may count twice in the likelihood, and no cell of a state may be seen twice. */
export function checkObservedOnce(expansion: Expansion<Trace>, errors: Diagnostic[]): void {
  const { observations, exactObservations, stateCells } = expansion.draft;
  const namesIn = sameDateNames(expansion);
  const holders = new Map<string, Claim>();
  const seen = new Map<string | Trace, Span>();
  const reported = new Set<Span>();
  const report = (span: Span, message: string, first?: Span): void => {
    if (reported.has(span)) return;
    reported.add(span);
    const related =
      first && first !== span ? { span: first, message: "it is first observed here" } : undefined;
    errors.push({ span, message, related });
  };
  const note = (key: string | Trace, name: string, span: Span): void => {
    if (seen.has(key)) report(span, `\`${name}\` is observed twice`, seen.get(key));
    else seen.set(key, span);
  };
  const noteDatum = (cell: Trace, name: string, span: Span): void => {
    const columns = namesIn([cell]).sort();
    if (columns.length === 0) return report(span, `\`${name}\` reads no data of its own date`);
    // A column that is free needs no search.
    columns.sort((a, b) => Number(holders.has(a)) - Number(holders.has(b)));
    if (!reported.has(span) && !assign({ columns, span }, holders)) {
      const message =
        columns.length === 1
          ? `\`${columns[0]}\` is observed twice`
          : `\`${name}\` is made of data that are already observed, so they would count twice`;
      report(span, message, holders.get(columns[0])!.span);
    }
    note(cell, name, span);
  };
  for (const { cells, cellNames, span } of observations) {
    cells.forEach((cell, i) => noteDatum(cell, cellNames[i], span));
  }
  for (const { value, name, span, stateCell } of exactObservations) {
    noteDatum(value, name, span);
    note(stateCells[stateCell], stateCells[stateCell], span);
  }
}
