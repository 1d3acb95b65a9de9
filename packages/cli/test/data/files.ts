import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@tenor/dsl";
import { afterAll } from "vitest";
import { loadDataset } from "../../src/data";

export const folder = mkdtempSync(join(tmpdir(), "tenor-data-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const YIELDS = { name: "y", kind: "yields" };
export const SERIES = { name: "z", kind: "series" };

export function write(content, name = "a.csv") {
  const path = join(mkdtempSync(join(folder, "file-")), name);
  writeFileSync(path, content);
  return path;
}

/** Writes a.csv, b.csv, … from texts whose lines are separated by " / ". */
export function files(...texts) {
  return texts.map((text, i) => write(`${text.replaceAll(" / ", "\n")}\n`, `${"abc"[i]}.csv`));
}

export function load(needs, texts, options = {}) {
  return loadDataset(needs, { data: files(...texts), ...options });
}

export function valuesOf(dataset, name) {
  return dataset.bindings.get(name).columns.map((column) => [...column.values]);
}

/** The message of the InputError that `action` throws. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("it was not refused");
}
