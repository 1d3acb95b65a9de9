import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { InputError } from "@tenor/dsl";
import { replaceFile } from "../files/write";
import { readModel, type ModelInput } from "../models/source";
import { validate } from "./options";

export interface FormatOptions {
  /** Rewrite the model's file if formatting changes it. */
  write?: boolean;
}

export interface Formatted {
  text: string;
  changed: boolean;
}

export async function format(model: ModelInput, options: FormatOptions = {}): Promise<Formatted> {
  const { write } = validate("format", options);
  const source = readModel(model);
  if (write && source.name !== model) {
    throw new InputError(`${source.name}: only a model file of your own can be rewritten`);
  }
  const { formatModel } = await import("@tenor/dsl/format");
  const text = await formatModel(source);
  const changed = text !== source.text;
  if (write && changed) rewrite(source.name, text);
  return { text, changed };
}

function rewrite(path: string, text: string): void {
  // Bytes that could not be decoded stand in the text as this character, and would be lost.
  if (text.includes("\uFFFD") && !isUtf8(readFileSync(path))) {
    throw new InputError(`${path}: this file is not UTF-8, so it was left alone; save it as UTF-8`);
  }
  replaceFile(path, text);
}
