/// <reference lib="dom" />

/** `tag` may end in a class, as `p.note` does. Strings become text, never markup. */
export function element(
  document: Document,
  tag: string,
  ...children: (Node | string)[]
): HTMLElement {
  const [name, className] = tag.split(".");
  const made = document.createElement(name);
  if (className) made.className = className;
  for (const child of children) made.append(child);
  return made;
}
