import { expect, test } from "vitest";
import { mcs } from "../../src/index";
import { workspace } from "../support";

const ROWS = Array.from({ length: 12 }, (_, t) => `${(t * 7) % 5}.5,${((t * t) % 7) + 1}`);
const run = (text, options = {}) => mcs(workspace({ "l.csv": text }).path("l.csv"), options);
const labelled = (header, label) =>
  [header, ...ROWS.map((row, t) => `${label(t)},${row}`)].join("\n");

test("the command prints both statistics, with ranks", () => {
  const { status, stdout } = workspace({ "l.csv": ["a,b", ...ROWS].join("\n") }).tenor(
    "mcs l.csv --block 2 --json",
  );
  expect(status).toBe(0);
  const { block, models, notes } = JSON.parse(stdout);
  expect(notes.join()).toContain("12 origins in blocks of 2 are few");
  expect(block).toBe(2);
  expect(models[0]).toMatchObject({ name: "a", p_max: 1, p_range: 1, rank_max: 1, rank_range: 1 });
  expect(models[1].p_max).toBeLessThan(1);
});

test.each([
  labelled("date,a,b", (t) => `${2000 + t}-01-31`),
  labelled("remarks,a,b", (t) => (t % 2 ? "checked" : "")),
  labelled("year,a,b", (t) => 2000 + t),
  labelled('"","a","b"', (t) => `"${t + 1}"`),
  labelled("quarter,a,b", (t) => `${2000 + t}Q1`),
  `\ufeffa,b,\r\n${ROWS.map((row) => `${row},`).join("\r\n")}\r\n\r\n`,
])("a column that labels the rows is no model: %#", async (text) => {
  expect((await run(text)).models).toEqual((await run(["a,b", ...ROWS].join("\n"))).models);
});

test.each([
  ["a,b\n1,2\n", {}, "it has 1 row, and a confidence set needs at least 4 origins"],
  [["a,b", ...ROWS].join("\n"), { block: 7 }, "with --block 7 needs at least 14 origins"],
  ["a,b\n1,2\n,3\n", {}, "l.csv:3: the loss of `a` is missing"],
  ["a,b\n1,2\n1,x\n", {}, "l.csv:3: `x` in column `b` is not a number"],
  ["a,b,c\nNA,2,1\nNA,3,1\n", {}, "l.csv:2: the loss of `a` is missing"],
  ["a,b,c\n1$,2,1\n2$,3,1\n", {}, "l.csv:2: `1$` in column `a` is not a number"],
  ["a,a\n1,2\n", {}, "`a` names two columns"],
  ["date,a\n2000-01,2\n", {}, "two or more columns of losses"],
  ["a;b\n1,5;2\n", {}, "it has 1 row"],
  [ROWS.join("\n"), {}, "the header is missing"],
  ["date,a,b\n2000-01,1,2\nTotal,1,2\n", {}, "l.csv:3: `Total` is no origin"],
  ["", {}, "is empty"],
])("a wrong file is refused: %#", async (text, options, message) => {
  await expect(run(text, options)).rejects.toThrow(message);
});

test.each([
  ["t,normal,wide", ["t", "normal", "wide"], (row, losses) => losses],
  ["t,normal,wide", ["normal", "wide"], (row, [, ...losses]) => [row, ...losses]],
  [",origin,a,b,c", ["a", "b", "c"], (row, losses) => [row, 1990 + row, ...losses]],
])("under the header %s the models are %j", async (header, names, cells) => {
  const rows = Array.from({ length: 12 }, (_, row) =>
    cells(
      row,
      [1, 2, 3].map((k) => (2 + Math.sin(k * row)).toFixed(3)),
    ).join(),
  );
  const { path } = workspace({ "losses.csv": [header, ...rows].join("\n") });
  const { models } = await mcs(path("losses.csv"));
  expect(models.map(({ name }) => name)).toEqual(names);
});
