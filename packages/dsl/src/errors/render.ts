import type { Diagnostic, Span } from "./diagnostic";

/** The line and column at which a span starts, both counted from 1. */
export function locate({ source, start }: Span): { line: number; column: number } {
  const lines = source.text.slice(0, start).split("\n");
  return { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

export function renderDiagnostic({ span, message }: Diagnostic): string {
  const { line, column } = locate(span);
  return `${span.source.name}:${line}:${column}: ${message}`;
}
