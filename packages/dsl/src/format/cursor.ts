import type { IToken } from "chevrotain";
import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import { endOf, tokenize } from "../syntax/tokens";
import type { Comment, File } from "../syntax/tree";

const { hardline, indent, lineSuffix } = builders;

/**
 * Hands out a file's tokens in order, as they were spelt, and the gaps between them. A layout
 * only says what separates the tokens, so every comment stays between the same two of them.
 */
export class Cursor {
  private readonly text: string;
  /** What is still to print, last first. */
  private readonly tokens: IToken[];
  private readonly comments: Comment[];
  /** Where the last thing printed ends in the source. */
  private offset = 0;

  constructor(file: File) {
    this.text = file.span.source.text;
    this.tokens = withoutLastCommas(tokenize(this.text).tokens, file).reverse();
    this.comments = file.comments.toReversed();
  }

  /** The text of the next token. */
  peek(): string {
    return this.tokens.at(-1)!.image;
  }

  /** The next token, whose gap has been printed. */
  take(): string {
    const token = this.tokens.pop()!;
    this.offset = endOf(token);
    return token.image;
  }

  /** The next gap, then the next token. */
  after(separator: Doc): Doc {
    return [this.gap(separator), this.take()];
  }

  /** The separator or, if the gap holds comments, those and a new line. */
  gap(separator: Doc): Doc {
    const comments = this.takeComments();
    if (comments.length === 0) return separator === hardline ? this.newLine() : separator;
    const broken = [comments, this.newLine()];
    return typeof separator === "string" ? indent(broken) : broken;
  }

  /** The comments before the next token. If there are any, a new line must follow. */
  takeComments(): Doc[] {
    const printed: Doc[] = [];
    while ((this.comments.at(-1)?.span.start ?? Infinity) < this.nextStart()) {
      const { text, span } = this.comments.pop()!;
      const trails = this.offset > 0 && !this.text.slice(this.offset, span.start).includes("\n");
      printed.push(
        trails ? lineSuffix([" ", text.trimEnd()]) : [this.newLine(span.start), text.trimEnd()],
      );
      this.offset = span.end;
    }
    return printed;
  }

  /** A line break, or two where the source has a blank line; none at the top of the file. */
  private newLine(until = this.nextStart()): Doc {
    if (this.offset === 0) return "";
    return /\n[^\S\n]*\n/.test(this.text.slice(this.offset, until))
      ? [hardline, hardline]
      : hardline;
  }

  private nextStart(): number {
    return this.tokens.at(-1)?.startOffset ?? Infinity;
  }
}

function withoutLastCommas(tokens: IToken[], file: File): IToken[] {
  const statementEnds = new Set(file.statements.map(({ span }) => span.end));
  return tokens.filter(
    (token, i) =>
      token.image !== "," ||
      !(statementEnds.has(endOf(token)) || ")]}".includes(tokens[i + 1].image)),
  );
}
