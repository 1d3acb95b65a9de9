import { truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { datasetToCsv, loadDataset, readText, toCsv } from "../../src/data";
import { folder, load, refusal, SERIES, valuesOf, write, YIELDS } from "./files";

describe("a file as people save it", () => {
  const clean = "date,3M,1Y\n2000-01-31,5.5,-0.25\n2000-02-29,,6\n";
  const read = (content) => loadDataset([YIELDS], { data: [write(content)] }).dataset;

  test("a clean file gives its numbers", () => {
    expect(valuesOf(read(clean), "y")).toEqual([
      [5.5, NaN],
      [-0.25, 6],
    ]);
  });

  test.each([
    ["a byte-order mark", `\ufeff${clean}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["mixed line ends", clean.replace("\n", "\r\n")],
    ["blank lines", `\n${clean.replace("\n", "\n\n")}\n  \n,,\n`],
    ["no last line end", clean.trim()],
    ["spaces", clean.replaceAll(",", " , ")],
    ["quotes", clean.replace(/[^,\n]+/g, '"$&"')],
    ["an empty last column", clean.replaceAll("\n", ",\n")],
    ["no header over the dates", clean.replace("date", "")],
    ["times of midnight", clean.replace(/-\d\d,/g, (day) => day.replace(",", " 00:00:00,"))],
    ["newest first", "date,3M,1Y\n2000-02-29,,6\n2000-01-31,5.5,-0.25\n"],
    ["columns in another order", "1Y,Date,3M\n-0.25,2000-01-31,5.5\n6,2000-02-29,\n"],
    ["months for dates", "date,3 Mo,1y\n2000-01,5.5,-.25\n2000-02,,6e0\n"],
    ...["NA", "NaN", ".", "#N/A"].map((mark) => [mark, clean.replace(",,", `,${mark},`)]),
  ])("%s changes nothing", (_, content) => {
    expect(read(content)).toEqual(read(clean));
  });
});

describe("readText", () => {
  test("names the cause", () => {
    const large = write("");
    truncateSync(large, 100_000_001);
    expect(refusal(() => readText(large))).toMatch(/a\.csv: .* limit of 100 MB/);
    expect(refusal(() => readText(join(folder, "no.csv")))).toMatch(/no\.csv: no such file/);
    expect(refusal(() => readText(folder))).toMatch(/is a folder/);
    expect(refusal(() => readText(write("PK\0\0")))).toMatch(/not a text file/);
  });
});

describe("writing", () => {
  test("text stays text, and numbers stay numbers", () => {
    expect(toCsv([["=1+1", "-x", "A[a,b]", -1.5, NaN, 1e-7]])).toBe(
      `'=1+1,'-x,"A[a,b]",-1.5,,1e-7\n`,
    );
  });

  test("every double comes back", () => {
    const finite = fc.double({ noDefaultInfinity: true }).filter((x) => !Object.is(x, -0));
    fc.assert(
      fc.property(fc.array(finite, { minLength: 1 }), (values) => {
        const text = toCsv([["date", "z"], ...values.map((x, i) => [String(2000 + i), x])]);
        expect(valuesOf(load([SERIES], [text]).dataset, "z")).toEqual([values]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("a dataset is read back whole, without the flags that converted it", () => {
    const needs = [YIELDS, { name: "x", kind: "series", labels: ["activity"] }];
    const { dataset } = load(
      needs,
      [
        "date,6,24 / 2000-02-29,0.05,0.06 / 2000-04-28,0.051,",
        "date,cu / 2000-01-01,-1 / 2000-02-01,2 / 2000-03-01,3",
      ],
      {
        every: "month",
        quote: "par",
        units: "decimal",
        maturityUnit: "months",
        column: { activity: "cu" },
      },
    );
    const data = Object.entries(datasetToCsv(dataset)).map(
      ([name, csv]) => `${name}=${write(csv)}`,
    );
    expect(loadDataset(needs, { data }).dataset).toEqual(dataset);
  });
});
