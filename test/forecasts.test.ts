// Published forecast errors. The panel cannot be redistributed, so it is read from TENOR_DATA.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { backtest } from "../dist/index.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const panel = join(process.env.TENOR_DATA ?? join(root, "../shared/data"), "fama-bliss.csv");

/** Diebold and Li (2006), Table 5: the mean and sd of the random walk's six-month errors. */
const TABLE_5 = {
  "3M": [0.22, 0.564],
  "12M": [0.181, 0.758],
  "36M": [0.099, 0.873],
  "60M": [0.048, 0.86],
  "120M": [-0.02, 0.758],
};
const CHEAP_MODEL = "data y[t, maturity]: yields\nobserve y[t] ~ normal(y[t-1], 0.3)";

it("gives the random walk's rows of Diebold and Li's Table 5", async ({ skip }) => {
  skip(!existsSync(panel), "needs fama-bliss.csv in the folder TENOR_DATA");
  const out = mkdtempSync(join(tmpdir(), "tenor-test-"));
  onTestFinished(() => rmSync(out, { recursive: true, force: true }));
  const { scores } = await backtest([{ text: CHEAP_MODEL }], {
    ...{ data: [panel], from: "1985-01", maturities: Object.keys(TABLE_5), out },
    ...{ last: 84, horizons: [6], threads: 1, chains: 1, draws: 10, warmup: 0, paths: 100 },
  });
  const rows = scores.filter(({ model }) => model === "random-walk");
  expect(rows.map(({ series }) => series)).toEqual(Object.keys(TABLE_5));
  for (const { series, me, error_sd } of rows) {
    // The table has three decimals.
    expect(me).toBeCloseTo(TABLE_5[series][0], 3);
    expect(error_sd).toBeCloseTo(TABLE_5[series][1], 3);
  }
});
