// Each file is made up, in the layout of the publisher that it is named for.
import { describe, expect, test } from "vitest";
import { prepare } from "../../src/api/prepare";
import { describeData } from "../../src/data";
import { files, load, valuesOf, refusal, YIELDS } from "./files";

const DAYS = ["2020-01-30", "2020-01-31"];
const wide = (separator, tail = "") =>
  [`${DAYS[0]},1.5,2.5${tail}`, `${DAYS[1]},1.25,2.75${tail}`]
    .join(" / ")
    .replaceAll(",", separator);
const long = (row) =>
  [row(DAYS[1], 10, 2.75), row(DAYS[0], 2, 1.5), row(DAYS[0], 10, 2.5), row(DAYS[1], 2, 1.25)].join(
    " / ",
  );
const bundesbank = (years) => `BBSIS.D.I.ZST.ZI.EUR.S1311.B.A604.R${years}XX.R.A.A._Z._Z.A`;

const LAYOUTS = {
  tabs: `date\t2Y\tz\t10Y / ${DAYS[0]}\t1.5\t\t2.5 / "${DAYS[1]}"\t"1.25"\t\t"2.75"`,
  bars: `date|2Y|10Y / ${wide("|")}`,
  "spaces under prose": `Zero yields, as of 2020 / Date   2Y  10Y / ${wide("   ")}`,
  "spaces with no corner": `  2Y 10Y / ${wide(" ")}`,
  "notes all round": `2020 / Made "by hand", twice / Date,2020-02-03 / when,2Y,10Y / ,%,% / ${wide(",").replace(" / ", " / # revised / ")} / Average,1.4,2.6 / Source: none`,
  "spaces within headers": `Date 2 Yr 10 Yr / ${wide(" ")}`,
  "a data frame's two headers": `tenor,2Y,10Y / date,, / ${wide(",")}`,
  "labels over groups": `,Nominal,,Real, / date,2Y,10Y,2Y,5Y / ${wide(",", ",9,9")}`,
  "an index column": `,Date,2Y,10Y / 0,${wide(",").replace(" / ", " / 1,")}`,
  "dates in parts": "Year,Month,Day,2Y,10Y / 2020,1,30,1.5,2.5 / 2020,1,31,1.25,2.75",
  "dates across": `Yields / maturity,${DAYS} / 2Y,1.5,1.25 / 10Y,2.5,2.75`,
  "long, with the unit in its header": `date,maturity_months,yield / ${long((d, n, y) => [d, 12 * n, y])}`,
  FRED: `observation_date,DFF,DGS2,DGS10 / 2020-01-29,1,.,. / ${wide(",").replaceAll(",1.", ",1,1.")}`,
  "H.15": `Series Description,Two,Ten / Multiplier:,1,1 / Time Period,RIFLGFCY02_N.B,RIFLGFCY10_N.B / 2020-01-29,ND,ND / ${wide(",")}`,
  "the Fed's staff curve": `A note / Series,Convention,Mnemonic / Par yield,Coupon,SVENPYXX / Date,SVENY02,SVENY10,SVENPY02,SVENF02 / ${wide(",", ",9,9")}`,
  "the ECB's portal": `DATE,Area 2-year bond yield,Area 10-year bond yield,Real 10-year bond yield,TIME PERIOD / ${wide(",", ",9,2020Jan")}`,
  "the ECB's SDMX": `KEY,FREQ,DATA_TYPE_FM,TIME_PERIOD,OBS_VALUE,OBS_STATUS,DECIMALS / ${long((d, n, y) => `YC.B.SR_${n}Y,B,SR_${n}Y,${d},${y},A,6 / YC.B.IF_${n}Y,B,IF_${n}Y,${d},9,A,6`)}`,
  "the Bundesbank": `;${bundesbank("02")};${bundesbank("10")};${bundesbank("10")}_FLAGS / ;Zinsstruktur RLZ 2,0 Jahre;Zinsstruktur RLZ 10,0 Jahre; / Einheit;Prozent;Prozent; / Dezimalstellen;2;2; / Stand vom;03.02.2020 12:00:00;03.02.2020 12:00:00; / 2020-01-29;.;.;Kein Wert vorhanden / ${wide(";", ";").replaceAll(".", ",")} / ;Bemerkung;;`,
  "the Bank of Canada": `"SERIES" / "id","label" / "BD.CDN.2YR.DQ.YLD","2 year" / "OBSERVATIONS" / date,BD.CDN.2YR.DQ.YLD,BD.CDN.10YR.DQ.YLD,BD.CDN.RRB.DQ.YLD / ${wide(",", ",9")}`,
  "the Bank of Canada's zeros": `Date, ZC200YR, ZC1000YR, / ${wide(", ", ",")}`,
  "the Reserve Bank of Australia": `F2 YIELDS / Title,Government 2 year bond,Government 10 year bond,Indexed 10 year bond / Units,Per cent,Per cent,Per cent / Publication date,03-Feb-2020,03-Feb-2020,03-Feb-2020 / Series ID,FCMYGBAG2D,FCMYGBAG10D,FCMYGBAGID / 30-Jan-2020,1.5,2.5,9 / 31-Jan-2020,1.25,2.75,9`,
  "the Swiss National Bank": `"CubeId";"rendoblid" / "PublishingDate";"2020-02-03 14:30" /  / "Date";"D0";"Value" / ${long((d, n, y) => `"${d}";"${n}J";"${y}"`)}`,
  "Norges Bank": `FREQ;TENOR;Tenor;DECIMALS;TIME_PERIOD;OBS_VALUE / ${long((d, n, y) => `B;${n}Y;${n} years;3;${d};${y}`.replace(".", ","))}`,
  "Japan's Ministry of Finance": `Interest Rate,,,(Unit : %) / Date,2Y,10Y,z / ${wide(",", ",-")} / ,,, / Clear your cache,,,`,
};

test.each(Object.entries(LAYOUTS))("%s", (_, text) => {
  const { dataset } = load([YIELDS], [text]);
  expect(dataset.dates).toEqual(DAYS);
  expect(dataset.bindings.get("y").maturities.years).toEqual([2, 10]);
  expect(valuesOf(dataset, "y")).toEqual([
    [1.5, 1.25],
    [2.5, 2.75],
  ]);
});

test("one line says what was read and left, and others what was assumed", () => {
  const { notes } = load([YIELDS], [LAYOUTS.FRED]);
  expect(notes[0]).toMatch(/^Read 2 daily dates, .* Not used from .*: `DFF`\.$/);
  expect(notes.join(" ")).toMatch(/1 holiday.*`DGS2` as 2Y and `DGS10` as 10Y.*par yields/);
});

test("a blank row of a plain daily file stays a date", () => {
  const { dataset } = load([YIELDS], [`date,2Y,10Y / 2020-01-29,, / ${wide(",")}`]);
  expect(dataset.dates).toHaveLength(3);
});

test("rows may end early before a series starts", () => {
  const { dataset } = load([YIELDS], ["date,2Y,10Y / 2000-01,1 / 2000-02,2 / 2000-03,3,4"]);
  expect(valuesOf(dataset, "y")[1]).toEqual([NaN, NaN, 4]);
});

test("--yields picks another curve of the file", () => {
  const data = files(LAYOUTS["the Fed's staff curve"]);
  expect(describeData({ data, yields: "SVENPY" }).columns[0]).toMatchObject({
    name: "2Y",
    mean: 9,
  });
});

describe("par yields", () => {
  const treasury = "Date,6 Mo,1 Yr,2 Yr,3 Yr,5 Yr,7 Yr,10 Yr / 01/31/2020,1,1,1,1,1,1,1";

  test.each([LAYOUTS.FRED, treasury])("need --quote under a curve: %#", (text) => {
    const data = files(text);
    expect(refusal(() => prepare("vasicek", { data }))).toMatch(/holds par yields.*--quote par/);
    expect(prepare("vasicek", { data, quote: "par" }).remarks.data_notes.join()).toMatch(/convert/);
    expect(prepare("dns", { data }).remarks.data_notes.join()).toMatch(/These are par yields/);
  });
});
