import { InputError, locate } from "@tenor/dsl";
import { readText } from "../data/csv";

export function readJson(path: string, revive?: (key: string, value: unknown) => unknown): unknown {
  const text = readText(path);
  try {
    return JSON.parse(text, revive);
  } catch (error) {
    const { message } = error as SyntaxError;
    throw new InputError(`${path}${placeOf(message, text)}: not valid JSON: ${message}`);
  }
}

export function jsonText(value: unknown): string {
  const plain = (_: string, part: unknown): unknown =>
    part instanceof Float64Array ? [...part] : part;
  return `${JSON.stringify(value, plain, 2)}\n`;
}

/** ":line:column", where the parser's message gives an offset. */
function placeOf(message: string, text: string): string {
  const start = Number(/at position (\d+)/.exec(message)?.[1]);
  if (Number.isNaN(start)) return "";
  const { line, column } = locate({ source: { name: "", text }, start, end: start });
  return `:${line}:${column}`;
}
