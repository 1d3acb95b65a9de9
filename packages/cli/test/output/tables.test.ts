import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { renderCsv } from "../../src/output/csv";
import { fixed, significant, toScale } from "../../src/output/figures";
import { renderLatex } from "../../src/output/latex";
import { renderText } from "../../src/output/text";

const table = {
  columns: { name: "param", q05: "5%" },
  rows: [
    ["A[level,slope]", fixed(-0.123456789, 2)],
    ["=1+1", fixed(10, 2)],
    ["\\input{x} & $_", significant(1.234e-12)],
    ["gap", fixed(NaN, 2)],
  ],
};

test("text aligns names left and numbers right", () => {
  expect(renderText(table).split("\n")).toEqual([
    "param                 5%",
    "A[level,slope]     -0.12",
    "=1+1               10.00",
    "\\input{x} & $_  1.23e-12",
    "gap                   NA",
  ]);
});

test("CSV keeps every digit, and formulas stay text", () => {
  expect(parse(renderCsv(table))).toEqual([
    ["name", "q05"],
    ["A[level,slope]", "-0.123456789"],
    ["'=1+1", "10"],
    ["\\input{x} & $_", "1.234e-12"],
    ["gap", ""],
  ]);
});

test("LaTeX escapes text, and sets numbers as mathematics", () => {
  const lines = renderLatex({ ...table, title: "two\nlines" }).split("\n");
  expect(lines.slice(0, 2)).toEqual(["% two lines", "\\begin{tabular}{lr}"]);
  expect(lines.slice(2, 5)).toEqual(["\\toprule", "param & 5\\% \\\\", "\\midrule"]);
  expect(lines).toContain("A{[}level,slope{]} & $-0.12$ \\\\");
  expect(lines).toContain(
    "\\textbackslash{}input\\{x\\} \\& \\$\\_ & $1.23 \\times 10^{-12}$ \\\\",
  );
});

describe("digits follow the scale", () => {
  test.each([
    [0.73081, 0.0123, "0.731"],
    [1234.567, 250, "1235"],
    [0.00012345, 0.000021, "0.000123"],
    [3.456e-9, 2e-10, "3.46e-9"],
    [-0.0001, 0.5, "0.00"],
    [0.5, 0, "0.500"],
    [0, 0, "0"],
    [3e15, 1e15, "3.00e+15"],
    [Infinity, NaN, "Infinity"],
  ])("%d with sd %d is %s", (value, sd, shown) => {
    expect(toScale(value, sd, 2).shown).toBe(shown);
  });
});
