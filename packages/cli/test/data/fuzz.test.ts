import { writeFileSync } from "node:fs";
import { InputError } from "@tenor/dsl";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeData, loadDataset } from "../../src/data";
import { renderCsv } from "../../src/output/csv";
import { refusal, valuesOf, write, YIELDS } from "./files";

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const path = write("");
const SAMPLES = [
  "date,3M,1Y,z\n2000-01-31,5.5,6,1\n2000-02-29,,6.1,2\n2000-03-31,5.7,6.2,3\n",
  "Title\nUnit;%;%\nDatum;DGS2;DGS10\n30.01.2020;1,5;2,5\n31.01.2020;ND;2,6\nSource: none\n",
  "TIME_PERIOD,tenor,OBS_VALUE\n1990Q1,1Y,5\n1990Q1,2Y,6\n1990Q2,1Y,5\n1990Q2,2Y,7\n",
  "years: 1990m1 1990m2\n1 5 6\n2 7 8\n",
  "Year\tMonth\t3\t24\t120\n1990\t1\t5\t6\t7\n1990\t2\t5\t6\t7\n",
];
const PIECES = [
  ...',;\t|\n\r "%-.:/09#\0\ufeffé',
  ...["", "date", "0Y", "1e308", "0000", "9999-12-31", "13/13/13", "Jan", "36556", "__proto__"],
];
const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(12), fc.constantFrom(...PIECES)), {
  maxLength: 4,
});
const options = fc.record(
  {
    every: fc.constantFrom("month", "quarter"),
    quote: fc.constantFrom("par", "annual"),
    maturityUnit: fc.constant("years"),
    dateOrder: fc.constantFrom("dmy", "ymd"),
    decimal: fc.constant("comma"),
  },
  { requiredKeys: [] },
);

test("a damaged file gives a result, or an error that names it", () => {
  const outcomes = { read: 0, refused: 0 };
  const check = (sample, changes, given) => {
    const text = changes.reduce(
      (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
      sample,
    );
    writeFileSync(path, text);
    try {
      expect(describeData({ data: [path], ...given }).dates).toBeGreaterThan(0);
      outcomes.read++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toContain(path);
      outcomes.refused++;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...SAMPLES), edits, options, check), RUNS);
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(RUNS.numRuns / 10);
});

test("a panel reads the same in any dress", () => {
  const value = fc.integer({ min: 100, max: 1500 }).map((n) => n / 100);
  const dress = fc.record({
    panel: fc.array(fc.tuple(value, value, value), { minLength: 2, maxLength: 6 }),
    separator: fc.constantFrom(",", ";", "\t", "|", "  "),
    comma: fc.boolean(),
    date: fc.constantFrom("1990-0#", "1990m#", "19900#", "#/28/1990", "28.0#.1990", "1990.0#"),
    labels: fc.constantFrom(["3M", "2Y", "10Y"], ["y_3m", "y_2y", "y_10y"], ["3", "24", "120"]),
    layout: fc.constantFrom("wide", "long", "reversed"),
    title: fc.constantFrom("", "Yields, in percent; 1990\n\n"),
    end: fc.constantFrom("\n", "\r\n", "\r"),
  });
  fc.assert(
    fc.property(dress, ({ panel, separator, comma, date, labels, layout, title, end }) => {
      const number = (x) => String(x).replace(".", comma && separator !== "," ? "," : ".");
      const wide = panel.map((row, t) => [date.replace("#", `${t + 1}`), ...row.map(number)]);
      const rows = {
        wide: [["Date", ...labels], ...wide],
        reversed: [["Date", ...labels], ...wide.toReversed()].map((row) => row.toReversed()),
        long: [
          ["Date", "maturity", "yield"],
          ...wide.flatMap(([when, ...row]) => row.map((y, i) => [when, labels[i], y])),
        ],
      }[layout];
      const text = title + rows.map((row) => row.join(separator)).join("\n");
      writeFileSync(path, text.replaceAll("\n", end));
      const { dataset } = loadDataset([YIELDS], { data: [path] });
      expect(dataset.dates.map((d) => d.slice(0, 7))).toEqual(
        panel.map((_, t) => `1990-0${t + 1}`),
      );
      expect(valuesOf(dataset, "y")).toEqual(labels.map((_, i) => panel.map((row) => row[i])));
    }),
    RUNS,
  );
});

test.each([
  ["rows", `date,z\n${"1\n".repeat(1_000_001)}`],
  ["columns", `date${",z".repeat(5000)}\n2000${",1".repeat(5000)}`],
])("too many %s are refused", (name, text) => {
  expect(refusal(() => describeData({ data: [write(text)] }))).toMatch(
    RegExp(`limit of .* ${name}`),
  );
});

test("a header that a spreadsheet would run stays text", () => {
  const { columns } = describeData({ data: [write("date,=1+1,@a, +b,-c\n2000,1,2,3,4")] });
  const csv = renderCsv({ columns: { name: "name" }, rows: columns.map(({ name }) => [name]) });
  expect(csv).toBe("name\n'=1+1\n'@a\n'+b\n'-c");
});
