import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bootstrapZeros } from "../../src/data/yields/bootstrap";
import { load, SERIES, valuesOf, YIELDS } from "./files";

const close = (values) => values.map((x) => (Number.isNaN(x) ? x : expect.closeTo(x, 10)));
const curveOf = (text, options) => valuesOf(load([YIELDS], [text], options).dataset, "y").flat();
const zero = (discount, years) => (-100 * Math.log(discount)) / years;

test("maturities ascend, are picked by value and keep the file's label", () => {
  const text = "date,120M,1.5Y,2W,3M / 2000-01,4,3,1,2";
  const { dataset } = load([YIELDS], [text], { maturities: ["10Y", "2W", "18M"] });
  expect(dataset.bindings.get("y").maturities).toEqual({
    labels: ["2W", "1.5Y", "120M"],
    years: [2 / 52, 1.5, 10],
  });
  expect(valuesOf(dataset, "y")).toEqual([[1], [3], [4]]);
});

test("--maturity-unit and --column give headers a maturity", () => {
  const options = { maturityUnit: "years", column: { "3M": "bill" } };
  const { dataset } = load([YIELDS], ["date,2,bill / 2000-01,4,3"], options);
  expect(dataset.bindings.get("y").maturities).toEqual({ labels: ["3M", "2Y"], years: [0.25, 2] });
  expect(valuesOf(dataset, "y")).toEqual([[3], [4]]);
});

test.each([
  ["5", {}, 5],
  ["0.05", { units: "percent" }, 0.05],
  ["0.05", { units: "decimal" }, 5],
  ["500", { units: "bp", quote: "annual" }, 100 * Math.log(1.05)],
  ["5", { quote: "semiannual" }, 200 * Math.log(1.025)],
])("%s with %j, and a series is left alone", (cell, options, expected) => {
  const { dataset } = load([YIELDS, SERIES], [`date,2Y,z / 2000-01,${cell},7`], options);
  expect(valuesOf(dataset, "y")).toEqual([close([expected])]);
  expect(valuesOf(dataset, "z")).toEqual([[7]]);
});

test("percent yields about zero are not taken for decimals", () => {
  expect(curveOf("date,1Y,10Y / 2019-01,-0.17,0.01")).toEqual([-0.17, 0.01]);
});

describe("par yields", () => {
  const half = 1 / 1.02;
  const one = (1 - 0.025 * half) / 1.025;
  const oneAndHalf = (1 - 0.0275 * (half + one)) / 1.0275;
  const two = (1 - 0.03 * (half + one + oneAndHalf)) / 1.03;
  const text = "date,3M,6M,1Y,2Y / 2000-01,3,4,5,6";

  test("match a bootstrap by hand", () => {
    expect(curveOf(text, { quote: "par" })).toEqual(
      close([zero(1 / 1.0075, 0.25), zero(half, 0.5), zero(one, 1), zero(two, 2)]),
    );
  });

  test("do not depend on which maturities are picked", () => {
    expect(curveOf(text, { quote: "par", maturities: ["2Y"] })).toEqual(close([zero(two, 2)]));
  });

  test("bridge a blank, which stays blank", () => {
    expect(curveOf("date,6M,1Y,18M / 2000-01,4,,6", { quote: "par" })).toEqual(
      close([zero(half, 0.5), NaN, zero((1 - 0.03 * (half + one)) / 1.03, 1.5)]),
    );
  });

  test("pay a short first coupon pro rata", () => {
    const nineMonths = (1 - 0.0125 / 1.01) / 1.025;
    expect(curveOf("date,3M,9M / 2000-01,4,5", { quote: "par" })[1]).toBeCloseTo(
      zero(nineMonths, 0.75),
      10,
    );
  });

  test("give zeros that price every bond at par", () => {
    const rates = fc.array(fc.double({ min: -0.01, max: 0.08, noNaN: true }), {
      minLength: 1,
      maxLength: 20,
    });
    fc.assert(
      fc.property(rates, (par) => {
        const years = par.map((_, i) => (i + 1) / 2);
        const discounts = bootstrapZeros(years, par).map((z, i) => Math.exp(-z * years[i]));
        let annuity = 0;
        discounts.forEach((discount, i) => {
          annuity += discount / 2;
          expect(par[i] * annuity + discount).toBeCloseTo(1, 12);
        });
      }),
      { seed: 1 },
    );
  });
});
