/// <reference lib="dom" />
import { drawSwatch, legendOf, SWATCH } from "../draw/legend";
import { drawPanel, SIZES } from "../draw/panel";
import { svgElement, withAttributes } from "../draw/svg";
import type { Chart, Values } from "../parts";
import { thinnedTrace, traceChart } from "../trace";
import { element } from "./element";

export function renderChart(document: Document, chart: Chart): HTMLElement {
  const keys = [...legendOf(chart)].map(([label, layer]) =>
    element(
      document,
      "span",
      svgElement(document, "svg", SWATCH, drawSwatch(document, layer)),
      label,
    ),
  );
  const sizes = chart.wide ? (["wide", "narrow"] as const) : (["small"] as const);
  const panels = chart.panels.flatMap((panel) =>
    sizes.map((size) => withAttributes(drawPanel(document, panel, SIZES[size]), { class: size })),
  );
  return element(
    document,
    "figure",
    element(document, "figcaption", chart.caption),
    element(document, "div.legend", ...keys),
    element(document, chart.wide ? "div.stack" : "div.grid", ...panels),
  );
}

export function traceFigure(
  document: Document,
  traces: { name: string; chains: Values[] }[],
  caption?: string,
): HTMLElement {
  const thinned = traces.map(({ name, chains }) => ({ name, trace: thinnedTrace(chains) }));
  return renderChart(document, { ...traceChart(thinned), ...(caption && { caption }) });
}
