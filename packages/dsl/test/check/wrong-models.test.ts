import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, renderDiagnostic } from "../../src";

const folder = new URL("wrong/", import.meta.url);
const names = readdirSync(folder).filter((name) => name.endsWith(".tenor"));

test.each(names)("%s gives the messages in the file beside it", async (name) => {
  const { model, errors } = check({ name, text: readFileSync(new URL(name, folder), "utf8") });
  expect(model).toBeUndefined();
  await expect(`${errors.map(renderDiagnostic).join("\n\n")}\n`).toMatchFileSnapshot(
    `wrong/${name.replace(".tenor", ".txt")}`,
  );
});
