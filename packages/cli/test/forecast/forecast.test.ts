import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { QUOTES } from "../../src/data/yields/quotes";
import { requote } from "../../src/data/yields/requote";
import { fit, forecast } from "../../src/index";
import { ROOT, workspace } from "../support";

const MODEL = `data y[t, maturity]: yields
data policy_rate[t]: series
param b ~ normal(0, 0.1)
state level[t] ~ normal(level[t-1] + b * policy_rate[t-1], 0.3)
  start normal(5, 5)
observe y[t] ~ normal(level[t] + 0.1 * tau, 0.5)
`;

async function fitted() {
  const space = workspace({ "m.tenor": MODEL });
  const options = { from: "2020-01", to: "2021-12", maturities: ["1Y", "10Y"], threads: 1 };
  const run = await fit(space.path("m.tenor"), { ...options, out: space.path("run") });
  const given = (text, more = {}) => {
    writeFileSync(space.path("s.csv"), text);
    return forecast(run, { horizon: 2, paths: 1000, scenario: space.path("s.csv"), ...more });
  };
  return { ...space, run, given };
}

test("the command prints the distribution, and writes the joint paths that it came from", async () => {
  const { tenor, path } = await fitted();
  const { status, stdout, stderr } = tenor(
    "forecast run --horizon 2 --paths 500 --json --out p.csv",
  );
  expect(status).toBe(0);
  expect(stderr).toContain("Held at their last values in the sample: `policy_rate`");
  const { forecasts, states } = JSON.parse(stdout);
  expect(forecasts.map(({ series, horizon, date }) => `${series} ${horizon} ${date}`)).toEqual([
    "1Y 1 2022-01-31",
    "1Y 2 2022-02-28",
    "10Y 1 2022-01-31",
    "10Y 2 2022-02-28",
  ]);
  const rows = parse(readFileSync(path("p.csv")), { columns: true, cast: true });
  const last = rows.filter(({ horizon }) => horizon === 2);
  expect(last).toHaveLength(500);
  expect(last.reduce((sum, row) => sum + row["10Y"], 0) / 500).toBeCloseTo(forecasts[3].mean, 9);
  expect(last.reduce((sum, row) => sum + row.level, 0) / 500).toBeCloseTo(states[1].mean, 9);
});

test("a scenario is read as a data file is, and in the quote that is asked for", async () => {
  const { given } = await fitted();
  const clean = await given("date,10Y,policy_rate\n2022-01-31,,3\n2022-02-28,2,\n");
  expect(clean.forecasts[3]).toMatchObject({ series: "10Y", mean: 2, sd: 0 });
  expect(clean.exogenous.map(({ value }) => value)).toEqual([3, 3]);
  const typed = await given(
    "\ufeffDate, 120M ,Policy_Rate,why\r\n2022-02,2,NA,a cut\r\n2022-01,,3,\r\n2021-12,9,9,\r\n\r\n",
  );
  expect(typed.forecasts).toEqual(clean.forecasts);
  expect(typed.notes.join()).toContain("1 row up to 2021-12-31");

  const annual = 100 * Math.expm1(0.02);
  const quoted = await given(`date,10Y,policy_rate\n2022-01,,3\n2022-02,${annual},\n`, {
    quote: "annual",
  });
  expect(quoted.forecasts[3].mean).toBe(annual);
  expect(quoted.states[1].mean).toBeCloseTo(clean.states[1].mean, 1);
});

test("a scenario that is wrong, or too unlikely to trust, says why", async () => {
  const { given, run } = await fitted();
  for (const [text, message] of [
    [
      "date,policy\n2022-01,1\n",
      /s.csv:1 \(column 2\): the model has no series `policy`; it has `1Y`/,
    ],
    ["date,10Y,120M\n2022-01,1,1\n", /`10Y` is also in column 2/],
    ["date,10Y\n2021-12,1\n2022-01,\n", /no value after 2021-12-31/],
    ["date,10Y\n2022-01-03,1\n2022-01-31,1\n", /s.csv:3: 2022-01-31 is in one period with line 2/],
    ["date,10Y\n2022-01,3x\n", /s.csv:2: `3x` in column `10Y` is not a number/],
    ["date,1Y,10Y\n2022-01,3,three\n", /s.csv:2: `three` in column `10Y` is not a number/],
    ["date,10Y\n2922-01,3\n", /s.csv:2: .* more than 2000 dates/],
  ]) {
    await expect(given(text)).rejects.toThrow(message);
  }
  await expect(forecast(run, {})).rejects.toThrow("--horizon is required");
  await expect(forecast(run, { horizon: 2000, paths: 1e6 })).rejects.toThrow("too many to hold");
  const wild = await given("date,10Y\n2022-01,40\n");
  expect(wild.converged).toBe(false);
  expect(wild.faults.join()).toContain("so unlikely");
});

test("a run of format 1 can be forecast", async () => {
  const { regimes } = await forecast(join(ROOT, "packages/cli/test/runs/format-1"), {
    horizon: 1,
    paths: 200,
  });
  expect(regimes.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
});

test.each(Object.entries(QUOTES))("%s quotes come back from their zeros", (quote, { toZeros }) => {
  const [years, yields] = [
    [0, 0.25, 1.75, 10, 30],
    [-0.4, 2, 14, 9, 8.5],
  ];
  requote(quote, toZeros(yields, years), years).forEach((x, i) =>
    expect(x).toBeCloseTo(yields[i], 9),
  );
});
