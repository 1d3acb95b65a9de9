// How to colour a line of Tenor. The playground runs these rules, and the TextMate grammar in
// editors/ is written from them, so each pattern must mean the same in JavaScript and Oniguruma.
import { vocabulary } from "@tenor/dsl";

const NAME_PART = String.raw`[\p{L}\p{N}\p{M}_]`;
export const NAME = String.raw`[\p{L}_]${NAME_PART}*`;
const NUMBER = String.raw`(?:[0-9]+(?:\.(?![.*])[0-9]*)?|\.[0-9]+)`;
/** A line that goes on from the one above may start with a name that is spelt like a keyword. */
const NOT_AN_OPERAND = String.raw`(?!\[|\s*[,)\]}*/+=^])`;

const oneOf = (words: Iterable<string>): string => `(?:${[...words].join("|")})(?!${NAME_PART})`;

const { statements, clauses, keywords, dataKinds, values, functions, distributions } = vocabulary();

/** A pattern for each TextMate scope. At any place, the first that matches wins. */
export const SYNTAX_RULES = {
  "comment.line.number-sign": "#.*",
  "string.quoted.double": '"[^"]*"',
  "keyword.other.statement": String.raw`^\s*${oneOf(statements)}${NOT_AN_OPERAND}`,
  "keyword.other.clause": String.raw`^\s*${oneOf(clauses)}${NOT_AN_OPERAND}`,
  "keyword.control": oneOf(keywords),
  "support.type": String.raw`${oneOf(dataKinds)}(?=\s*(?:#|$))`,
  "support.class.distribution": String.raw`${oneOf(distributions.keys())}(?=\s*\()`,
  "support.function": String.raw`${oneOf(functions.keys())}(?=\s*\()`,
  "constant.language": oneOf(values),
  "constant.numeric": String.raw`${NUMBER}(?:[YMym](?!${NAME_PART})|[eE][+-]?[0-9]+)?`,
  "variable.other": NAME,
  "keyword.operator": String.raw`\.[.*]|[<>=!]=|[-+*/^<>=~']`,
};

export type Scope = keyof typeof SYNTAX_RULES;
