/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/** Children that are strings stay text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A part of index.html. */
export function part<Kind = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function failure(message: string): HTMLElement {
  return element("pre", { className: "failure", role: "alert" }, message);
}

/** Says something under the toolbar, until the next thing is said. */
export function announce(...message: (Node | string)[]): void {
  part("notice").replaceChildren(...message);
}

export function download(name: string, contents: string | Blob): void {
  const href = URL.createObjectURL(new Blob([contents]));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Lets the browser draw, and answer the user, in the middle of a long job. */
export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
