import { expect, test } from "vitest";
import { load, refusal, SERIES, YIELDS } from "./files";

const good = "date,1Y,z / 2000-01,5,1 / 2000-02,6,2";
const dated = (dates) => ["date,1Y", ...dates.split(" ").map((date) => `${date},5`)].join("\n");

test.each([
  ["", /a\.csv: this file is empty/],
  ["date,1Y", /a\.csv: there are no rows/],
  ["2000-01,5 / 2000-02,6", /a\.csv:1: the header is missing/],
  ["Yields / 2000-01,5 / 2000-02,6", /a\.csv:2: the header is missing/],
  ["Yields", /a\.csv:1: no table was found/],
  ["Yields / when,1Y / 2000-13,5 / 2000-12,6", /a\.csv:3: `2000-13` is not a date/],
  ["date,1Y / ,5 / 2000-02,6", /a\.csv:2: the date is blank/],
  ["date,1Y / soon,5 / 2000-02,6", /a\.csv:2: `soon` is not a date/],
  ["date,1Y / 2000-01,5 / ,6", /a\.csv:3: the date is blank/],
  ["date,1Y / 2000-01,5 / 2000-0", /a\.csv:3: `2000-0` is not a date/],
  ["date,1Y,2Y / 2000-01,5,6 / date,2Y,1Y / 2000-02,6,5", /a\.csv:3: `date` is not a date/],
  ["date,1Y,2Y / 2000-01,5,6 / 2000-02,6 / 2000-03,5,6", /a\.csv:3: this row has 2 cells/],
  ["date 1Y 2Y / 2000-01 6 / 2000-02 6 / 2000-03 5 6", /a\.csv:2: this row has 2 cells/],
  ['date,1Y / 2000-01,"1,234"', /a\.csv:2: `1,234` .*--decimal point or --decimal comma/],
  ['date,1Y / 2000-01,5.5 / 2000-02,5.6 / 2000-03,"5,125"', /a\.csv:4: .*--decimal/],
  ["date;1Y / 2000-01;5,5 / 2000-02;5,6 / 2000-03;5.7", /a\.csv:4: `5.7` .*not a number/],
  ["date,1Y / 2000-01,5% / 2000-02,0.05", /a\.csv:2: .*percent sign/],
  ["date,1Y / 2000-01,5 / 2000-02,-999", /a\.csv:3: `-999` .*--missing/],
  [dated("01/02/2000 01/03/2000"), /:2: .*2000-02-01 or 2000-01-02.*--date-order dmy/],
  [dated("31/01/2000 02/28/2000"), /different orders/],
  [
    dated("31/01/2000 29/02/2000 03/31/2000"),
    /:4: `03\/31\/2000` is not a date with the day first/,
  ],
  ["date,1Y,date,2Y / 2000-01,5,2000-02,6", /a\.csv:2: the dates in columns 1 and 3 differ/],
  ["In basis points / date,1Y / 2000-01,25", /--units bp/],
  [dated("Dec-49 Jan-50"), /century/],
  [dated("2000-01-31T23:00:00Z"), /is not a date/],
  [dated("2000.25 2000.5"), /is not a date/],
  ["date,1,3,6,12,24 / 2000-01,5,5,5,5,5", /`1` has no unit/],
  ["date,1,7,30,90,180,360 / 2000-01,5,5,5,5,5,5", /`1` has no unit/],
  ["date,y1,y10 / 2000-01,5,5", /no yields were found.*--maturity-unit/],
  ["date,us_10y,uk_10y / 2000-01,5,5", /same maturity.*--yields TEXT/],
  ["date,tenor,value / 2000-01,1Y,5 / 2000-01,2Y,6 / 2000-01,1Y,7", /:4: .*from line 2 for `1Y`/],
  ["date,tenor,value / 2000-01,1Y,5 / 2000-01,2Y,x", /a\.csv:3: `x` in column `2Y`/],
  ["tenor,2000-01,2000-02 / 1Y,5,6 / 2Y,7,x", /a\.csv:3: `x` in column `2Y`/],
  ['date,1Y / 2000-01,"5', /a\.csv:2: .*Quote Not Closed/],
  ["date,1Y,2Y / 2000-01,5", /a\.csv:2: this row has 2 cells, but the header \(line 1\) has 3/],
  ["date,1Y / 2000-01,5,5", /a\.csv:2: this row has 3 cells/],
  ...["soon", "5 pc", "0x10", "1e999", "Infinity", "1 2"].map((cell) => [
    `date,1Y /  / 2000-01,${cell}`,
    new RegExp(`a\\.csv:3: \`${cell}\` in column \`1Y\` is not a number`),
  ]),
  ...["2001-02-29", "2000-13", "30-Feb-2000", "200013"].map((date) => [
    dated(date),
    new RegExp(`a\\.csv:2: \`${date}\` is not a date`),
  ]),
  [dated("2000-01 2000-02 2000-01"), /a\.csv:4: .*repeated from line 2/],
  [dated("2000-01 2001"), /a\.csv:3: .*one form/],
  [dated("2000-01-01 2000-01-15 2000-01-29"), /a\.csv:3: .*irregular.*14 days.*--every/],
  [
    dated(
      "2000-01-31 2000-02-29 2000-03-31 2000-04-30 2000-05-15 2000-06-30 2000-06-01 2000-07-31 2000-08-31 2000-09-30",
    ),
    /a\.csv:7: .*same month as 2000-06-01 on line 8/,
  ],
  [dated("2000-01-31 2000-02-01 2000-02-29 2000-03-31"), /irregular/],
  [dated("2000-01 2000-02 2900-03"), /a\.csv:4: .*jumps from 2000-02-29 to 2900-03-31/],
  ["date,12M,1Y / 2000-01,5,5", /`12M` in .*a\.csv:1 \(column 2\) and `1Y` .*same maturity/],
  ["date,12 / 2000-01,5", /a\.csv:1 \(column 2\): `12` has no unit; give --maturity-unit/],
  ["date,900Y / 2000-01,5", /limit of 200 years/],
  ["date,DFII10 / 2000-01,5", /no yields were found: .*a\.csv has `DFII10`/],
  ["date,1Y / 2000-01,0.05", /a\.csv: .*--units decimal/],
  ["date,1Y / 2000-01,500", /a\.csv: .*--units bp/],
])("the file %j", (text, message) => {
  expect(refusal(() => load([YIELDS], [text]))).toMatch(message);
});

test.each([
  [{ from: "2001" }, /no date within --from 2001: .*a\.csv runs from 2000-01-31 to 2000-02-29/],
  [{ from: "2000-02", to: "2000-01" }, /no date within --from 2000-02 --to 2000-01/],
  [{ to: "2000-02-30" }, /--to: `2000-02-30` is not a date/],
  [{ maturities: ["7Y"] }, /a\.csv has no 7Y yield; the maturities are `1Y`/],
  [{ maturities: ["1Y", "12M"] }, /1Y and 12M are the same/],
  [{ maturities: ["long"] }, /--maturities: `long` is not a maturity/],
  [{ column: { w: "z" } }, /--column w=z: the model has no series `w`; it has `z`/],
  [{ column: { z: "w" } }, /--column z=w: there is no column `w`/],
  [{ every: "week" }, /a\.csv:3: .*--every week/],
  [{ quote: "simple" }, /quote is `simple`, but must be one of/],
  [{ sheet: "spot" }, /--sheet: .*no file is a workbook/],
])("the options %j", (options, message) => {
  expect(refusal(() => load([YIELDS, SERIES], [good], options))).toMatch(message);
});

test.each([
  ["date,z / 2000-01,1", good, /`z` is found twice, in .*a\.csv:1.* and in .*b\.csv:1/],
  ["date,w / 2000-01,1", dated("2000-01"), /`data z` needs a column `z`.*--column z=HEADER/],
  ["date,z / 2000-03,1 / 2000-06,1", dated("2000-01 2000-02"), /monthly.*quarterly; --every/],
  ["date,z / 1990-01,1", dated("2000-01"), /no date in common/],
])("the files %j and %j", (first, second, message) => {
  expect(refusal(() => load([YIELDS, SERIES], [first, second]))).toMatch(message);
});

test("a par curve that no prices fit", () => {
  const text = "date,1Y,30Y / 2000-01,1,90";
  expect(refusal(() => load([YIELDS], [text], { quote: "par" }))).toMatch(
    /a\.csv: on 2000-01-31, the 30Y yield of 90%/,
  );
});
