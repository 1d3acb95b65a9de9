import type { IToken } from "chevrotain";
import { ClauseStart, endOf, retagged, STATEMENT_WORDS } from "./tokens";
import { CLAUSE_WORDS } from "./tree";

const KEYWORDS = new Map(Object.entries(STATEMENT_WORDS));
const CLAUSES = new Set<string>(CLAUSE_WORDS);
const OPENERS = new Set("([{");
const CLOSERS = new Set(")]}");

/** The tokens of one statement, which is parsed apart so that an error in it spoils no other. */
export interface Chunk {
  tokens: IToken[];
  /** The tokens that are first on their line, outside brackets. */
  lineStarts: Set<IToken>;
  /** The innermost bracket that is never closed. */
  unclosed?: IToken;
}

function unclosedBrackets(tokens: IToken[]): Set<IToken> {
  const open: IToken[] = [];
  for (const token of tokens) {
    if (OPENERS.has(token.image)) open.push(token);
    else if (CLOSERS.has(token.image)) open.pop();
  }
  return new Set(open);
}

/** Cuts at each keyword that starts a line outside brackets, and marks the clauses of curves. */
export function splitStatements(tokens: IToken[], text: string): Chunk[] {
  // A bracket that is never closed must not swallow the rest of the file.
  const unclosed = unclosedBrackets(tokens);
  const chunks: Chunk[] = [];
  let depth = 0;
  tokens.forEach((token, i) => {
    const startsLine =
      depth === 0 &&
      (i === 0 || /[\r\n]/.test(text.slice(endOf(tokens[i - 1]), token.startOffset)));
    const keyword = startsLine ? KEYWORDS.get(token.image) : undefined;
    if (keyword || i === 0) chunks.push({ tokens: [], lineStarts: new Set() });
    const chunk = chunks[chunks.length - 1];
    const isClause = startsLine && chunk.tokens[0]?.image === "curve" && CLAUSES.has(token.image);
    const type = isClause ? ClauseStart : keyword;
    const placed = type ? retagged(token, type) : token;
    chunk.tokens.push(placed);
    if (startsLine) chunk.lineStarts.add(placed);

    if (unclosed.has(token)) chunk.unclosed = token;
    else if (OPENERS.has(token.image)) depth++;
    else if (CLOSERS.has(token.image) && depth > 0) depth--;
  });
  return chunks;
}
