/// <reference lib="dom" />
import type { Chart, Layer } from "../parts";
import { svgElement } from "./svg";

export const SWATCH = { width: 22, height: 12 };

/** The first layer that has each label. */
export function legendOf({ panels }: Chart): Map<string, Layer> {
  const keys = new Map<string, Layer>();
  for (const layer of panels.flatMap(({ layers }) => layers))
    if (layer.label && !keys.has(layer.label)) keys.set(layer.label, layer);
  return keys;
}

export function drawSwatch(document: Document, { kind, colour, opacity, dash }: Layer): SVGElement {
  const { width, height } = SWATCH;
  if (kind === "dots")
    return svgElement(document, "circle", { cx: width / 2, cy: height / 2, r: 3, fill: colour });
  if (kind === "band" || kind === "shade")
    return svgElement(document, "rect", { width, height, fill: colour, "fill-opacity": opacity });
  return svgElement(document, "path", {
    d: `M0,${height / 2}h${width}`,
    stroke: colour,
    "stroke-width": 2,
    "stroke-dasharray": dash,
  });
}
