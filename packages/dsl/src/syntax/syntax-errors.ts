import { EOF, tokenLabel, tokenMatcher } from "chevrotain";
import type { IParserErrorMessageProvider, IRecognitionException, IToken } from "chevrotain";
import type { Diagnostic, Source, Span } from "../errors/diagnostic";
import { didYouMean } from "../errors/wording";
import type { Chunk } from "./split";
import { endOf, RESERVED_WORDS, STATEMENT_WORDS, Stray, Word } from "./tokens";
import { CLAUSE_WORDS } from "./tree";

const END = "the end of the statement";

/** Makes the message of each of the parser's errors just what it expected. */
export const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => tokenLabel(expected),
  buildNotAllInputParsedMessage: () => END,
  buildNoViableAltMessage: ({ customUserDescription }) => customUserDescription ?? "more",
  buildEarlyExitMessage: () => "more",
};

/** What people bring from other languages and from typeset papers. */
const STRAY_HINTS: [RegExp, string][] = [
  [/"/, "close the quotes on the same line"],
  [/[“”]/, 'write a plain `"`'],
  [/[’′]/, "write a plain `'`"],
  [/[−–—]/, "write a plain `-`"],
  [/[×·]/, "write `*`"],
  [/∼/, "write a plain `~`"],
  [/;/, "a statement needs no `;`, and a matrix is written `[[a, b], [c, d]]`"],
  [/[&|!]/, "conditions combine with `and`, `or` and `not`"],
  [/%/, "a comment starts with `#`"],
  [/[\0\uFFFD]/, "save the file as UTF-8"],
];

const LINE_WORDS = [...Object.keys(STATEMENT_WORDS), ...CLAUSE_WORDS, "start", "where"];

export function spanOfToken(token: IToken, source: Source): Span {
  return { source, start: token.startOffset, end: endOf(token) };
}

function strayCharacter(character: string): Omit<Diagnostic, "span"> {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return {
    message: `unexpected character ${/\p{C}/u.test(character) ? `U+${code}` : `\`${character}\``}`,
    hint: STRAY_HINTS.find(([pattern]) => pattern.test(character))?.[1],
  };
}

function hintFor(found: IToken, expected: string): string | undefined {
  if (found.image === "=" && expected === "`~`") return "a fixed value is a `const` or a `let`";
  if (found.image === "=") return "`==` compares, and arguments are given by position";
  if (found.image === "*" && expected === "a value") return "a power is written `^`";
  if (found.image === "/" && expected === "a value") return "a comment starts with `#`";
  if (found.image === "where") return "`where` comes last, and only in a `param`";
  if (Object.hasOwn(RESERVED_WORDS, found.image) && expected === "a name") {
    return `\`${found.image}\` is reserved`;
  }
  if (Object.hasOwn(STATEMENT_WORDS, found.image)) return "a statement starts on a new line";
  return undefined;
}

/** For a value or a choice that stands where a distribution should. `at` is the place of the token that was not expected. */
function hintForDistribution({ tokens }: Chunk, at: number, expected: string): string | undefined {
  // A name is taken for a distribution's, until no bracket follows it.
  const first = expected === "`(`" ? at - 1 : at;
  const [keyword, before, word] = [0, first - 1, first].map((i) => tokens[i]?.image);
  if (first === at && !expected.includes("a distribution")) return undefined;
  if (word === "if") {
    return keyword === "regime" && before === "~"
      ? "choose inside the brackets, as in `markov(if c then P1 else P2)`"
      : "choose inside the brackets, as in `normal(if c then a else b, 1)`; the family cannot switch";
  }
  if (before !== "start") return undefined;
  return keyword === "regime"
    ? "give each label's chance: `start categorical([1, 0])` starts in the first of two"
    : "a start that is all but known is a narrow one, as in `start normal(0, 0.001)`";
}

/** Words the parser's error for the user. */
export function explain(error: IRecognitionException, chunk: Chunk, source: Source): Diagnostic {
  const { token, message: expected } = error;
  const { unclosed, tokens } = chunk;
  const at = token.tokenType === EOF ? tokens.length : tokens.indexOf(token);
  const hint = hintForDistribution(chunk, at, expected);
  if (token.tokenType === EOF) {
    const span = spanOfToken(unclosed ?? tokens[tokens.length - 1], source);
    if (unclosed) return { span, message: `this \`${unclosed.image}\` is never closed` };
    return { span, message: `expected ${expected} after this`, hint };
  }
  const span = spanOfToken(token, source);
  if (token.tokenType === Stray) return { span, ...strayCharacter(token.image) };
  const couldStart = chunk.lineStarts.has(token) && tokenMatcher(token, Word);
  if (couldStart && (expected === END || expected === "a statement")) {
    return {
      span,
      message: `\`${token.image}\` does not start a statement`,
      hint:
        didYouMean(token.image, LINE_WORDS) ??
        "start with a keyword, such as `param`, `let`, `state` or `observe`",
    };
  }
  const message = `expected ${expected}, but found \`${token.image}\``;
  return { span, message, hint: hintFor(token, expected) ?? hint };
}
