/// <reference lib="dom" />
import { withAttributes } from "../draw/svg";
import { alarmsOf, type Chapter } from "../parts";
import { element } from "./element";
import { renderBanner, renderSection } from "./section";

function renderLinks(document: Document, links: { title: string; id: string }[]): HTMLElement[] {
  const anchors = links.map(({ title, id }) =>
    withAttributes(element(document, "a", title), { href: `#${id}` }),
  );
  return links.length > 1 ? [element(document, "nav", ...anchors)] : [];
}

function renderChapter(document: Document, chapter: Chapter, id: string): HTMLElement {
  const { title, about, verdict } = chapter;
  const sections = chapter.sections.map((section) => ({ ...section, id: `${id}-${section.id}` }));
  const article = element(
    document,
    "article",
    element(document, "h1", title),
    ...(verdict ? [renderBanner(document, verdict)] : []),
    element(document, "p.about", about.join("\n")),
    ...renderLinks(document, sections),
    ...sections.map((it) => withAttributes(renderSection(document, it), { id: it.id })),
  );
  return withAttributes(article, { id });
}

export function renderPage(document: Document, chapters: Chapter[], colophon: string): HTMLElement {
  const links = chapters.map(({ title }, i) => ({ title, id: `part-${i + 1}` }));
  return element(
    document,
    "main.tenor-report",
    ...alarmsOf(chapters).map((text) => renderBanner(document, { sound: false, text })),
    ...renderLinks(document, links),
    ...chapters.map((chapter, i) => renderChapter(document, chapter, links[i].id)),
    element(document, "footer", colophon),
  );
}
