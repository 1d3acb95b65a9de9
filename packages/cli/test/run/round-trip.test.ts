import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { fit, openRun } from "../../src/index";
import { AR_DATA, workspace } from "../support";

const QUICK = { threads: 1, chains: 2, draws: 30, warmup: 30 };

const REGRESSION = `extends "./ar.tenor"
dim input = {u, v}
data w[t, input]: series
param B[input, input] ~ normal(0, 1)
observe z[t] ~ normal(mu + x[t] + sum(B * w[t-1]), sqrt(h))
`;

/** Starts two months later than z, and ends one earlier. */
const INPUTS = [
  "date,u,v",
  ...AR_DATA.split("\n")
    .slice(3, -2)
    .map((row, i) => `${row.slice(0, 10)},${i / 7},${i % 3}`),
].join("\n");

async function fitted() {
  const space = workspace({ "m.tenor": REGRESSION, "w.csv": INPUTS });
  const data = [space.path("z.csv"), `w=${space.path("w.csv")}`];
  const options = { ...QUICK, data, from: "2000-06", set: { spread: 5 }, out: space.path("run") };
  return { ...space, run: await fit(space.path("m.tenor"), options) };
}

test("a run reads back whole, once it has moved and its inputs are gone", async () => {
  const { path, run } = await fitted();
  for (const file of ["m.tenor", "ar.tenor", "z.csv", "w.csv"]) rmSync(path(file));
  renameSync(path("run"), path("moved"));
  const opened = await openRun(path("moved"));

  expect(run.dataset.firstRow).toBeGreaterThan(0);
  for (const part of [
    "dataset",
    "draws",
    "states",
    "paths",
    "checkpoint",
    "settings",
    "modelText",
  ]) {
    expect(opened[part], part).toEqual(run[part]);
  }
  expect(opened.summary).toEqual({ ...run.summary, data_notes: expect.any(Array) });
  expect(opened.set).toEqual({ spread: "5" });
  expect(opened.dataOptions).toEqual({ data: ["z.csv", "w=w.csv"], from: "2000-06" });
  expect(opened.model.data.map(({ name }) => name)).toEqual(["z", "w"]);
});

test("no file names the place where the fit was made", async () => {
  const { folder, path } = await fitted();
  for (const file of readdirSync(path("run"))) {
    expect(readFileSync(path("run", file), "latin1"), file).not.toContain(basename(folder));
  }
});

test("draws.csv gives any CSV reader the summary's means", async () => {
  const { path, run } = await fitted();
  const rows = parse(readFileSync(path("run", "draws.csv")), { columns: true, cast: true });
  expect(rows).toHaveLength(60);
  expect(rows[30]).toMatchObject({ chain: 2, draw: 1 });
  const mean = rows.reduce((sum, row) => sum + row["B[u,v]"], 0) / rows.length;
  expect(mean).toBeCloseTo(run.summary.parameters["B[u,v]"].mean, 12);
});

test("a fit that the search refuses leaves no folder", async () => {
  const { path } = workspace();
  const text = "data z[t]: series\nparam m ~ normal(0, 1)\nobserve z[t] ~ normal(0, -exp(m))";
  const options = { ...QUICK, data: [path("z.csv")], out: path("runs", "a") };
  await expect(fit({ text }, options)).rejects.toThrow("No draw from the prior");
  expect(existsSync(path("runs"))).toBe(false);
});

test("names that every JavaScript object has are kept", async () => {
  const text = `data z[t]: series
const prototype = 1
param constructor ~ normal(0, prototype)
observe z[t] ~ normal(constructor, 1)`;
  const { path } = workspace({ "m.tenor": text });
  const options = { ...QUICK, data: [path("z.csv")], set: { prototype: 1e-6 }, out: path("run") };
  await fit(path("m.tenor"), options);
  const { parameters } = (await openRun(path("run"))).summary;
  expect(Object.keys(parameters)).toEqual(["constructor"]);
  expect(parameters.constructor.sd).toBeLessThan(1e-5);
});
