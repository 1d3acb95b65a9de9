import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare, evidence, fit, openRun } from "../../src/index";
import { AR_DATA, ROOT, workspace } from "../support";

const MEAN = `const spread = 3
data z[t]: series
param mu ~ normal(0, spread)
observe z[t] ~ normal(mu, 1)
`;
const LAGGED = `data w[t]: series
param b ~ normal(0, 1)
observe w[t] ~ normal(b * w[t-1], 1)
`;
const BOTH = `${MEAN}data x[t]: series\nobserve x[t] ~ normal(0, 1)\n`;

/** Of `MEAN` on the data, in closed form. */
function exact(spread) {
  const z = AR_DATA.match(/(?<=,)[\d.-]+/g).map(Number);
  const [sum, squares] = [1, 2].map((power) => z.reduce((all, x) => all + x ** power, 0));
  const inflation = 1 + z.length * spread ** 2;
  const quadratic = squares - (spread * sum) ** 2 / inflation;
  return -(z.length * Math.log(2 * Math.PI) + Math.log(inflation) + quadratic) / 2;
}

const expectExact = ({ log_evidence, se }, spread) =>
  expect(Math.abs(log_evidence - exact(spread))).toBeLessThan(4 * se);

test("compare fits each value of a const, ranks them, and fits nothing twice", async () => {
  const { tenor, path } = workspace({ "mean.tenor": MEAN });
  const line = "compare mean.tenor --data z.csv --vary spread=max(1,2),40 --threads 2";
  const { status, stdout } = tenor(`${line} --json`);
  expect(status).toBe(0);
  const { models } = JSON.parse(stdout);
  expect(models).toMatchObject([
    { name: "mean spread=max(1,2)", log_bayes_factor: 0, reading: "best" },
    { name: "mean spread=40", reading: "positive", run: expect.stringMatching(/mean-spread-40$/) },
  ]);
  [2, 40].forEach((spread, i) => expectExact(models[i], spread));
  expect(models[0].probability + models[1].probability).toBeCloseTo(1, 10);

  const options = { data: [path("z.csv")], out: path("runs"), threads: 1 };
  const again = await compare([path("mean.tenor")], { ...options, vary: { spread: [40, 3] } });
  expect(again.models[0]).toMatchObject({
    run: path(models[1].run),
    log_evidence: models[1].log_evidence,
  });
  const other = await compare([path("mean.tenor")], {
    ...options,
    to: "2002-06",
    vary: { spread: [40, 3] },
  });
  expect(other.models[0].run).toBe(`${path(models[1].run)}-2`);
});

test("an unconverged run gives status 3 and no ranking, beside the errors of fit", async () => {
  const { tenor, path } = workspace({ "mean.tenor": MEAN });
  await fit(path("ar.tenor"), { data: [path("z.csv")], out: path("short"), draws: 8, threads: 1 });
  const { status, stdout } = tenor("compare short mean.tenor --data z.csv --threads 1");
  expect(status).toBe(3);
  expect(stdout).toMatch(/^short .* - +- +NOT TRUSTED\nmean .* - +- +-$/m);
  expect(stdout).toMatch(/RMSE of the series.*\nseries +short +mean\nz +0\.\d+ +[\d.]+\n/);
  expect(stdout).toContain("short: NOT TRUSTED: The run has not converged");
  expect(tenor("evidence short").status).toBe(3);
});

test("the evidence is kept in the run, and only what answers the question is reused", async () => {
  const { path } = workspace();
  const run = await fit({ text: MEAN }, { data: [path("z.csv")], out: path("run"), threads: 1 });
  const found = await evidence(run, { threads: 1 });
  expectExact(found, 3);
  const file = path("run/evidence.json");
  const kept = JSON.parse(readFileSync(file, "utf8"));
  const marked = { ...kept, evidence: { ...kept.evidence, draws: 1 } };
  const isReused = async (content, options = {}) => {
    writeFileSync(file, JSON.stringify(content));
    return (await evidence(path("run"), { threads: 1, ...options })).draws === 1;
  };
  expect(await isReused(marked)).toBe(true);
  expect(await isReused(marked, { seed: 2 })).toBe(false);
  expect(await isReused(marked, { se: 0.05 })).toBe(false);
  expect(await isReused({ ...marked, draws_sha256: "other" })).toBe(false);
  expect(await isReused(marked, { method: "harmonic" })).toBe(false);
  expect(await isReused("damaged")).toBe(false);
  expect(JSON.parse(readFileSync(file, "utf8"))).toEqual(kept);
});

test("a run of format 1 has an evidence, even where it cannot be kept", async () => {
  const { path } = workspace();
  const run = await openRun(`${ROOT}/packages/cli/test/runs/format-1`);
  const found = await evidence({ ...run, folder: path("gone") }, { threads: 1 });
  expect(Number.isFinite(found.log_evidence)).toBe(true);
  expect(found.warnings).toEqual([expect.stringMatching(/not kept/)]);
});

test("models are fitted on their common sample, each with the options that concern it", async () => {
  const { path } = workspace({ "z.csv": AR_DATA.replace("-08-01,\n", "-08-01,2\n") });
  const result = await compare([{ text: MEAN }, { text: LAGGED }], {
    data: [path("z.csv")],
    column: { w: "z" },
    set: { spread: 2 },
    out: path("runs"),
    threads: 1,
  });
  expect(result.sample).toMatchObject({ from: "2000-02-01", dates: 35 });
  expect(result.models.map(({ name }) => name)).toEqual(["model", "model (2)"]);
  expect((await openRun(result.models[0].run)).summary.sample.dates).toBe(35);
});

test("different observations are refused by name, before anything is fitted", async () => {
  const { path } = workspace({
    "edited.csv": AR_DATA.replace("-08-01,\n", "-08-01,5\n"),
    "x.csv": AR_DATA.replace("date,z", "date,x"),
  });
  const shared = { data: [path("z.csv")], threads: 1 };
  const run = (name, options) =>
    fit({ text: MEAN }, { ...shared, draws: 4, out: path(name), ...options });
  const [whole, cut, edited] = [
    await run("whole"),
    await run("cut", { to: "2001" }),
    await run("edited", { data: [path("edited.csv")] }),
  ];
  const refuses = (list, options, message) =>
    expect(compare(list, { out: path("runs"), ...options })).rejects.toThrow(message);
  await refuses([whole, cut], {}, "`cut` covers 2000-01-01 to 2001-12-01 (24 dates)");
  await refuses([whole, edited], {}, "`z` at 2000-08-01 is missing in `whole` and 5 in `edited`");
  await refuses(
    [whole, { text: BOTH }],
    { data: [path("z.csv"), path("x.csv")] },
    "only `model` observes `x`",
  );
  await refuses([whole], {}, "two or more");
  await refuses([whole, cut], { from: "2001" }, "cannot change a run");
  await refuses([{ text: MEAN }], { vary: { k: [1, 2] } }, "--vary `k`: no model");
  await refuses([whole, cut], { method: "chib" }, "--method must be one of");
  expect(existsSync(path("runs"))).toBe(false);
});
