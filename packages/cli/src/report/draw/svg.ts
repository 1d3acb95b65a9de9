/// <reference lib="dom" />
export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
export const FONT = { family: "Helvetica, Arial, sans-serif", size: 11 };
/** Generous, as no font is at hand to measure. */
export const CHARACTER_WIDTH = 6.2;

type Attributes = Record<string, string | number | undefined>;

export function withAttributes<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  return element;
}

/** Strings become text, never markup. */
export function svgElement(
  document: Document,
  tag: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): SVGElement {
  const element = withAttributes(document.createElementNS(SVG_NAMESPACE, tag), attributes);
  // XML cannot hold control characters.
  element.append(
    ...children.map((it) => (typeof it === "string" ? it.replace(/\p{Cc}/gu, " ") : it)),
  );
  return element;
}
