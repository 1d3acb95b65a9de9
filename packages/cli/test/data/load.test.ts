import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { describeData, loadDataset } from "../../src/data";
import { modelsFolder } from "../../src/paths";
import { files, load, refusal, SERIES, valuesOf, YIELDS } from "./files";

describe("the bundled sample", () => {
  test("is converted from par when it is the default", () => {
    const { dataset, notes } = loadDataset([YIELDS], {});
    expect(dataset.dates).toHaveLength(489);
    expect(valuesOf(dataset, "y")[1][0]).toBeCloseTo(200 * Math.log(1 + 13.9 / 200), 10);
    expect(notes.join(" ")).toMatch(/bundled US sample.*489 monthly dates.*Par yields/);
  });

  test("is taken as it stands when it is named", () => {
    const data = [join(modelsFolder(), "data", "us-treasury.csv")];
    const { dataset, notes } = loadDataset([YIELDS], { data });
    expect(valuesOf(dataset, "y")[1][0]).toBe(13.9);
    expect(notes.join(" ")).toMatch(/as they stand/);
  });

  test("lends its calendar to what is allowed to be absent", () => {
    const options = { maturities: ["30Y", "12M"], to: "1982-02" };
    const { dataset } = loadDataset([YIELDS, SERIES], options, { allowAbsent: true });
    const absent = { values: Float64Array.of(NaN, NaN), rows: { from: 0, to: 2 } };
    expect(dataset.bindings.get("y").maturities.labels).toEqual(["1Y", "30Y"]);
    expect(dataset.bindings.get("y").columns[1]).toMatchObject(absent);
    expect(dataset.bindings.get("z").columns[0]).toMatchObject(absent);
    expect(refusal(() => loadDataset([YIELDS], options))).toMatch(/no 30Y yield/);
  });
});

test("series follow their dim's order, and --column", () => {
  const needs = [{ name: "x", kind: "series", labels: ["constructor", "activity"] }];
  const { dataset } = load(needs, ["date,cu,activity,constructor / 2000-01,1,2,3"], {
    column: { activity: "cu" },
  });
  expect(valuesOf(dataset, "x")).toEqual([[3], [1]]);
});

test("--data NAME=FILE binds panels, and a lone column of any name", () => {
  const [a, b, c] = files("date,1Y / 2000-01,1", "date,1Y / 2000-01,2", "date,DFF / 2000-01,3");
  const needs = [YIELDS, { name: "real", kind: "yields" }, SERIES];
  const { dataset } = loadDataset(needs, { data: [`real=${a}`, b, `z=${c}`] });
  expect(needs.map(({ name }) => valuesOf(dataset, name))).toEqual([[[2]], [[1]], [[3]]]);
  expect(refusal(() => loadDataset(needs, { data: [a, b] }))).toMatch(/several yield panels/);
});

test("what the model does not use is only noted", () => {
  const { dataset, notes } = load(
    [YIELDS],
    ["date,1Y,remark / 2000-01,5,revised", "date,gdp / 1990,1 / 1991,2"],
  );
  expect(dataset.dates).toEqual(["2000-01-31"]);
  expect(notes.join(" ")).toMatch(/Not used from .*a\.csv: `remark`.*b\.csv is not used/);
});

test("describeData covers every column within the range", () => {
  const data = files(
    "date,z,2Y,6M,remark / 1999-12,9,9,9,old / 2000-01,1,4,2, / 2000-04,,8,3, / 2000-05,,6,7,",
  );
  expect(describeData({ data, from: "2000" })).toMatchObject({
    from: "2000-01-31",
    to: "2000-05-31",
    dates: 5,
    frequency: "month",
    maturities: [0.5, 2],
    columns: [
      { name: "6M", mean: 4, sd: Math.sqrt(7), min: 2, max: 7, missing: 2 },
      { name: "2Y", mean: 6, sd: 2, min: 4, max: 8, missing: 2 },
      { name: "z", mean: 1, sd: NaN, min: 1, max: 1, missing: 4 },
    ],
    gaps: [{ from: "2000-02-29", to: "2000-03-31", dates: 2 }],
  });
});
