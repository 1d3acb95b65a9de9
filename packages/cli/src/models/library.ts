import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Source } from "@tenor/dsl";
import { readText } from "../data/csv";
import { modelsFolder } from "../paths";

export const MODEL_EXTENSION = ".tenor";

export function libraryNames(): string[] {
  return readdirSync(join(modelsFolder(), "library"))
    .filter((file) => file.endsWith(MODEL_EXTENSION))
    .map((file) => basename(file, MODEL_EXTENSION))
    .sort();
}

/** Its name is no path, so that a user's own `dns.tenor` may extend the library's. */
export function librarySource(name: string): Source | undefined {
  if (!libraryNames().includes(name)) return undefined;
  const file = name + MODEL_EXTENSION;
  return { name: `<library>/${file}`, text: readText(join(modelsFolder(), "library", file)) };
}
