/// <reference lib="dom" />
import type { Digest } from "../digest";
import type { Part, Section, Verdict } from "../parts";
import { verdictOf } from "../sections/fit-sections";
import { renderChart } from "./chart";
import { element } from "./element";
import { renderEquations } from "./math";
import { renderTable } from "./table";

export function renderBanner(document: Document, { sound, text }: Verdict): HTMLElement {
  return element(document, sound ? "p.sound" : "p.warning", text);
}

export function renderVerdict(document: Document, digest: Digest): HTMLElement {
  return renderBanner(document, verdictOf(digest));
}

function renderPart(document: Document, part: Part): HTMLElement {
  if (typeof part === "string") return element(document, "p", part);
  if ("warning" in part) return renderBanner(document, { sound: false, text: part.warning });
  if ("equations" in part) return renderEquations(document, part);
  return "rows" in part ? renderTable(document, part) : renderChart(document, part);
}

export function renderSection(document: Document, { title, parts }: Section): HTMLElement {
  const rendered = parts.map((part) => renderPart(document, part));
  return element(document, "section", element(document, "h2", title), ...rendered);
}
