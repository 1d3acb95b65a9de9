import { createFiles } from "../files/write";
import { libraryNames } from "../models/library";
import { loadSource, standaloneText } from "../models/load";
import { readModel, type ModelInput } from "../models/source";
import { validate } from "./options";

export interface LibraryModel {
  name: string;
  title: string;
  description: string;
}

export async function listModels(): Promise<LibraryModel[]> {
  return libraryNames().map((name) => {
    const { title, description } = loadSource(readModel(name));
    return { name, title, description };
  });
}

/** A model's text with `extends` resolved, also written to `file` if one is given. */
export async function newModel(model: ModelInput, file?: string): Promise<string> {
  validate("newModel", { file });
  const text = standaloneText(readModel(model));
  if (file !== undefined) createFiles(new Map([[file, [text]]]));
  return text;
}
