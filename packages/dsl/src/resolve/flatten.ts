import type { Source } from "../errors/diagnostic";
import { ModelError } from "../errors/input-error";
import type { File, Statement } from "../syntax/tree";
import { textOf } from "../syntax/walk";
import { inherit, type Resolver } from "./inherit";

/** A statement's surroundings: the lines above it, and the rest of its last line. */
interface Margins {
  above: string;
  beside: string;
}

/** Shares out all the text between a file's statements, and returns what follows the last. */
function collectMargins(file: File, margins: Map<Statement, Margins>): string {
  const { text } = file.span.source;
  const restOfLine = /[^\r\n]*/y;
  let position = 0;
  for (const statement of file.statements) {
    restOfLine.lastIndex = statement.span.end;
    const [beside] = restOfLine.exec(text)!;
    margins.set(statement, { above: text.slice(position, statement.span.start), beside });
    position = statement.span.end + beside.length;
  }
  return text.slice(position);
}

/** The text of a model that stands alone: `extends` and `drop` resolved, comments kept. */
export function flattenModel(source: Source, options: { resolve?: Resolver } = {}): string {
  const { statements, files, errors } = inherit(source, options.resolve);
  if (errors.length > 0) throw new ModelError(errors);
  if (files.length === 1) return source.text;

  const margins = new Map<Statement, Margins>();
  const endings = files.map((file) => collectMargins(file, margins)).reverse();
  const pieces = statements.map((statement) => {
    const { above, beside } = margins.get(statement)!;
    const isResolved = statement.kind === "extends" || statement.kind === "drop";
    // The first statement of a file has no line break above it.
    const gap = /^[\r\n]/.test(above) ? "" : "\n\n";
    if (isResolved) return `\n${gap}${above}${beside.trim()}`.trimEnd().concat("\n");
    return gap + above.replace(/^\uFEFF/, "") + textOf(statement) + beside;
  });
  const text = [...pieces, ...endings]
    .join("")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\n\uFEFF", "\n");
  return `${text.replace(/\n{3,}/g, "\n\n").trim()}\n`;
}
