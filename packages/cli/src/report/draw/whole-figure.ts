/// <reference lib="dom" />
import type { Chart } from "../parts";
import { INK } from "../styles";
import { drawSwatch, legendOf, SWATCH } from "./legend";
import { drawPanel, SIZES } from "./panel";
import { CHARACTER_WIDTH, FONT, SVG_NAMESPACE, svgElement } from "./svg";

const MARGIN = 10;
const LEGEND_LINE = 20;
const GRID_COLUMNS = 4;

/** A chart and its legend as one drawing, on white so that it can be read on any background. */
export function drawWholeFigure(document: Document, chart: Chart): SVGElement {
  const size = chart.wide ? SIZES.wide : SIZES.small;
  const columns = chart.wide ? 1 : Math.min(GRID_COLUMNS, chart.panels.length);
  const placed = (x: number, y: number, ...children: SVGElement[]): SVGElement =>
    svgElement(document, "g", { transform: `translate(${MARGIN + x},${MARGIN + y})` }, ...children);

  let [x, y] = [0, 0];
  const keys = [...legendOf(chart)].map(([label, layer]) => {
    const length = Math.round(SWATCH.width + 20 + label.length * CHARACTER_WIDTH);
    if (x > 0 && x + length > columns * size.width) [x, y] = [0, y + LEGEND_LINE];
    const text = svgElement(document, "text", { x: SWATCH.width + 5, y: 10 }, label);
    x += length;
    return placed(x - length, y, drawSwatch(document, layer), text);
  });
  const top = keys.length > 0 ? y + LEGEND_LINE : 0;
  const panels = chart.panels.map((panel, i) =>
    placed(
      (i % columns) * size.width,
      top + Math.floor(i / columns) * size.height,
      drawPanel(document, panel, size),
    ),
  );
  const width = columns * size.width + 2 * MARGIN;
  const height = top + Math.ceil(panels.length / columns) * size.height + 2 * MARGIN;
  return svgElement(
    document,
    "svg",
    {
      ...{ xmlns: SVG_NAMESPACE, width, height, viewBox: `0 0 ${width} ${height}`, fill: INK },
      ...{ "font-family": FONT.family, "font-size": FONT.size },
    },
    svgElement(document, "title", {}, chart.caption),
    svgElement(document, "rect", { width, height, fill: "white" }),
    ...keys,
    ...panels,
  );
}
