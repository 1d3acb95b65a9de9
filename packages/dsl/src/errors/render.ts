import type { Diagnostic, Span } from "./diagnostic";

const LINE_BREAK = /\r\n?|\n/;

/** The most characters shown on either side of where a span starts. */
const REACH = 120;

/** The lines up to a span's start, of which the last is the part of its own line before it. */
function linesBefore({ source, start }: Span): string[] {
  return source.text
    .slice(0, start)
    .replace(/^\uFEFF/, "")
    .split(LINE_BREAK);
}

/** The line and column at which a span starts, both counted from 1. */
export function locate(span: Span): { line: number; column: number } {
  const lines = linesBefore(span);
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** Tabs would shift the marks, and other control characters could drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function width(text: string): number {
  return [...text.replace(/\p{M}/gu, "")].length;
}

function renderPlace(span: Span, message: string, hint?: string): string {
  const { line, column } = locate(span);
  const before = linesBefore(span)[line - 1];
  const [after] = span.source.text.slice(span.start, span.start + REACH + 1).split(LINE_BREAK);
  const left = before.length > REACH ? `…${before.slice(-REACH)}` : before;
  const right = after.length > REACH ? `${after.slice(0, REACH)}…` : after;
  const marks = "^".repeat(Math.max(1, width(right.slice(0, span.end - span.start))));
  const number = String(line).padStart(5);
  return [
    `${span.source.name}:${line}:${column}: ${message}`,
    `${number} │ ${left}${right}`,
    `${" ".repeat(number.length)} │ ${" ".repeat(width(left))}${marks} ${hint ?? ""}`,
  ]
    .map((row) => printable(row).trimEnd())
    .join("\n");
}

/** `file:line:column: message`, then the line with the span marked, then any related place. */
export function renderDiagnostic({ span, message, hint, related }: Diagnostic): string {
  const main = renderPlace(span, message, hint);
  return related ? `${main}\n${renderPlace(related.span, related.message)}` : main;
}
