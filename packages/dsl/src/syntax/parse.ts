import { tokenMatcher } from "chevrotain";
import type { Diagnostic, Source } from "../errors/diagnostic";
import { fail, Fault } from "../errors/fault";
import { LIMITS } from "../limits";
import { splitStatements, type Chunk } from "./split";
import { StatementParser } from "./statement-parser";
import { explain, spanOfToken } from "./syntax-errors";
import { endOf, tokenize, Word } from "./tokens";
import type { Expression, File, Parsed, Statement, SyntaxNode } from "./tree";
import { levelsOf } from "./walk";

let sharedParser: StatementParser | undefined;

/** Runs a rule over a chunk, or records why it cannot. */
function parseChunk<Result extends SyntaxNode>(
  chunk: Chunk,
  source: Source,
  rule: (parser: StatementParser) => Result,
  diagnostics: Diagnostic[],
): Result | undefined {
  const parser = (sharedParser ??= new StatementParser());
  try {
    parser.load(source, chunk.tokens);
    const node = rule(parser);
    if (parser.errors.length > 0) throw new Fault(explain(parser.errors[0], chunk, source));
    if (levelsOf(node).length > LIMITS.expressionDepth) {
      const message = `this chains more than ${LIMITS.expressionDepth} operations`;
      fail(node.span, message, "use `sum`, or name its parts with `let`");
    }
    return node;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    diagnostics.push(...error.diagnostics);
    return undefined;
  }
}

function invalidStatement({ tokens, lineStarts }: Chunk, source: Source): Statement {
  const keyword = tokens[0].image;
  // A line may have lost or misspelt its keyword, and the text of a dim holds its labels.
  const definesMany = ["dim", "data"].includes(keyword) || tokens.some((t) => t.image === "{");
  const mayDefine = tokens
    .filter((token, i) => definesMany || lineStarts.has(token) || lineStarts.has(tokens[i - 1]))
    .filter((token) => tokenMatcher(token, Word))
    .map((token) => token.image.normalize("NFC"));
  const span = { source, start: tokens[0].startOffset, end: endOf(tokens[tokens.length - 1]) };
  return { kind: "invalid", keyword, mayDefine: keyword === "observe" ? [] : mayDefine, span };
}

/** The syntax tree of a file. A statement that does not parse becomes an `invalid` node. */
export function parse(source: Source): Parsed {
  const span = { source, start: 0, end: source.text.length };
  const file: File = { kind: "file", statements: [], comments: [], span };
  const diagnostics: Diagnostic[] = [];
  if (source.text.length > LIMITS.fileLength) {
    const message = `a model file may hold at most ${LIMITS.fileLength} characters`;
    return { file, diagnostics: [{ span: { ...span, end: 0 }, message }] };
  }
  const { tokens, comments } = tokenize(source.text);
  file.comments = comments.map((token) => ({
    kind: "comment",
    text: token.image,
    span: spanOfToken(token, source),
  }));
  file.statements = splitStatements(tokens, source.text).map(
    (chunk) =>
      (diagnostics.length <= LIMITS.errors &&
        parseChunk(chunk, source, (parser) => parser.statement(), diagnostics)) ||
      invalidStatement(chunk, source),
  );
  return { file, diagnostics };
}

/** Parses a text that is one expression, such as the value of a `--set`. */
export function parseExpression(source: Source, diagnostics: Diagnostic[]): Expression | undefined {
  const tokens = source.text.length > LIMITS.fileLength ? [] : tokenize(source.text).tokens;
  if (tokens.length === 0) {
    const message = `expected a value, of at most ${LIMITS.fileLength} characters`;
    diagnostics.push({ span: { source, start: 0, end: 0 }, message });
    return undefined;
  }
  const chunk: Chunk = { tokens, lineStarts: new Set() };
  return parseChunk(chunk, source, (parser) => parser.expression(), diagnostics);
}
