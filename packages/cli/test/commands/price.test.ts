import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loglik, price, simulate } from "../../src/index";
import { AR_MODEL, ROOT, workspace } from "../support";

const MODEL = join(ROOT, "fixtures/reference/models/pricing.tenor");
const CASES = JSON.parse(readFileSync(join(ROOT, "fixtures/reference/exact.json"), "utf8")).filter(
  ({ command }) => command === "price",
);
const [{ at }] = CASES;
const atMaturities = ["1Y"];
const VASICEK = { kappa: 0.3, theta: 6, v: 1 };

test.each(CASES)("gives the reference's yields in regime $at.k", async (entry) => {
  const { yields } = await price(MODEL, { at: entry.at, atMaturities: entry.flags[1].split(",") });
  expect(yields).toEqual(entry.expect.yields.map((value) => expect.closeTo(value, 9)));
});

test("the command needs no data and no params but the curve's, and sorts the maturities", () => {
  const { tenor } = workspace({ "v.json": JSON.stringify({ ...VASICEK, x: 2 }) });
  const line = "price vasicek --at v.json --at-maturities 10Y,0M";
  expect(JSON.parse(tenor(`${line} --json`).stdout)).toMatchObject({
    maturities: [0, 10],
    yields: [2, expect.closeTo(4.70345, 4)],
  });
  expect(tenor(line).stdout).toMatch(/0M +2\.000000\n10Y +4\.703/);
});

test.each([
  [{ at: { ...at, x: undefined } }, "The values lack `x`, the curve's factors"],
  [{ at: { ...at, x: [1, 2] } }, "`x` must be an array of 3"],
  [{ at: { ...at, x: [-1, 0, 0] } }, "`covariance` of `zero` is not"],
  [{ at: { ...at, k: "middle" } }, "must be one of low, high"],
  [{ at: { ...at, kappa0: undefined } }, "lack the param `kappa0`"],
  [{ at: { ...at, kappa0: -1 } }, "outside this prior's support"],
  [{ at: { ...at, kapa0: 1 } }, "did you mean `kappa0`"],
  [{ atMaturities: undefined }, "--at-maturities is required"],
  [{ atMaturities: ["soon"] }, "is not a maturity"],
  [{ atMaturities: ["1Y", "12M"] }, "are one maturity"],
  [{ curve: "real" }, "no curve `real`; it has `zero`"],
])("refuses bad input, case %#", async (change, message) => {
  const options = JSON.parse(JSON.stringify({ at, atMaturities, ...change }));
  await expect(price(MODEL, options)).rejects.toThrow(message);
});

test("a model needs one curve, or the choice of one", async () => {
  const options = { at: { x: 1 }, atMaturities };
  await expect(price({ text: AR_MODEL }, options)).rejects.toThrow("has no `curve`");
  const text = 'extends "vasicek"\ncurve flat(x[1])\n short_rate 3 * x[1]\n drift 0\n covariance 0';
  await expect(price({ text }, options)).rejects.toThrow("Choose one with --curve");
  expect((await price({ text }, { ...options, curve: "flat" })).yields[0]).toBeCloseTo(3, 12);
});

test("simulated yields are the prices at the true factors and regimes", async () => {
  const params = { ...at, h: 1e-16 };
  for (const argument of ["x", "k"]) delete params[argument];
  const maturities = ["1Y", "10Y"];
  const { data, states } = await simulate(MODEL, { at: params, dates: 60, maturities });
  const regimes = [...states[3].values];
  for (const k of [1, 2]) {
    const row = regimes.indexOf(k);
    const x = states.slice(0, 3).map(({ values }) => values[row]);
    const { yields } = await price(MODEL, { at: { ...params, x, k }, atMaturities: maturities });
    expect(data[0].columns.map(({ values }) => values[row])).toEqual(
      yields.map((value) => expect.closeTo(value, 6)),
    );
  }
});

test("a Gaussian model has the likelihood of its closed form", async () => {
  const text = `extends "vasicek"
let B = exprel(-kappa * tau)
let A = theta * (1 - B) - v^2 / (200 * kappa^2) * (1 - B - kappa * tau * B^2 / 2)
observe y[t] ~ normal(A + B * r[t], sigma)`;
  const options = { at: { ...VASICEK, kappa_p: 0.2, theta_p: 4, sigma: 0.5 } };
  const expected = (await loglik({ text }, options)).loglik;
  expect((await loglik("vasicek", options)).loglik).toBeCloseTo(expected, 6);
});
