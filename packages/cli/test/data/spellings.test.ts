import { expect, test } from "vitest";
import { describeData, loadDataset } from "../../src/data";
import { files, load, refusal, SERIES, valuesOf, write, YIELDS } from "./files";

const column = (cells) => ["date;z", ...cells.split("|").map((cell, i) => `${2000 + i};${cell}`)];
const datesOf = (dates, options?) =>
  load([SERIES], [["date;z", ...dates.split("|").map((d) => `${d};1`)].join("\n")], options).dataset
    .dates;

test.each([
  "1990/9/28|1990/10/31",
  "19900928|19901031",
  "9/28/1990|10/31/1990",
  "28/09/90|31/10/90",
  "28.09.1990|31.10.1990",
  "28-Sep-1990|31-OCT-1990",
  "28sep1990|31oct1990",
  "28 Sep 90|31 Oct 90",
  "28. September 1990|31. Oktober 1990",
  "Sept. 28, 1990|Wednesday, October 31, 1990",
  "1990-09-28 16:30:00|1990-10-31T00:00:00+01:00",
  "9/28/1990 12:00:00 AM|10/31/1990 0:00",
  "33144|33177",
])("the days %s", (dates) => {
  expect(datesOf(dates)).toEqual(["1990-09-28", "1990-10-31"]);
});

test.each([
  "1990m9|1990m10",
  "1990M09|1990M10",
  "199009|199010",
  "1990.09|1990.1",
  "1990:09|1990:10",
  "9/1990|10/1990",
  "Sep-90|Oct-90",
  "1990Sep|1990 Oct",
  "set/1990|out/1990",
])("the months %s", (dates) => {
  expect(datesOf(dates)).toEqual(["1990-09-30", "1990-10-31"]);
});

test.each(["1990Q4|1991q1", "1990-Q4|1991 Q1", "Q4 1990|1Q1991", "1990:4|1991:1"])(
  "the quarters %s",
  (dates) => expect(datesOf(dates)).toEqual(["1990-12-31", "1991-03-31"]),
);

test("--date-order settles what the file does not", () => {
  const dates = "01/02/2000|01/03/2000";
  expect(datesOf(dates, { dateOrder: "dmy" })).toEqual(["2000-02-01", "2000-03-01"]);
  expect(datesOf(dates, { dateOrder: "mdy" })).toEqual(["2000-01-02", "2000-01-03"]);
});

test.each([
  ["5,5|-0,25|1,234", {}, [5.5, -0.25, 1.234]],
  ["1.234,5|2.345|7,5", {}, [1234.5, 2345, 7.5]],
  ["1,234.5|2,345|7.5", {}, [1234.5, 2345, 7.5]],
  ["1,234|2,345", { decimal: "point" }, [1234, 2345]],
  ["1.234|2.345", { decimal: "comma" }, [1234, 2345]],
  ["5.5%|−1 %|(2%)", {}, [5.5, -1, -2]],
  ["ND|-|..|n.a.|NULL|:|1", {}, [NaN, NaN, NaN, NaN, NaN, NaN, 1]],
  ["225-|(1.5)", {}, [-225, -1.5]],
  ["-999|1", { missing: ["-999"] }, [NaN, 1]],
])("the numbers %s with %j", (cells, options, expected) => {
  const { dataset } = load([SERIES], [column(cells).join("\n")], options);
  expect(valuesOf(dataset, "z")).toEqual([expected]);
});

test.each([
  ["3 Mo,10 yrs"],
  ["3-month,10-Year"],
  ["y_3m,y_10y"],
  ["US3M,US10Y"],
  ["3M yield (%),10Y yield (%)"],
  ["3 mois,10 ans"],
  ["DGS3MO,DGS10"],
  ["BC_3MONTH,BC_10YEAR"],
  ["SETB3MBENCH,SEGVB10YC"],
])("the headers %s", (headers) => {
  const { dataset } = load([YIELDS], [`date,${headers} / 2000-01,4,5`]);
  expect(dataset.bindings.get("y").maturities.labels).toEqual(["3M", "10Y"]);
});

test.each([
  ["3,24,120", {}, [0.25, 2, 10]],
  ["0.25,2,10", {}, [0.25, 2, 10]],
  ["m3,y2,y10", {}, [0.25, 2, 10]],
  ["y3,y24,y120", { maturityUnit: "months" }, [0.25, 2, 10]],
  ["3M,DGS10,r_5y", {}, [0.25]],
  ["DGS2,DGS5,DGS10", { column: { "10Y": "DGS10" } }, [10]],
  ["DGS2,DGS5,bill", { column: { "3M": "bill" } }, [0.25, 2, 5]],
  ["us_2y,us_10y,uk_10y", { yields: "us" }, [2, 10]],
  ["cpi_12m,fwd_1y,10y real yield", {}, []],
])("the headers %s with %j", (headers, options, years) => {
  const data = files(`date,${headers} / 2000-01,4,5,6`);
  expect(describeData({ data, ...options }).maturities).toEqual(years);
});

test("--encoding reads headers that are not UTF-8", () => {
  const data = [write(Buffer.from("date,inflação\n2000-01,4\n", "latin1"))];
  const needs = [{ name: "inflação", kind: "series" }];
  expect(refusal(() => loadDataset(needs, { data }))).toMatch(/--encoding/);
  const { dataset } = loadDataset(needs, { data, encoding: "windows-1252" });
  expect(valuesOf(dataset, "inflação")).toEqual([[4]]);
});
