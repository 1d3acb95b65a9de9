import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { LIMITS } from "@tenor/dsl";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { AR_DATA, AR_MODEL, workspace } from "../support";
import {
  CHROMIUM,
  drop,
  fit,
  modelText,
  press,
  saved,
  sees,
  setOptions,
  useBrowser,
  write,
} from "./browser";

if (!CHROMIUM) {
  process.stderr.write("Skipped the browser tests: put chromium on PATH, or set TENOR_CHROMIUM.\n");
}

const MARKUP = "<img src=//x onerror=alert(1)></script>";
const readDraws = (path) => parse(readFileSync(path), { columns: true, cast: true });
const fragmentOf = (text) => `#model=${gzipSync(text).toString("base64url")}`;
const follow = (page, fragment) => page.evaluate((hash) => void (location.hash = hash), fragment);

/** Each sweep of it draws two chains with the same seed together, so rounding errors die out. */
const CONJUGATE_MODEL = `data z[t]: series
param mu ~ normal(0, 3)
param h ~ inv_gamma(3, 1)
observe z[t] ~ normal(mu, sqrt(h))`;

describe.skipIf(!CHROMIUM)("the playground in a browser", () => {
  const openPage = useBrowser();

  test("edit, see an error, mend it, format, read the plan, fit and see the command's posterior", async () => {
    const page = await openPage();
    const { tenor } = workspace();
    await write(page, `model "${MARKUP}"\nextends "dns"\nparam lambda~gamma(2,2/decay_media`);
    await page.keyboard.insertText(")");
    await sees(page, "#problems", "did you mean decay_median?");
    await sees(page, ".cm-lintRange-error", "decay_media");
    await sees(page, ".token-typeName", "gamma");

    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Control+Space");
    await page.getByRole("option", { name: "decay_median" }).click();
    await sees(page, "#problems", "No errors.");
    await press(page, "Format");
    await sees(page, ".cm-line", "param lambda ~ gamma(2, 2 / decay_median)");

    const text = await modelText(page);
    const file = await saved(page, "Download");
    expect(readFileSync(file, "utf8")).toBe(text);

    await setOptions(page, { from: "2015", maturities: "1Y, 3Y, 5Y, 10Y", seed: 7 });
    const flags = `${file} --from 2015 --maturities 1Y,3Y,5Y,10Y --json`;
    const { blocks } = JSON.parse(tenor(`explain ${flags}`).stdout);
    await sees(page, "#data-read", "Sample: 2015-01");
    for (const { reason } of blocks) await sees(page, "#plan", reason);

    expect(await fit(page)).toBe("converged");
    for (const name of ["Params", "Chains", "Factors"]) {
      await press(page, name);
      await page
        .locator(
          `section[aria-label=${name}] .grid svg path, section[aria-label=${name}] .stack svg path`,
        )
        .first()
        .waitFor({ state: "attached" });
    }
    await sees(page, "#status", MARKUP);
    expect(await page.locator("img[src='//x']").count()).toBe(0);

    // Engines round exp and log differently, and Hamiltonian moves magnify that: these are two runs.
    const { parameters } = JSON.parse(tenor(`fit ${flags} --seed 7`).stdout);
    const draws = readDraws(await saved(page, "Download the draws"));
    expect(Object.keys(draws[0])).toEqual(["chain", "draw", ...Object.keys(parameters)]);
    for (const [name, { mean, mcse }] of Object.entries(parameters)) {
      const own = draws.reduce((sum, draw) => sum + draw[name], 0) / draws.length;
      expect(Math.abs(own - mean), name).toBeLessThan(4.5 * Math.SQRT2 * mcse);
    }

    expect(await page.locator("#outdated").isVisible()).toBe(false);
    await page.selectOption("#models", "vasicek");
    expect(await page.locator("#outdated").isVisible()).toBe(true);
  });

  test("dropped files are read; a stopped or short run shows no estimates, and a full one has the command's draws", async () => {
    const page = await openPage();
    await drop(page, "ar.tenor", `\uFEFF${AR_MODEL.replaceAll("\n", "\r\n")}`);
    await sees(page, "#plan .failure", "`data z` needs a column");
    expect(await modelText(page)).toBe(AR_MODEL);

    const rows = AR_DATA.trim()
      .split("\n")
      .slice(0, 13)
      .map((line) => line.split(","));
    const buffer = await writeWorkbook(rows).toBuffer();
    await page.setInputFiles("#chooser", { name: "z.xlsx", mimeType: "application/zip", buffer });
    await sees(page, "#data-read", "12 dates");
    await press(page, "Remove z.xlsx");
    await drop(
      page,
      `${MARKUP.split("/")[0]}.csv`,
      AR_DATA.replaceAll(",", ";").replaceAll(".", ","),
    );
    await sees(page, "#data-read", "36 dates");
    await sees(page, "#files", "<img src=");
    expect(await modelText(page)).toBe(AR_MODEL);

    await write(page, CONJUGATE_MODEL);
    await setOptions(page, { ess: 1_000_000 });
    await press(page, "Fit");
    await page.locator("#traces svg path").first().waitFor({ state: "attached" });
    await press(page, "Stop");
    await sees(page, "#verdict", "Stopped.");
    expect(await page.locator("#sections > *").count()).toBe(0);

    await setOptions(page, { draws: 20, chains: 2 });
    expect(await fit(page)).toBe("unconverged");
    await sees(page, "#verdict", "NOT CONVERGED");
    expect(await page.locator("#sections button").allTextContents()).toEqual(["Chains"]);
    expect(await page.getByText("Download the draws").count()).toBe(0);

    const { path, tenor } = workspace({ "mean.tenor": CONJUGATE_MODEL });
    await setOptions(page, { ess: "", draws: "", seed: 5, chains: 3 });
    expect(await fit(page)).toBe("converged");

    tenor("fit mean.tenor --data z.csv --seed 5 --chains 3 --out run");
    const near = ({ mu, h, ...place }) => ({
      ...place,
      mu: expect.closeTo(mu, 9),
      h: expect.closeTo(h, 9),
    });
    const expected = readDraws(path("run/draws.csv")).map(near);
    expect(readDraws(await saved(page, "Download the draws"))).toEqual(expected);
  });

  test("a link carries the model as text, starts no fit, and leaves the user's edits", async () => {
    const page = await openPage();
    const shared = `# λ ${MARKUP}\nextends "vasicek"\n`;
    await write(page, shared);
    await press(page, "Share");
    const link = await page.getByLabel("Link").inputValue();
    const mine = 'extends "dns"\n# my work';
    await write(page, mine);

    await page.goto("about:blank");
    await page.goto(link);
    await sees(page, "#notice", "came with the link");
    expect(await modelText(page)).toBe(shared);
    await sees(page, "#plan", "kappa");
    expect(await page.locator("#results").getAttribute("data-state")).toBe(null);
    expect(await page.locator("img[src='//x']").count()).toBe(0);

    await write(page, "# changed");
    await page.selectOption("#models", { label: "my-dns" });
    expect(await modelText(page)).toBe(mine);

    await follow(page, new URL(link).hash.slice(0, -8));
    await sees(page, "#notice", "cut short");
    await follow(page, fragmentOf("#".repeat(20 * LIMITS.fileLength)));
    await sees(page, "#notice", "more than the limit");
    expect(await modelText(page)).toBe(mine);

    await page.locator("#plan[aria-busy=false]").waitFor();
    expect(page.workers().length).toBeGreaterThan(0);
    // The policy lets neither the page nor its workers connect, even to their own host.
    const tryFetch = (url) =>
      fetch(url).then(
        () => "sent",
        () => "refused",
      );
    for (const scope of [page, ...page.workers()]) {
      expect(await scope.evaluate(tryFetch, new URL("style.css", link).href)).toBe("refused");
    }
  });
});
