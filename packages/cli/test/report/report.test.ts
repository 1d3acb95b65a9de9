import { appendFileSync, cpSync, existsSync, mkdtempSync } from "node:fs";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { curve, evidence, facts, fit, forecast, openRun, report, responses } from "../../src/index";
import { digestFit } from "../../src/report/digest";
import { fitSections } from "../../src/report/sections/fit-sections";
import { AR_DATA, AR_MODEL, ROOT, workspace } from "../support";

const MARKUP = "</title></svg><script>alert(1)</script> & \\input{x} $_% λ";
const QUICK = { threads: 1, se: 0.2 };
const RUNS = join(ROOT, "packages/cli/test/runs");
const folder = mkdtempSync(join(tmpdir(), "tenor-test-"));
const path = (...parts) => join(folder, ...parts);
const read = (...parts) => readFileSync(path(...parts), "utf8");
const page = (name) => parseHTML(read(name)).document;
const texts = (root, selector) => [...root.querySelectorAll(selector)].map((it) => it.textContent);
const panelsOf = (digest, id) =>
  fitSections(digest)
    .flatMap(({ parts }) => parts)
    .find((part) => part.id === id).panels;

let yields, series, digests;
beforeAll(async () => {
  writeFileSync(path("ar.tenor"), `# ${MARKUP}\n${AR_MODEL.replace("Noisy AR(1)", () => MARKUP)}`);
  writeFileSync(
    path("z.csv"),
    AR_DATA.replace("date,z", () => `date,"${MARKUP}"`),
  );
  const data = { data: [path("z.csv")], column: { z: MARKUP } };
  series = await fit(path("ar.tenor"), { ...data, out: path("ar"), threads: 1 });
  yields = await fit("dns-independent", {
    ...{ from: "2018", maturities: ["3M", "2Y", "5Y", "10Y"], chains: 2, draws: 30, warmup: 30 },
    ...{ out: path("dns"), threads: 1 },
  });
  digests = { yields: digestFit(yields), series: digestFit(series) };
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("a page has every section, stands alone, and says first that its run did not converge", async () => {
  await responses(yields, { horizon: 3, keep: true });
  await facts(yields, { simulations: 40, keep: true });
  await forecast(yields, { horizon: 3, paths: 200, keep: true });
  const result = await report(path("dns"), { out: path("dns.html"), with: ["curve"] });
  expect(result).toMatchObject({ converged: false, warnings: [], files: [path("dns.html")] });
  const document = page("dns.html");
  expect(texts(document, "h2")).toEqual([
    ...["Model", "Sampling plan", "Params", "Chains", "Factors", "Fit and residuals"],
    ...["Forecasts", "Term premia", "Responses", "Stylised facts"],
  ]);
  expect(document.querySelector("main p").textContent).toMatch(/^NOT CONVERGED/);
  expect(result.latex).toMatch(/section\*\{.*\}\s+\{\\bfseries NOT CONVERGED/);
  expect(document.querySelectorAll("math").length).toBeGreaterThan(10);
  expect(read("dns.html")).not.toMatch(/NaN|undefined|temml-error|<script|src=|href="[^#]|url\(/);
  expect(read("dns.html")).not.toContain(folder);
});

describe("the figures show the fit", () => {
  test("the residuals that are drawn have the errors that `fit` gave", () => {
    const panels = panelsOf(digests.yields, "residuals");
    expect(panels.map(({ title }) => title)).toEqual(yields.summary.fit.map((it) => it.series));
    panels.forEach(({ layers: [{ y }] }, i) => {
      const rmse = Math.hypot(...y) / Math.sqrt(y.length);
      expect(rmse).toBeCloseTo(100 * yields.summary.fit[i].rmse, 8);
    });
  });

  test("factors are in percent where the equations show it, and not otherwise", () => {
    const units = (digest) => panelsOf(digest, "factors").map(({ y }) => y.label);
    expect(units(digests.yields)).toEqual(Array(3).fill("percent a year"));
    expect(units(digests.series)).toEqual(["model's units"]);
  });

  test("a prior's points are those of its distribution", () => {
    // mu ~ normal(0, 3). The 5% point of 4,000 draws has a standard error of 0.0334 sd.
    const [low, , high] = digests.series.priors.mu;
    for (const point of [-low, high]) expect(Math.abs(point / 3 - 1.645)).toBeLessThan(4 * 0.0334);
  });

  test("a fan opens from the last datum, and ends at the forecast's quantiles", async () => {
    const { forecasts } = await forecast(yields, { horizon: 3, paths: 200, keep: true });
    const { result } = JSON.parse(read("dns", "report-forecast.json"));
    const fan = panelsOf({ ...digests.yields, extras: { forecast: result } }, "fans").at(-1);
    const [past, outer, inner] = fan.layers;
    const last = forecasts.find((it) => it.series === "10Y" && it.horizon === 3);
    expect(outer.y[0]).toBe(yields.dataset.bindings.get("y").columns.at(-1).values.at(-1));
    expect([outer.x[0], outer.y[0]]).toEqual([past.x.at(-1), past.y.at(-1)]);
    expect([outer.y[3], outer.upper[3], outer.x[3]]).toEqual([
      last.q05,
      last.q95,
      Date.parse(last.date),
    ]);
    expect(inner.y[3]).toBeGreaterThan(last.q05);
    expect(inner.upper[3]).toBeGreaterThan(last.q50);
  });

  test("a run of format 1 shows its regimes' probabilities", async () => {
    const run = await openRun(join(RUNS, "format-1"));
    const [{ title, layers }] = panelsOf(structuredClone(digestFit(run)), "regimes-smoothed");
    const shown = run.regimes.find(({ name, label }) => title === `${name} = ${label}`);
    expect(layers[0]).toMatchObject({ kind: "shade", y: shown.smoothed });
  });
});

test("titles and labels that hold markup stay text in the page and the document", async () => {
  const { latex, converged } = await report(series, {
    ...{ out: path("ar.html"), svg: path("svg") },
  });
  expect(converged).toBe(true);
  expect(read("ar.html")).not.toContain(folder);
  expect(read("ar.html")).not.toMatch(/<script|NOT CONVERGED/);
  expect(read("ar.html")).toContain("<title>&lt;/title&gt;&lt;/svg&gt;");
  expect(texts(page("ar.html"), "h1")).toEqual([MARKUP]);
  expect(read("svg", "factors.svg")).toMatch(/^<svg [^>]*xmlns=/);
  expect(latex).not.toMatch(/\\input|λ/);
  expect(latex).toContain(String.raw`\& \textbackslash{}input\{x\} \$\_\% $\lambda$}`);
});

describe("kept results", () => {
  test("are left out, with a warning, once they are damaged or of other draws", async () => {
    const { path: own } = workspace();
    cpSync(path("ar"), own("ar"), { recursive: true });
    await curve(yields, { from: "2022-09", keep: true });
    cpSync(path("dns", "report-curve.json"), own("ar", "report-curve.json"));
    writeFileSync(own("ar", "report-facts.json"), "{");
    const { warnings, latex } = await report(own("ar"));
    expect(warnings).toEqual([
      expect.stringContaining("run `tenor curve` again"),
      expect.stringContaining("run `tenor facts` again"),
    ]);
    expect(latex).not.toContain("Term premia");
  });

  test("are not written unless the API is asked to, and a failure costs no result", async () => {
    const { path: own } = workspace();
    const options = { horizon: 1, paths: 100 };
    await forecast({ ...series, folder: own() }, options);
    expect(existsSync(own("report-forecast.json"))).toBe(false);
    const result = await forecast({ ...series, folder: own("gone") }, { ...options, keep: true });
    expect(result.forecasts).toHaveLength(1);
    expect(result.warnings).toEqual([expect.stringContaining("not kept")]);
  });

  test("what a model cannot give is a warning", async () => {
    const { warnings } = await report(series, { with: ["curve"] });
    expect(warnings).toEqual([expect.stringContaining("has no yields")]);
  });
});

test("runs are ranked only on the same observations, and a backtest gets its own part", async () => {
  const { log_evidence } = await evidence(series, QUICK);
  cpSync(path("ar"), path("twin"), { recursive: true });
  const alike = await report([path("ar"), path("twin"), join(RUNS, "backtest-format-1")]);
  const shown = log_evidence.toFixed(2);
  expect(alike.latex).toMatch(new RegExp(`twin & \\$${shown}\\$.*\\$0\\.500\\$`));
  expect(alike.latex).toContain("random-walk & ");

  const data = { data: [path("z.csv")], column: { z: MARKUP }, from: "2001" };
  const other = await fit(path("ar.tenor"), { ...data, out: path("later"), threads: 1 });
  await evidence(other, QUICK);
  const { latex } = await report([series, other, yields]);
  expect(latex).toContain("A Bayes factor needs the same observations");
  expect(latex).not.toContain("log Bayes factor");
  expect(latex).toMatch(/begin\{document\}\s+.*\(dns\): NOT CONVERGED/);
});

test("a report replaces its own file, but none that was edited or is another's", async () => {
  const out = path("paper.tex");
  await report(series, { out });
  await report(series, { out });
  expect(read("paper.tex")).toMatch(/^\\documentclass/);
  appendFileSync(out, "mine\n");
  await expect(report(series, { out })).rejects.toThrow(/paper.tex: already exists/);
  await expect(report(series, { out: path("z.csv") })).rejects.toThrow(/already exists/);
  expect(read("paper.tex")).toMatch(/mine\n$/);
});

test("a LaTeX document names its figures from its own folder, unless their path holds code", async () => {
  const out = path("paper", "main.tex");
  const { latex } = await report(series, { out, svg: path("my_figures") });
  expect(latex).toContain(String.raw`\drawing{../my_figures/traces}{Traces.`);
  const odd = await report(series, { out, svg: path("a}%b") });
  expect(odd.latex).not.toContain("a}%b");
  expect(odd.warnings).toEqual([expect.stringContaining("leaves out the figures")]);
});

test("the commands keep their results, print LaTeX, and refuse bad input", () => {
  const { tenor, path: own } = workspace();
  cpSync(path("dns"), own("run"), { recursive: true, filter: (file) => !/report-/.test(file) });
  tenor("forecast run --horizon 2 --paths 100");
  const { status, stdout } = tenor("report run --latex");
  expect(status).toBe(3);
  expect(stdout).toMatch(/begin\{align\*\}.*toprule.*Forecasts/s);
  expect(tenor("explain ar.tenor --data z.csv --latex").stdout).toMatch(/align\*.*toprule/s);
  expect(tenor("report run --with fans")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--with must be one of forecast"),
  });
});
