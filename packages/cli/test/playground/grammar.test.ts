import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { check, parse, vocabulary } from "@tenor/dsl";
import { format, resolveConfig } from "prettier";
import { beforeAll, expect, test } from "vitest";
import { levelsOf } from "../../../dsl/src/syntax/walk";
import { libraryNames, librarySource } from "../../src/models/library";
import { SYNTAX_RULES } from "../../src/playground/editor/syntax-rules";
import { ROOT } from "../support";

const load = createRequire(import.meta.url);
const [oniguruma, textmate] = [load("vscode-oniguruma"), load("vscode-textmate")];

const PATH = join(ROOT, "editors/vscode/tenor.tmLanguage.json");

let grammar;

beforeAll(async () => {
  const wasm = load.resolve("vscode-oniguruma/release/onig.wasm");
  await oniguruma.loadWASM(readFileSync(wasm));
  const registry = new textmate.Registry({
    onigLib: Promise.resolve(oniguruma),
    loadGrammar: async () => JSON.parse(readFileSync(PATH, "utf8")),
  });
  grammar = await registry.loadGrammar("source.tenor");
});

/** Each scope's pieces of a text, as VS Code's own engine finds them. */
function scopesOf(text) {
  const found = {};
  for (const line of text.split("\n")) {
    for (const { scopes, startIndex, endIndex } of grammar.tokenizeLine(line, null).tokens) {
      const scope = scopes[1]?.replace(/\.tenor$/, "");
      if (scope) (found[scope] ??= []).push(line.slice(startIndex, endIndex).trim());
    }
  }
  return found;
}

test("the grammar is the editor's rules (`npx vitest run grammar -u` rewrites it)", async () => {
  const patterns = Object.entries(SYNTAX_RULES).map(([scope, match]) => ({
    name: `${scope}.tenor`,
    match,
  }));
  const json = { name: "Tenor", scopeName: "source.tenor", fileTypes: ["tenor"], patterns };
  const options = { ...(await resolveConfig(PATH)), parser: "json" };
  await expect(await format(JSON.stringify(json, null, 2), options)).toMatchFileSnapshot(PATH);
});

test("it finds the statements, calls, numbers and comments that the parser finds in the library", () => {
  for (const source of libraryNames().map(librarySource)) {
    const { file } = parse(source);
    const nodes = levelsOf(file)
      .flat()
      .sort((a, b) => a.span.start - b.span.start);
    const textOf = ({ span }) => source.text.slice(span.start, span.end);
    const all = (...kinds) => nodes.filter(({ kind }) => kinds.includes(kind));
    const scopes = scopesOf(source.text);
    const expectScope = (scope, texts) => expect(scopes[scope] ?? [], source.name).toEqual(texts);

    const firstWord = (node) => /\w+/.exec(textOf(node))[0];
    expectScope("keyword.other.statement", file.statements.map(firstWord));
    expectScope("keyword.other.clause", all("clause").map(firstWord));
    expectScope("support.class.distribution", all("distribution").map(firstWord));
    expectScope(
      "support.type",
      all("data").map(({ type }) => type.text),
    );
    expectScope("constant.numeric", all("number", "maturity").map(textOf));
    expectScope("comment.line.number-sign", file.comments.map(textOf));
    const { definitions } = check(source, { resolve: librarySource }).model.program;
    const builtIn = all("call").filter(({ callee }) => !definitions.has(callee.text));
    expectScope("support.function", builtIn.map(firstWord));
  }
});

test("it knows every function and distribution, but not as part of a longer name", () => {
  const { functions, distributions } = vocabulary();
  const calls = (table, before = "") =>
    [...table.keys()].map((name) => `${before}${name}(x)`).join(" ");
  expect(scopesOf(calls(functions))["support.function"]).toEqual([...functions.keys()]);
  expect(scopesOf(calls(distributions))["support.class.distribution"]).toEqual([
    ...distributions.keys(),
  ]);
  expect(Object.keys(scopesOf(calls(functions, "λ")))).toEqual(["variable.other"]);
});

test("keywords and distributions are ordinary names where the language takes them so", () => {
  const scopes = scopesOf("dim regime = {data,\n  state}\nlet curve[t] = beta[t] # normal(0, 1)");
  expect(scopes["keyword.other.statement"]).toEqual(["dim", "let"]);
  expect(scopes["variable.other"]).toEqual(["regime", "data", "state", "curve", "beta"]);
});
