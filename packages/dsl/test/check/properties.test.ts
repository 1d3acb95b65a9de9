import fc from "fast-check";
import { expect, test } from "vitest";
import { check, ModelError, renderDiagnostic } from "../../src";
import { FUNCTIONS } from "../../src/expand/functions/table";
import { expand, OBSERVED, REFERENCE_MODELS } from "../models";

// TENOR_FUZZ=5000 makes a longer search.
const RUNS = { seed: 2, numRuns: Number(process.env.TENOR_FUZZ ?? 300) };
const FEWER_RUNS = { ...RUNS, numRuns: RUNS.numRuns / 3 };

/** A text either gives a model that expands or is refused, or gives errors that point into it. */
function expectModelOrErrors(text: string) {
  const { model, errors } = check({ name: "m", text });
  expect(model === undefined).toBe(errors.length > 0);
  for (const error of errors) {
    expect(error.span.source.text).toBe(text);
    expect(renderDiagnostic(error)).toMatch(/^m:\d+:\d+: /);
  }
  if (!model) return;
  try {
    const { outputs } = expand(text);
    for (const { cells, cellNames } of outputs) {
      expect(cells.map((cell) => typeof cell)).toEqual(cellNames.map(() => "number"));
    }
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
  }
}

test("any text", () => {
  fc.assert(fc.property(fc.string({ unit: "binary" }), expectModelOrErrors), RUNS);
});

test("reference models with tokens deleted, or replaced by others of the model", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), {
    minLength: 1,
    maxLength: 3,
  });
  const mutants = fc.tuple(fc.constantFrom(...REFERENCE_MODELS), edits).map(([{ text }, list]) => {
    const tokens = text.replace(/#.*/g, "").match(/\s*(\w+|\S)/g)!;
    for (const [at, from, deletes] of list) {
      tokens[at % tokens.length] = deletes ? "" : tokens[from % tokens.length];
    }
    return tokens.join("");
  });
  fc.assert(fc.property(mutants, expectModelOrErrors), RUNS);
});

/** Reference models, cut into pieces by `pattern`, with some pieces replaced. */
function withPieces(pattern: RegExp, pieces: fc.Arbitrary<string>) {
  const edits = fc.array(fc.tuple(fc.nat(), pieces), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.constantFrom(...REFERENCE_MODELS), edits).map(([{ text }, list]) => {
    const count = text.match(pattern)!.length;
    const changes = new Map(list.map(([at, piece]) => [at % count, piece]));
    let at = 0;
    return text.replace(pattern, (piece) => changes.get(at++) ?? piece);
  });
}

const STATEMENT = /^\w.*(\n +.*)*/gm;
const STRAYS = [..."\0\t\r\n\\\"'`#{}[]()~=−λ😀", "\uFEFF", "\u00A0", "\u2028", "\uD800", ""];
const NUMBERS = "0 -0 -1 0.5 7 1001 1e9 1e-320 1e308 1e999 (0/0) (1/0) inf 9007199254740993";
const WORDS = "__proto__ constructor toString length t tau in if normal";

test.each([
  ["stray characters", /[^]/g, STRAYS],
  ["extreme numbers", /\b\d[\d.]*/g, NUMBERS.split(" ")],
  ["names that JavaScript or the language has", /[a-z]\w*/gi, WORDS.split(" ")],
  ["others' statements", STATEMENT, REFERENCE_MODELS.flatMap(({ text }) => text.match(STATEMENT))],
])("reference models with %s", (_, pattern, pieces) => {
  const models = withPieces(pattern, fc.constantFrom(...pieces));
  fc.assert(fc.property(models, expectModelOrErrors), FEWER_RUNS);
});

const SETTING = `
dim d = {a, b}
dim none = 0
dim all = d + none
data y[t, maturity]: yields
param v[d] ~ normal(0, 1)
param M[d, d] ~ dirichlet(1)
param E[none, none] ~ normal(0, 1)
regime s[t] ~ markov(M)
state f[t, all] ~ normal(0, 1)
fn g(x) = x
${OBSERVED}`;

const ATOMS = `0 1 2 -1 inf [] [1,2] a d none all maturity t t-1 tau dt 2Y v M E s[t] f[t] f y[t] g
  date("2001") eye(2)`.split(/\s+/);

const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const part = tie("expression");
  const parts = fc.array(part, { minLength: 1, maxLength: 3 });
  const oneOf = (words: string) => fc.constantFrom(...words.split(" "));
  const functions = fc.constantFrom(...FUNCTIONS.keys(), "g", "nelson_siegel");
  return {
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(...ATOMS),
      fc.tuple(functions, parts).map(([name, args]) => `${name}(${args})`),
      fc.tuple(part, oneOf("+ * ^ .* == < and"), part).map((each) => `(${each.join(" ")})`),
      fc.tuple(part, parts).map(([target, indices]) => `${target}[${indices}]`),
      fc.tuple(part, oneOf("d none 1..2")).map(([body, over]) => `[${body} for a in ${over}]`),
      fc.tuple(part, part, part).map(([c, x, z]) => `(if ${c} > 0 then ${x} else ${z})`),
      parts.map((items) => `[${items}]'`),
    ),
  };
});

test("any expression in any place", () => {
  const places = fc.constantFrom(
    "output o[t] = @",
    "output o[t] = @",
    "dim o = @",
    "param o[@] ~ inv_wishart(5, @)",
    "param o[d] ~ normal(0, 1) in (@, inf) where @",
    "state o[t, d] ~ mvnormal(0, @)",
    "regime o[t] ~ markov(@)",
    "observe y[t, @] ~ normal(0, 1)",
    "observe y[t, 1] = @",
    "require @",
  );
  const models = fc
    .tuple(places, expression)
    .map(([place, e]) => SETTING + place.replaceAll("@", e));
  fc.assert(fc.property(models, expectModelOrErrors), RUNS);
});
