import { describe, expect, test } from "vitest";
import { check, locate, parse, renderDiagnostic } from "../../src";
import { childrenOf, levelsOf, textOf } from "../../src/syntax/walk";
import { expand, messagesOf, OBSERVED, reference, REFERENCE_MODELS } from "../models";

const parsed = (text: string) => parse({ name: "test.tenor", text });

describe("statements", () => {
  test("a keyword starts one only at the start of a line, outside brackets", () => {
    const { file, diagnostics } = parsed(
      "dim regime = {\nstate,\ndata }\nlet output = 1 +\n  2 * param\nlet start = where",
    );
    expect(diagnostics).toEqual([]);
    expect(file.statements.map(({ kind }) => kind)).toEqual(["dim", "let", "let"]);
  });

  test("a clause word is a name elsewhere", () => {
    const [curve] = parsed("curve c(x[2])\n short_rate drift\n drift [covariance, 0]").file
      .statements;
    expect(curve.kind === "curve" && curve.clauses.map(textOf)).toEqual([
      "short_rate drift",
      "drift [covariance, 0]",
    ]);
  });

  test("a `#` in quotes starts no comment", () => {
    const { file } = parsed('model "No. #1" # the first');
    expect(file.comments.map(({ text }) => text)).toEqual(["# the first"]);
  });

  test.each(REFERENCE_MODELS)("in $name, each node's children lie in order within it", (source) => {
    for (const node of levelsOf(parse(source).file).flat()) {
      const inner = childrenOf(node).flatMap(({ span }) => [span.start, span.end]);
      const offsets = [node.span.start, ...inner, node.span.end];
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    }
  });
});

describe("files as people save them", () => {
  const { text } = reference("dns");

  test.each([
    ["a byte order mark", `\uFEFF${text}`],
    ["CRLF", text.replaceAll("\n", "\r\n")],
    ["CR", text.replaceAll("\n", "\r")],
    ["tabs and no-break spaces", text.replaceAll(" ~ ", "\t~\u00A0")],
    ["blank lines at the end", `${text}\n \n\n`],
  ])("%s", (_, saved) => {
    expect(expand(saved)).toEqual(expand(text));
    expect(check({ name: "saved", text: saved }).model?.description).toBe(
      "Dynamic Nelson-Siegel: three factors that follow a VAR(1).",
    );
    const [error] = check({ name: "saved", text: saved.replace("sqrt(h)", "sqrt(g)") }).errors;
    expect(locate(error.span)).toEqual({ line: 17, column: 63 });
  });

  test("names in any script, however an accent is encoded", () => {
    expect(
      messagesOf(`const λ = 1\nconst 水平 = λ\nconst é = 2\nconst 𝛽 = e\u0301${OBSERVED}`),
    ).toEqual([]);
  });
});

describe("a rendered error", () => {
  const rendered = (text: string) => renderDiagnostic(check({ name: "m", text }).errors[0]);

  test("counts columns in characters", () => {
    expect(rendered(`\uFEFFlet 𝛽 =\tnothing${OBSERVED}`)).toBe(
      "m:1:9: `nothing` is not defined\n    1 │ let 𝛽 = nothing\n      │         ^^^^^^^",
    );
  });

  test("cuts a long line, and passes no control character on", () => {
    const text = rendered(`let a = [${"1, ".repeat(5000)}b] # \u001B[2J${OBSERVED}`);
    expect(text.length).toBeLessThan(400);
    expect(text).not.toContain("\u001B");
  });
});
