import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { type Scope, SYNTAX_RULES } from "./syntax-rules";

const TOKENS = {
  "comment.line.number-sign": "comment",
  "string.quoted.double": "string",
  "keyword.other.statement": "keyword",
  "keyword.other.clause": "keyword",
  "keyword.control": "keyword",
  "support.type": "typeName",
  "support.class.distribution": "typeName",
  "support.function": "macroName",
  "constant.language": "number",
  "constant.numeric": "number",
  "variable.other": "variableName",
  "keyword.operator": "operator",
} satisfies Record<Scope, keyof typeof tags>;

const RULES = Object.entries(SYNTAX_RULES).map(([scope, source]) => ({
  token: TOKENS[scope as Scope],
  pattern: new RegExp(source, "uy"),
}));

const language = StreamLanguage.define({
  name: "tenor",
  languageData: { commentTokens: { line: "#" }, closeBrackets: { brackets: [...'([{"'] } },
  token(stream) {
    for (const { token, pattern } of RULES) {
      pattern.lastIndex = stream.pos;
      if (!pattern.test(stream.string)) continue;
      stream.pos = pattern.lastIndex;
      return token;
    }
    stream.next();
    return null;
  },
});

// The colours are those of styles/editor.css.
const style = HighlightStyle.define(
  (["comment", "string", "keyword", "typeName", "macroName", "number"] as const).map((token) => ({
    tag: tags[token],
    class: `token-${token}`,
  })),
);

export const highlighting: Extension = [language, syntaxHighlighting(style)];
