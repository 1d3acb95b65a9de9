/// <reference lib="dom" />
// A report's files, drawn where there is no browser.
import { DOMParser, parseHTML } from "linkedom";
import { drawWholeFigure } from "./draw/whole-figure";
import { renderPage } from "./html/page";
import { type Chapter, isChart } from "./parts";

function emptyPage(): Document {
  return parseHTML('<!doctype html><html lang="en"><head></head><body></body></html>').document;
}

export function htmlText(chapters: Chapter[], colophon: string): string {
  const document = emptyPage();
  renderPage(document, chapters, colophon);
  return `<!doctype html>\n${document.documentElement.outerHTML}\n`;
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
