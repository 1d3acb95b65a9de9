/// <reference lib="dom" />
// A report's files, drawn where there is no browser.
import { DOMParser, parseHTML } from "linkedom";
import { drawWholeFigure } from "./draw/whole-figure";
import { element } from "./html/element";
import { renderPage } from "./html/page";
import { STYLESHEET } from "./html/stylesheet";
import { type Chapter, figureNames } from "./parts";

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

/** Each figure by its file's name. */
export function svgTexts(chapters: Chapter[]): Map<string, string> {
  const document = new DOMParser().parseFromString(
    "<svg/>",
    "image/svg+xml",
  ) as unknown as Document;
  return new Map(
    [...figureNames(chapters)].map(([chart, name]) => [
      `${name}.svg`,
      `${drawWholeFigure(document, chart).outerHTML}\n`,
    ]),
  );
}
