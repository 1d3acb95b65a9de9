import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@tenor/dsl";
import { modelsFolder } from "../../paths";
import { checkChoices, type DataOptions } from "../options";
import { fieldsOf, type Field } from "./field";
import { readGrid } from "./grid";
import { toTable } from "./table";

export interface Source {
  /** The `data` statement that `--data NAME=FILE` keeps it for. */
  boundTo?: string;
  fields: Field[];
}

export interface Sources {
  sources: Source[];
  bundled: boolean;
  /** The options given, with what is known of the bundled sample filled in. */
  options: DataOptions;
  notes: string[];
}

const BUNDLED_FILES = ["us-treasury.csv", "us-macro.csv"];
const BINDING = /^([\p{L}_][\p{L}\p{N}_]*)=(.*)$/su;

export function openSources(options: DataOptions): Sources {
  checkChoices(options);
  if (options.data?.length) {
    return { sources: options.data.map(openArgument), bundled: false, options, notes: [] };
  }
  return {
    sources: BUNDLED_FILES.map((file) => ({
      fields: readFields(join(modelsFolder(), "data", file), `the bundled ${file}`),
    })),
    bundled: true,
    options: { ...options, quote: options.quote ?? "par" },
    notes: ["No --data was given, so the bundled US sample is used."],
  };
}

/** The fields that a statement may use: those of the files bound to it, or else of the free files. */
export function fieldsFor(name: string | undefined, sources: Source[]): Field[] {
  const owner = isBound(name, sources) ? name : undefined;
  return sources.filter(({ boundTo }) => boundTo === owner).flatMap(({ fields }) => fields);
}

export function isBound(name: string | undefined, sources: Source[]): boolean {
  return sources.some(({ boundTo }) => boundTo === name);
}

/** The parts of a `--data` argument. */
export function splitBinding(argument: string): { boundTo?: string; path: string } {
  const binding = existsSync(argument) ? null : BINDING.exec(argument);
  return { boundTo: binding?.[1], path: binding?.[2] ?? argument };
}

function openArgument(argument: string): Source {
  const { boundTo, path } = splitBinding(argument);
  if (!path) throw new InputError(`--data ${argument}: the file's name is missing`);
  return { boundTo, fields: readFields(path, path) };
}

function readFields(path: string, shownAs: string): Field[] {
  return fieldsOf(toTable(shownAs, readGrid(path)));
}
