import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { fit, openRun } from "../../src/index";
import { SWITCHING_MODEL, workspace } from "../support";

const QUICK = { threads: 1, chains: 2, draws: 20, warmup: 20 };

/** No params, and a regime whose chance of staying is 1 to the last digit. */
const BREAK = `dim era = {before, after}
data z[t]: series
let P[era, era] = [[0.9, 0.1], [1e-20, 1]]
regime s[t] ~ markov(P)
observe z[t] ~ normal(if s[t] == before then 3 else 2, 1)
`;

/** Two chains, one of which starts before the sample, beside a nonlinear state. */
const TANGLED = `${SWITCHING_MODEL.replace(/^observe.*/m, "")}
regime u[t] ~ markov([[0.8, 0.2], [0.3, 0.7]])
state v[t] ~ normal(0.5 * v[t-1], 0.3)
  start normal(0, 1)
observe z[t] ~ student_t(5, mu[s[t]] + [0, 0.5][u[t-1]], exp(v[t]))
`;

async function fitted(text) {
  const { path } = workspace();
  const run = await fit({ text }, { ...QUICK, data: [path("z.csv")], out: path("run") });
  const rows = parse(readFileSync(path("run", "regimes.csv")), { columns: true, cast: true });
  return { run, rows };
}

test.each([
  ["regimes alone", SWITCHING_MODEL],
  ["an endless regime", BREAK],
  ["regimes and states", TANGLED],
])("a run with %s reads back whole", async (_, text) => {
  const { run } = await fitted(text);
  const opened = await openRun(run.folder);
  for (const part of ["regimes", "states", "paths", "checkpoint"]) {
    expect(opened[part], part).toEqual(run[part]);
  }
  expect(opened.summary.regimes).toEqual(run.summary.regimes);
});

test("regimes.csv gives any CSV reader the summary's dates", async () => {
  const { run, rows } = await fitted(SWITCHING_MODEL);
  expect(Object.keys(rows[0])).toEqual([
    "date",
    "s[low].smoothed",
    "s[low].filtered",
    "s[high].smoothed",
    "s[high].filtered",
  ]);
  const dates = rows.reduce((sum, row) => sum + row["s[high].smoothed"], 0);
  expect(dates).toBeCloseTo(run.summary.regimes[1].dates, 10);
});

test("a chain is blank before it begins", async () => {
  const { rows } = await fitted(TANGLED);
  expect(rows[0]).toEqual({
    date: expect.stringMatching(/^1999-12/),
    "s[low].smoothed": "",
    "s[high].smoothed": "",
    "s[low].filtered": "",
    "s[high].filtered": "",
    "u[1].filtered": expect.any(Number),
    "u[2].filtered": expect.any(Number),
    "u[1].smoothed": expect.any(Number),
    "u[2].smoothed": expect.any(Number),
  });
});

test("fit tabulates durations, and no params where there are none", async () => {
  const { tenor, path } = workspace({ "m.tenor": BREAK });
  const { stdout } = tenor("fit m.tenor --data z.csv --draws 20 --warmup 20 --out r");
  expect(stdout).not.toContain("bulk ESS");
  expect(stdout).toContain("in dates (months)");
  expect(stdout).toMatch(/^s +before .* 10\.0 +10\.0 +10\.0\ns +after .* Infinity$/m);
  const { summary } = await openRun(path("r"));
  expect(summary.regimes[1].duration).toEqual({ q05: Infinity, q50: Infinity, q95: Infinity });
});
