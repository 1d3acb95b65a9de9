import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, it } from "vitest";
import { ModelError } from "../../src/errors/input-error";
import plugin, { formatModel } from "../../src/format";
import { LIMITS } from "../../src/limits";
import { parse } from "../../src/syntax/parse";
import { modelTexts } from "./models";

const REFERENCE = new URL("../../../../fixtures/reference/models/", import.meta.url);

const tidy = (text) => formatModel({ name: "m.tenor", text });
const atWidth = (text, printWidth) =>
  format(text, { filepath: "m.tenor", plugins: [plugin], printWidth });
const lines = (...texts) => texts.join("\n") + "\n";

/** The tree and the comments, without their places. */
function meaning(text) {
  const { file, diagnostics } = parse({ name: "m.tenor", text });
  expect(diagnostics.map(({ message }) => message)).toEqual([]);
  return JSON.stringify(file, (key, value) =>
    key === "span" ? undefined : key === "text" ? value.trimEnd() : value,
  );
}

describe("formatModel", () => {
  it.each(readdirSync(REFERENCE))("leaves %s as it is", async (name) => {
    const text = readFileSync(new URL(name, REFERENCE), "utf8");
    expect(await tidy(text)).toBe(text);
  });

  it.each([
    [
      "spacing",
      "let  v [ t,d ]=- a*f [t - 1 , :] '+b ^ 2",
      "let v[t, d] = -a * f[t-1, :]' + b^2\n",
    ],
    ["numbers", "const a=[1.50,.5,1E3,2.,]", "const a = [1.50, .5, 1E3, 2.]\n"],
    [
      "ranges",
      "let a=[[i for i in 1 .. 3] for j in 1. .. 5]",
      "let a = [[i for i in 1..3] for j in 1. .. 5]\n",
    ],
    [
      "blank lines",
      "\n\n# a\n\n\n\ndim a=1\n \n\ndim b={ }\n\n",
      "# a\n\ndim a = 1\n\ndim b = {}\n",
    ],
    [
      "a start",
      "regime s[t]~markov(P) start stationary",
      "regime s[t] ~ markov(P)\n  start stationary\n",
    ],
    ["rows", "let A = [[1, 0],\n   [0, 1]]", "let A = [\n  [1, 0],\n  [0, 1]\n]\n"],
    ["a BOM and CRLF", "\uFEFF# a\r\ndim a = 1 # b\r\n\r\n", "# a\ndim a = 1 # b\n"],
    ["a lone comment", "  # a  ", "# a\n"],
    ["nothing", " \n", ""],
  ])("tidies %s", async (_, text, expected) => expect(await tidy(text)).toBe(expected));

  it("keeps comments inside brackets and between clauses", async () => {
    const text = lines(
      "dim d = {",
      "  a, # first",
      "  # second",
      "  b",
      "  # no more",
      "}",
      "curve zero(x[d], k: phase) # prices",
      "  short_rate x[a] # percent",
      "",
      "  # a year",
      "  drift -x",
    );
    expect(await tidy(text.replaceAll("  ", ""))).toBe(text);
  });

  it("breaks long lines, but never before a keyword", async () => {
    const text = lines(
      "let total = first_term",
      "  + regime * second_term",
      "  - state",
      "let c = if a > 0 then first",
      "  else if a < 0 then second",
      "  else third",
      "param p ~ normal(centre, 1)",
      "  in (0, inf)",
      "observe y[t] ~ normal(",
      "  loadings * f[t-1],",
      "  sqrt(h)",
      ")",
      "drop first, second, third, regime,",
      "  fourth",
    );
    expect(await atWidth(text.replaceAll("\n  ", " "), 30)).toBe(text);
  });

  it("reports every syntax error with its place", async () => {
    const error = await tidy("let a = \ndim b = 2\nlet c = )").catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(error.message).toMatch(/m\.tenor:1:[^]*m\.tenor:3:9:/);
  });

  it.each([
    ["sum", "x" + " + x".repeat(LIMITS.expressionDepth - 3)],
    ["indexing", "x" + "[1]".repeat(LIMITS.expressionDepth - 3)],
    ["nesting", "f(".repeat(LIMITS.nesting - 1) + "x" + ")".repeat(LIMITS.nesting - 1)],
  ])("takes the deepest %s that parses", async (_, expression) => {
    const text = `let a = ${expression}`;
    expect((await tidy(text)).replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
  });

  it("keeps the meaning and the comments of any model, and is idempotent", async () => {
    const property = fc.asyncProperty(
      modelTexts,
      fc.constantFrom(10, 40, 120),
      async (text, width) => {
        const once = await atWidth(text, width);
        expect(meaning(once)).toBe(meaning(text));
        expect(await atWidth(once, width)).toBe(once);
        expect(once).not.toMatch(/[ \t]\n|\n\n\n/);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
