import type { EquationGroup } from "@tenor/dsl/typeset";
import { jsonText } from "../files/json";
import { renderCsv } from "./csv";
import { renderEquations, renderLatex } from "./latex";
import type { Table } from "./table";
import { renderText } from "./text";

export interface FormatFlags {
  json?: boolean;
  csv?: boolean;
  latex?: boolean;
}

/** What a command has to say to a reader: paragraphs and tables, the main table first. */
export type Page = (string | Table)[];

/**
 * With --csv or --latex, what is not in that format goes to standard error, so none is lost.
 * Only --latex prints the model's equations.
 */
export function print(
  flags: FormatFlags,
  json: object,
  page: Page,
  equations: EquationGroup[] = [],
): void {
  if (flags.json) return printJson(json);
  if (!flags.csv && !flags.latex) return printText(page, process.stdout);
  const tables = page.filter((part) => typeof part !== "string");
  const chosen = flags.csv ? tables.slice(0, 1) : tables;
  const rest = page.filter((part) => typeof part === "string" || !chosen.includes(part));
  const typeset = (): string[] => [...equations.map(renderEquations), ...chosen.map(renderLatex)];
  printText(flags.csv ? chosen.map(renderCsv) : typeset(), process.stdout);
  printText(rest, process.stderr);
}

export function printJson(value: object): void {
  process.stdout.write(jsonText(value));
}

/** Prints warnings and notes on standard error. */
export function warn(messages: string[]): void {
  for (const message of messages) process.stderr.write(`${message}\n`);
}

function printText(page: Page, stream: NodeJS.WriteStream): void {
  const parts = page.map((part) => (typeof part === "string" ? part : renderText(part)));
  const text = parts.filter((part) => part !== "").join("\n\n");
  if (text) stream.write(`${text}\n`);
}
