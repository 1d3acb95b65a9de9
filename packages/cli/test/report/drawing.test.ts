import { nameToLatex, typesetModel } from "@tenor/dsl/typeset";
import { DOMParser, parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { loadSource } from "../../src/models/load";
import { libraryNames } from "../../src/models/library";
import { readModel } from "../../src/models/source";
import { densities } from "../../src/report/density";
import { scaleOf } from "../../src/report/draw/axes";
import { pointsOf } from "../../src/report/draw/points";
import { htmlText, svgTexts } from "../../src/report/files";
import { traceFigure } from "../../src/report/html/chart";
import { renderEquations } from "../../src/report/html/math";
import { latexDocument } from "../../src/report/latex-document";
import { counting, line } from "../../src/report/styles";

const { document } = parseHTML("<html><body></body></html>");

test("every library model's equations can be set as MathML", () => {
  const groups = libraryNames().flatMap((name) => typesetModel(loadSource(readModel(name))));
  const distinct = new Map(groups.map((group) => [JSON.stringify(group), group]));
  for (const group of distinct.values()) {
    const { outerHTML } = renderEquations(document, group);
    expect(outerHTML).toContain("<math");
    expect(outerHTML).not.toMatch(/error"|ParseError|\\/);
  }
});

describe("a density is within an eighth of its greatest height", () => {
  const exactly = (inverse) => Float64Array.from(counting(4000), (i) => inverse((i + 0.5) / 4000));
  test.each([
    ["uniform, up to its bounds", (p) => p, () => 1],
    ["exponential", (p) => -Math.log(1 - p), (x) => Math.exp(-x)],
    ["inverse gamma", (p) => -1 / Math.log(p), (x) => Math.exp(-1 / x) / x ** 2],
  ])("%s, as a prior", (_, inverse, density) => {
    const { x, prior } = densities(
      exactly((p) => inverse(0.1 + 0.8 * p)),
      exactly(inverse),
    );
    const errors = x.map((at, i) => Math.abs(prior[i] - density(at)));
    expect(Math.max(...errors)).toBeLessThan(Math.max(...x.map(density)) / 8);
  });
});

test("a long line is thinned, and keeps its spikes and its gaps", () => {
  const y = counting(10_000).map((t) => (t === 4321 ? 9 : t > 7000 && t < 7500 ? NaN : t % 2));
  const points = pointsOf(line(counting(y.length), y), 100);
  expect(points.length).toBeLessThanOrEqual(200);
  expect(points).toContainEqual({ x: 4321, y: 9, upper: 9 });
  expect(points.some((point) => Number.isNaN(point.y))).toBe(true);
});

test.each([
  [{ dates: true }, ["2020-10-31", "2023-09-30"].map(Date.parse), ["2021", "2022", "2023"]],
  [{ dates: true }, ["2021-12-31", "2022-09-30"].map(Date.parse), ["2022-01", "2022-07"]],
  [{ whole: true }, [0, 2], ["0", "1", "2"]],
  [{}, [-0.25, 0.25], ["−0.2", "0.0", "0.2"]],
  [{}, [0, 6e-9], ["0", "2e−9", "4e−9", "6e−9"]],
])("the ticks of %o over %o", (axis, values, labels) => {
  const { ticks, format } = scaleOf({ label: "", ...axis }, values, 150, true);
  expect(ticks.map(format)).toEqual(labels);
});

test.each([[[]], [[[], []]], [[[1], [1]]], [[[NaN, 2, Infinity]]]])(
  "a trace can be drawn from the first draw on: %j",
  (chains) => {
    expect(traceFigure(document, [{ name: "mu", chains }]).outerHTML).not.toMatch(/NaN|Infinity/);
  },
);

test("markup stays text wherever a report shows text", () => {
  const text = '"></title></svg><script>x</script> &lt; \\input{x}';
  const panel = {
    title: text,
    x: { label: text, categories: [text] },
    y: { label: text },
    layers: [line([0], [1], { label: text })],
  };
  const parts = [
    ...[text, { warning: text }, { id: "chart", caption: text, panels: [panel] }],
    { title: text, columns: { a: text }, rows: [[text]] },
    { title: "Priors", equations: [{ left: nameToLatex(text), right: "= 1" }] },
  ];
  const sections = [{ id: "all", title: text, parts }];
  const chapters = [{ title: text, about: [text], verdict: { sound: false, text }, sections }];
  const holders = (root) =>
    [...root.querySelectorAll("*")].filter((it) => !it.children.length && it.textContent === text);

  const html = htmlText(chapters, "");
  expect(html).not.toContain("<script");
  const tags = holders(parseHTML(html).document).map(({ localName }) => localName);
  expect(tags).toEqual(expect.arrayContaining(["h1", "h2", "p", "figcaption", "text", "th", "td"]));

  const svg = svgTexts(chapters).get("chart.svg");
  expect(svg).not.toContain("<script");
  // Two titles, and the texts of the legend, the tick, the heading and the two axes.
  expect(holders(new DOMParser().parseFromString(svg, "image/svg+xml"))).toHaveLength(7);
  expect(latexDocument(chapters)).not.toContain("\\input");
});
