/// <reference lib="dom" />
import * as Plot from "@observablehq/plot";
import type { Layer, Panel } from "../parts";
import { INK } from "../styles";
import { type Scale, scaleOf } from "./axes";
import { isolated, type Point, pointsOf } from "./points";
import { CHARACTER_WIDTH, FONT, svgElement, withAttributes } from "./svg";

export interface Size {
  width: number;
  height: number;
}

/** A wide panel is drawn again for a phone, as shrinking it would leave its text too small. */
export const SIZES = {
  small: { width: 200, height: 150 },
  wide: { width: 800, height: 190 },
  narrow: { width: 350, height: 170 },
} satisfies Record<string, Size>;

const PIXELS_FOR_A_BUCKET = 2;
const GREY = "#666";

function marksOf(layer: Layer, points: Point[], [low, high]: Scale["domain"]): Plot.Markish[] {
  const { colour, opacity, dash: strokeDasharray, width: strokeWidth = 1.3 } = layer;
  const area = { x: "x", fill: colour, fillOpacity: opacity };
  const stroke = { x: "x", y: "y", stroke: colour, strokeOpacity: opacity, strokeWidth };
  const dots = (own: Point[], r: number): Plot.Markish[] =>
    own.length > 0 ? [Plot.dot(own, { ...area, y: "y", r })] : [];
  switch (layer.kind) {
    case "line":
      return [
        Plot.line(points, { ...stroke, strokeDasharray, strokeLinecap: "butt" }),
        ...dots(isolated(points), 1.5),
      ];
    case "dots":
      return dots(points, 2.6);
    case "stems":
      return [Plot.ruleX(points, stroke)];
    case "band":
      return [
        Plot.areaY(points, { ...area, y1: "y", y2: "upper" }),
        points.length === 1
          ? Plot.ruleX(points, { ...stroke, y: undefined, y1: "y", y2: "upper", strokeWidth: 8 })
          : null,
      ];
    case "shade": {
      const y2 = ({ y }: Point): number => low + y * (high - low);
      return [Plot.areaY(points, { ...area, y1: low, y2, curve: "step" })];
    }
  }
}

function probabilityAxis([low, high]: Scale["domain"]): Plot.Markish {
  return Plot.axisY([low, (low + high) / 2, high], {
    anchor: "right",
    tickSize: 3,
    tickFormat: (_, i) => String(i / 2),
    label: null,
  });
}

function plotOf(document: Document, panel: Panel, { width, height }: Size): SVGSVGElement {
  const { layers, rule } = panel;
  const points = layers.map((layer) => pointsOf(layer, width / PIXELS_FOR_A_BUCKET));
  const hasShade = layers.some(({ kind }) => kind === "shade");
  const heights = points
    .filter((_, i) => layers[i].kind !== "shade")
    .flatMap((own) => own.flatMap(({ y, upper }) => [y, upper]));
  const [marginTop, marginBottom, marginRight] = [22, panel.x.label ? 34 : 24, hasShade ? 42 : 16];
  const y = scaleOf(panel.y, [...heights, rule ?? NaN], height - marginTop - marginBottom, false);
  // Stacked panels share a margin, so that their dates line up.
  const characters = Math.max(
    width > SIZES.small.width ? 4 : 0,
    ...y.ticks.map((at) => y.format(at).length),
  );
  const marginLeft = Math.round(8 + characters * CHARACTER_WIDTH + (panel.y.label ? 14 : 0));
  const length = width - marginLeft - marginRight;
  const x = scaleOf(
    panel.x,
    points.flat().map((point) => point.x),
    length,
    true,
  );
  const common = { label: null, tickSize: 3 };
  return Plot.plot({
    ...{ document, width, height, marginTop, marginRight, marginBottom, marginLeft },
    x: { ...common, type: "linear", domain: x.domain, ticks: x.ticks, tickFormat: x.format },
    y: { type: "linear", domain: y.domain, axis: null },
    marks: [
      Plot.ruleY(y.ticks, { stroke: "#e6e6e6" }),
      Plot.axisY(y.ticks, { ...common, tickFormat: y.format }),
      rule === undefined ? null : Plot.ruleY([rule], { stroke: GREY }),
      layers.map((layer, i) => marksOf(layer, points[i], y.domain)),
      hasShade ? probabilityAxis(y.domain) : null,
      Plot.frame({ anchor: "bottom", stroke: GREY }),
    ],
  }) as SVGSVGElement;
}

function labelsOf(document: Document, panel: Panel, { width, height }: Size): SVGElement[] {
  const text = (content: string, attributes: Record<string, string | number>): SVGElement[] =>
    content ? [svgElement(document, "text", attributes, content)] : [];
  const upright = (x: number): { transform: string } => ({
    transform: `translate(${x},${height / 2 - 6}) rotate(-90)`,
  });
  // A long title is squeezed, since names often differ only at their ends.
  const isLong = panel.title.length * CHARACTER_WIDTH > width - 8;
  return [
    ...text(panel.title, {
      ...{ x: 2, y: 13, "text-anchor": "start", "font-weight": "bold" },
      ...(isLong && { textLength: width - 8, lengthAdjust: "spacingAndGlyphs" }),
    }),
    ...text(panel.x.label, { x: width / 2 + 8, y: height - 5 }),
    ...text(panel.y.label, upright(10)),
    ...text(
      panel.layers.some(({ kind }) => kind === "shade") ? "probability" : "",
      upright(width - 4),
    ),
  ];
}

/** One panel, styled by attributes alone, so that it looks the same in a page and in a file. */
export function drawPanel(document: Document, panel: Panel, size: Size): SVGSVGElement {
  const svg = plotOf(document, panel, size);
  svg.querySelector("style")?.remove();
  svg.removeAttribute("class");
  // A tenth of a pixel is enough, and takes a third off the file.
  for (const path of Array.from(svg.querySelectorAll("path")))
    path.setAttribute("d", path.getAttribute("d")?.replace(/(\.\d)\d+/g, "$1") ?? "");
  svg.append(...labelsOf(document, panel, size));
  svg.prepend(svgElement(document, "title", {}, panel.title));
  return withAttributes(svg, {
    role: "img",
    color: INK,
    "font-family": FONT.family,
    "font-size": FONT.size,
  });
}
