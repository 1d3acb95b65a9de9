import { afterEach, describe, expect, test, vi } from "vitest";
import { extendDates } from "../../src/data";
import { load, refusal, SERIES, valuesOf, YIELDS } from "./files";

const dated = (dates) => ["date,z", ...dates.split(" ").map((d, i) => `${d},${i + 1}`)].join("\n");
const calendarOf = (dates, options) => load([SERIES], [dated(dates)], options).dataset;

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["2000-01-31", "month", "2000-01-31"],
  ["1999 2000 2002", "year", "1999-12-31 2000-12-31 2001-12-31 2002-12-31"],
  ["2000-01-01 2000-04-01 2000-10-01", "quarter", "2000-01-01 2000-04-01 2000-07-01 2000-10-01"],
  ["1999-12-30 2000-01-28 2000-03-31", "month", "1999-12-30 2000-01-28 2000-02-29 2000-03-31"],
  ["1999-12-23 1999-12-31 2000-01-14", "week", "1999-12-23 1999-12-31 2000-01-07 2000-01-14"],
  ["2000-06-29 2000-06-30 2000-07-05", "day", "2000-06-29 2000-06-30 2000-07-05"],
])("%s has a date for each %s", (dates, frequency, expected) => {
  for (const zone of ["Pacific/Kiritimati", "America/Sao_Paulo"]) {
    vi.stubEnv("TZ", zone);
    expect(calendarOf(dates)).toMatchObject({ frequency, dates: expected.split(" ") });
  }
});

test("a skipped month is missing, and so is a fortnight of days", () => {
  expect(valuesOf(calendarOf("2000-01 2000-02 2000-04"), "z")).toEqual([[1, 2, NaN, 3]]);
  expect(valuesOf(calendarOf("2000-01-06 2000-01-07 2000-01-24"), "z")).toEqual([
    [1, 2, ...Array(10).fill(NaN), 3],
  ]);
});

test("files are joined by period, on the yields' dates", () => {
  const { dataset } = load(
    [SERIES, YIELDS],
    [dated("2000-01-01 2000-02-01"), "date,1Y / 2000-02-28,5 / 2000-03-31,6"],
  );
  expect(dataset.dates).toEqual(["2000-01-31", "2000-02-28", "2000-03-31"]);
  expect(valuesOf(dataset, "z")).toEqual([[1, 2, NaN]]);
  expect(valuesOf(dataset, "y")).toEqual([[NaN, 5, 6]]);
  expect(dataset.bindings.get("z").columns[0].rows).toEqual({ from: 0, to: 2 });
  expect(dataset.bindings.get("y").columns[0].rows).toEqual({ from: 1, to: 3 });
});

test("rows before --from stay for lags, and rows after --to go", () => {
  const dataset = calendarOf("2000-01-01 2000-02-01 2000-03-01 2000-04-01", {
    from: "2000-02",
    to: "2000-03",
  });
  expect(dataset.firstRow).toBe(1);
  expect(valuesOf(dataset, "z")).toEqual([[1, 2, 3]]);
  expect(dataset.bindings.get("z").columns[0].rows).toEqual({ from: 0, to: 3 });
});

test("--every takes the last value that each period has", () => {
  const { dataset } = load(
    [YIELDS, SERIES],
    [
      "date,1Y,2Y / 2000-01-28,1,2 / 2000-01-31,3, / 2000-02-01,5,6 / 2000-02-02,7,8",
      dated("2000-01 2000-02"),
    ],
    { every: "month" },
  );
  expect(dataset.dates).toEqual(["2000-01-31", "2000-02-02"]);
  expect(valuesOf(dataset, "y")).toEqual([
    [3, 7],
    [2, 8],
  ]);
  expect(valuesOf(dataset, "z")).toEqual([[1, 2]]);
});

describe("extendDates", () => {
  test.each([
    ["month", "2023-12-29 2024-01-31 2024-02-29 2024-03-31"],
    ["quarter", "2023-10-01 2024-01-01 2024-04-01"],
    ["week", "2023-12-29 2024-01-05"],
    ["day", "2023-12-28 2023-12-29 2024-01-01"],
  ])("by %s", (frequency, text) => {
    const dates = text.split(" ");
    expect(extendDates(dates.slice(0, 1), frequency, dates.length)).toEqual(dates);
  });

  test("stops where ISO dates do", () => {
    expect(refusal(() => extendDates(["9990-12-31"], "year", 11))).toMatch(/at most 10/);
  });
});
