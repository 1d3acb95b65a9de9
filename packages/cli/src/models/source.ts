import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse } from "node:path";
import { didYouMean, InputError, type Source } from "@tenor/dsl";
import { readText } from "../data/csv";
import { libraryNames, librarySource, MODEL_EXTENSION } from "./library";

/**
 * The name of a library model, the path of a file, or a model's text. `name` stands for the path
 * of the text: errors cite it, and `extends` is relative to it.
 */
export type ModelInput = string | { text: string; name?: string };

export function readModel(model: ModelInput): Source {
  if (typeof model === "string" && model !== "")
    return librarySource(model) ?? readModelFile(model);
  if (typeof model === "object" && typeof model?.text === "string") {
    return { name: String(model.name ?? `model${MODEL_EXTENSION}`), text: model.text };
  }
  throw new InputError("the model must be a library name, a path, or { text }");
}

/** Finds what `extends` names: a library model, or a path from the file that says it. */
export function resolveExtends(name: string, from: Source): Source | undefined {
  const path = isAbsolute(name) ? name : join(dirname(from.name), name);
  return librarySource(name) ?? (existsSync(path) ? fileSource(path) : undefined);
}

/** The file's name without folder or extension. */
export function shortName(source: Source): string {
  return parse(source.name).name;
}

function fileSource(path: string): Source {
  return { name: path, text: readText(path) };
}

function readModelFile(path: string): Source {
  if (path.includes("\n")) throw new InputError("give a model's text as { text }, not as a string");
  if (existsSync(path) || basename(path) !== path) return fileSource(path);
  throw new InputError(`${path}: no such file or library model; ${suggestion(path)}`);
}

function suggestion(name: string): string {
  if (existsSync(name + MODEL_EXTENSION)) return `did you mean \`${name}${MODEL_EXTENSION}\`?`;
  const names = libraryNames();
  const stem = basename(name, MODEL_EXTENSION);
  if (names.includes(stem)) return `did you mean \`${stem}\`?`;
  return didYouMean(stem, names) ?? `the library has ${names.join(", ")}`;
}
