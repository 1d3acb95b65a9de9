import { createToken, Lexer, type IToken, type TokenType } from "chevrotain";

/** Chevrotain's own patterns do not know Unicode classes, so these go through a function. */
function unicodeToken(name: string, label: string, sticky: RegExp): TokenType {
  const pattern = (text: string, offset: number): RegExpExecArray | null => {
    sticky.lastIndex = offset;
    return sticky.exec(text);
  };
  return createToken({ name, label, pattern, line_breaks: false });
}

function category(name: string, label: string): TokenType {
  return createToken({ name, label, pattern: Lexer.NA });
}

function symbol(name: string, text: string, categories: TokenType[] = []): TokenType {
  return createToken({ name, label: `\`${text}\``, pattern: text, categories });
}

function words<Word extends string>(
  list: readonly Word[],
  categories: TokenType[] = [],
): Record<Word, TokenType> {
  const entries = list.map((word) => [
    word,
    createToken({ name: word, label: `\`${word}\``, pattern: Lexer.NA, categories }),
  ]);
  return Object.fromEntries(entries) as Record<Word, TokenType>;
}

const NUMBER = String.raw`(?:\d+(?:\.(?![.*])\d*)?|\.\d+)`;

export const Word = unicodeToken("Word", "a name", /[\p{L}_][\p{L}\p{N}\p{M}_]*/uy);
export const Maturity = unicodeToken(
  "Maturity",
  "a maturity",
  new RegExp(String.raw`${NUMBER}[YMym](?![\p{L}\p{N}_])`, "uy"),
);
export const Numeral = createToken({
  name: "Numeral",
  label: "a number",
  pattern: new RegExp(String.raw`${NUMBER}(?:[eE][+-]?\d+)?`),
});
export const Quoted = createToken({
  name: "Quoted",
  label: "text in double quotes",
  pattern: /"[^"\r\n]*"/,
});
/** Any other character; the parser reports it where it stands. */
export const Stray = unicodeToken("Stray", "a stray character", /./suy);

export const Sign = category("Sign", "`+` or `-`");
export const Product = category("Product", "`*`, `/` or `.*`");
export const Comparator = category("Comparator", "a comparison");
export const ClauseStart = category("ClauseStart", "a clause");

/** Longer symbols come before those that they start with. */
export const SYMBOLS = {
  range: symbol("Range", ".."),
  dotTimes: symbol("DotTimes", ".*", [Product]),
  times: symbol("Times", "*", [Product]),
  divide: symbol("Divide", "/", [Product]),
  plus: symbol("Plus", "+", [Sign]),
  minus: symbol("Minus", "-", [Sign]),
  atMost: symbol("AtMost", "<=", [Comparator]),
  atLeast: symbol("AtLeast", ">=", [Comparator]),
  same: symbol("Same", "==", [Comparator]),
  different: symbol("Different", "!=", [Comparator]),
  less: symbol("Less", "<", [Comparator]),
  greater: symbol("Greater", ">", [Comparator]),
  equals: symbol("Equals", "="),
  tilde: symbol("Tilde", "~"),
  caret: symbol("Caret", "^"),
  prime: symbol("Prime", "'"),
  comma: symbol("Comma", ","),
  colon: symbol("Colon", ":"),
  openRound: symbol("OpenRound", "("),
  closeRound: symbol("CloseRound", ")"),
  openSquare: symbol("OpenSquare", "["),
  closeSquare: symbol("CloseSquare", "]"),
  openCurly: symbol("OpenCurly", "{"),
  closeCurly: symbol("CloseCurly", "}"),
};

/** Keywords only as the first word of a line, outside brackets. */
export const STATEMENT_WORDS = words([
  ...["model", "extends", "drop", "const", "dim", "data", "param", "let", "output"],
  ...["fn", "require", "regime", "state", "observe", "curve"],
] as const);
/** Never names. */
export const RESERVED_WORDS = words(["if", "then", "else", "for", "in", "and", "or", "not"]);
/** Names wherever a name can stand. */
export const SOFT_WORDS = words(["start", "stationary", "where"], [Word]);

export const VOCABULARY: TokenType[] = [
  createToken({ name: "Space", pattern: /\s+/, group: Lexer.SKIPPED }),
  createToken({ name: "Comment", pattern: /#[^\r\n]*/, group: "comments" }),
  ...Object.values(SYMBOLS),
  ...[Maturity, Numeral, Quoted, Word, Stray, Sign, Product, Comparator, ClauseStart],
  ...[STATEMENT_WORDS, RESERVED_WORDS, SOFT_WORDS].flatMap((table) => Object.values(table)),
];

const FIXED_WORDS = new Map(Object.entries({ ...RESERVED_WORDS, ...SOFT_WORDS }));

export function retagged(token: IToken, tokenType: TokenType): IToken {
  return { ...token, tokenType, tokenTypeIdx: tokenType.tokenTypeIdx! };
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}

let lexer: Lexer | undefined;

export function tokenize(text: string): { tokens: IToken[]; comments: IToken[] } {
  // A test validates the patterns; analysing them for speed takes longer than lexing a model.
  lexer ??= new Lexer(VOCABULARY, {
    positionTracking: "onlyOffset",
    skipValidations: true,
    safeMode: true,
  });
  const { tokens, groups } = lexer.tokenize(text);
  return {
    tokens: tokens.map((token) => {
      const fixed = FIXED_WORDS.get(token.image);
      return fixed ? retagged(token, fixed) : token;
    }),
    comments: groups.comments,
  };
}
