// What a report holds, as plain data. HTML, SVG and LaTeX are each made from these.
import type { EquationGroup } from "@tenor/dsl/typeset";
import type { Table } from "../output/table";

export type Values = ArrayLike<number>;

export interface Axis {
  /** With its units. */
  label: string;
  /** Values are milliseconds since 1970. */
  dates?: boolean;
  /** Only whole numbers get ticks. */
  whole?: boolean;
  /** Values are places in this list. */
  categories?: string[];
  /** Values that it must reach. */
  covers?: number[];
  /** It has no ticks, as its scale means little. */
  bare?: boolean;
}

export interface Style {
  colour: string;
  dash?: string;
  width?: number;
  opacity?: number;
  /** Its entry in the legend. */
  label?: string;
}

/** A `shade` is a probability, on an axis of its own at the right. NaN leaves a gap. */
export type Layer = Style & { x: Values; y: Values } & (
    { kind: "line" | "dots" | "stems" | "shade" } | { kind: "band"; upper: Values }
  );

export interface Panel {
  title: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
  /** The height of a line of reference. */
  rule?: number;
}

export interface Chart {
  /** Names its SVG file, so it holds no text of a user's. */
  id: string;
  caption: string;
  /** Each panel takes the page's width. Otherwise they form a grid. */
  wide?: boolean;
  panels: Panel[];
}

export interface Warning {
  warning: string;
}

export type Part = string | Warning | Table | EquationGroup | Chart;

export interface Section {
  id: string;
  title: string;
  parts: Part[];
}

/** One run, one backtest, or the evidence of several runs. */
export interface Chapter {
  title: string;
  /** Lines under the title. */
  about: string[];
  verdict?: Verdict;
  sections: Section[];
}

export interface Verdict {
  sound: boolean;
  text: string;
}

export function isChart(part: Part): part is Chart {
  return typeof part !== "string" && "panels" in part;
}

/** Each chart's name as a file, which begins with its chapter's number where there are several. */
export function figureNames(chapters: Chapter[]): Map<Chart, string> {
  const drawn = chapters
    .map(({ sections }) => sections.flatMap(({ parts }) => parts.filter(isChart)))
    .filter((charts) => charts.length > 0);
  return new Map(
    drawn.flatMap((charts, i) =>
      charts.map((chart) => [chart, drawn.length > 1 ? `${i + 1}-${chart.id}` : chart.id]),
    ),
  );
}

/** Leaves out the parts that are empty, and the section if no more than sentences remain. */
export function section(id: string, title: string, all: (Part | false)[]): Section[] {
  const parts = all.filter((part): part is Part => {
    if (typeof part === "string" || !part) return Boolean(part);
    return "rows" in part ? part.rows.length > 0 : !isChart(part) || part.panels.length > 0;
  });
  return parts.some((part) => typeof part !== "string") ? [{ id, title, parts }] : [];
}

/** What must be said before all else where there are several chapters, as it may lie far down. */
export function alarmsOf(chapters: Chapter[]): string[] {
  return chapters.flatMap(({ title, verdict }) =>
    chapters.length > 1 && verdict && !verdict.sound ? [`${title}: ${verdict.text}`] : [],
  );
}
