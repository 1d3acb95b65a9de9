import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { loadDataset } from "../../src/data";
import { refusal, valuesOf, write, YIELDS } from "./files";

const day = (iso) => ({ value: new Date(iso), format: "dd mmm yy" });
const curve = (level) => [
  [null, "A title"],
  ["months:", 6, 11.9999995],
  ["years:", 0.5, 0.99999996],
  [day("2020-01-29"), level, level + 1],
  [day("2020-01-30")],
  [day("2020-01-31"), null, level + 2],
];

async function book(sheets) {
  const all = Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }));
  return [write(await writeWorkbook(all).toBuffer(), "a.xlsx")];
}

test("the only sheet with data is read, without its holiday", async () => {
  const data = await book({ info: [["About these data"]], rates: curve(1) });
  const { dataset, notes } = loadDataset([YIELDS], { data });
  expect(dataset.dates).toEqual(["2020-01-29", "2020-01-31"]);
  expect(dataset.bindings.get("y").maturities.labels).toEqual(["6M", "12M"]);
  expect(valuesOf(dataset, "y")).toEqual([
    [1, NaN],
    [2, 3],
  ]);
  expect(notes[0]).toMatch(/a\.xlsx \[rates\]/);
});

test("several sheets need --sheet", async () => {
  const data = await book({ old: curve(1), new: curve(5) });
  expect(refusal(() => loadDataset([YIELDS], { data }))).toMatch(/`old`, `new`.*--sheet/);
  expect(refusal(() => loadDataset([YIELDS], { data, sheet: "x" }))).toMatch(/no sheet `x`/);
  expect(valuesOf(loadDataset([YIELDS], { data, sheet: "New" }).dataset, "y")[1]).toEqual([6, 7]);
});

test("the spot curve is taken from among forwards", async () => {
  const data = await book({ "2. fwd curve": curve(1), "4. spot curve": curve(5) });
  expect(valuesOf(loadDataset([YIELDS], { data }).dataset, "y")[1]).toEqual([6, 7]);
});

test("a file that is no workbook is refused", () => {
  const data = [write("date,1Y\n2000-01,5\n", "a.xls")];
  expect(refusal(() => loadDataset([YIELDS], { data }))).toMatch(/a\.xls: .*as \.xlsx or CSV/);
});
