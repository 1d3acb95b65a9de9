/// <reference lib="dom" />
// A report's files, drawn where there is no browser.
import { DOMParser, parseHTML } from "linkedom";
import { drawWholeFigure } from "./draw/whole-figure";
import { element } from "./html/element";
import { renderPage } from "./html/page";
import { STYLESHEET } from "./html/stylesheet";
import { type Chapter, isChart } from "./parts";

/** The policy lets the page run nothing and fetch nothing. */
const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 52rem; margin: auto; padding: 1rem; }${STYLESHEET}</style>`;

export function htmlText(chapters: Chapter[], colophon: string): string {
  const { document } = parseHTML("<!doctype html><html><head></head><body></body></html>");
  // linkedom escapes the text of a paragraph, but not that of a <title>.
  const title = element(document, "p", chapters.map((it) => it.title).join("; ")).innerHTML;
  return `<!doctype html>
<html lang="en">
<head>
${HEAD}
<title>${title}</title>
</head>
<body>${renderPage(document, chapters, colophon).outerHTML}</body>
</html>
`;
}

/** Each figure by its file's name, which begins with its chapter's number where there are several. */
export function svgTexts(chapters: Chapter[]): Map<string, string> {
  const document = new DOMParser().parseFromString(
    "<svg/>",
    "image/svg+xml",
  ) as unknown as Document;
  const drawn = chapters
    .map(({ sections }) => sections.flatMap(({ parts }) => parts.filter(isChart)))
    .filter((charts) => charts.length > 0);
  return new Map(
    drawn.flatMap((charts, i) =>
      charts.map((chart) => [
        `${drawn.length > 1 ? `${i + 1}-` : ""}${chart.id}.svg`,
        `${drawWholeFigure(document, chart).outerHTML}\n`,
      ]),
    ),
  );
}
