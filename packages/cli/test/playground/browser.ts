import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import which from "which";
import { ROOT } from "../support";

export const CHROMIUM =
  process.env.TENOR_CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"]
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);

/** A browser, and a plain host that has the playground under a sub-path. Returns what opens a page. */
export function useBrowser() {
  const files = sirv(join(ROOT, "dist"), { maxAge: 600 });
  const requested = [];
  const host = createServer((request, response) => {
    requested.push(`${request.method} ${request.url}`);
    files(request, response);
  });
  let browser, context;
  beforeAll(async () => {
    await once(host.listen(0, "127.0.0.1"), "listening");
    browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
    context = await browser.newContext({ viewport: { width: 1000, height: 600 } });
  });
  afterAll(async () => {
    await browser?.close();
    host.close();
  });

  /** Every test also shows that the page threw nothing, and asked for nothing but its own files. */
  return async () => {
    const url = `http://127.0.0.1:${host.address().port}/playground/`;
    const page = await context.newPage();
    const faults = [];
    requested.length = 0;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(url).origin))
        faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.evaluate(() => localStorage.clear());
      await page.close();
      expect(faults).toEqual([]);
      expect(
        requested.filter((line) => !/^GET \/playground\/([\w-]+\.(js|css))?$/.test(line)),
      ).toEqual([]);
    });
    await page.goto(url);
    await page.getByText("No errors.").waitFor();
    return page;
  };
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The path of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return download.path();
}

export async function write(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export const modelText = async (page) =>
  (await page.locator(".cm-line").allTextContents()).join("\n");

/** Waits for the text to show in a part of the page. */
export const sees = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor({ state: "attached" });

export async function setOptions(page, options) {
  for (const [name, value] of Object.entries(options)) {
    await page.locator(`#option-${name}`).evaluate((field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }, String(value));
  }
}

/** Drops a file on the editor, which must not take it for text. */
export async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(contents)]],
  );
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
}

/** Fits, and returns how the run ended. */
export async function fit(page) {
  await press(page, "Fit");
  await page.locator("#results[aria-busy=false]").waitFor({ state: "attached", timeout: 50_000 });
  return page.locator("#results").getAttribute("data-state");
}
