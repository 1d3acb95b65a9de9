/// <reference lib="dom" />
// A page that runs no script cannot measure a formula, so its width is reckoned beforehand.

/** In ems. */
const LETTER = 0.5;
const OPERATOR = 0.8;
const CELL_PADDING = 0.8;
const SCRIPT_SCALE = 0.75;

const sum = (widths: number[]): number => widths.reduce((a, b) => a + b, 0);
export const widest = (widths: number[]): number => widths.reduce((a, b) => Math.max(a, b), 0);

/** About how many ems some MathML takes. */
export function mathWidth(node: Element): number {
  const widths = Array.from(node.children, mathWidth);
  switch (node.localName) {
    case "mi":
    case "mn":
    case "mtext":
      return [...node.textContent!].length * LETTER;
    case "mo":
      return OPERATOR;
    case "mspace":
      return parseFloat(node.getAttribute("width") ?? "0");
    case "msub":
    case "msup":
    case "msubsup":
      return widths[0] + SCRIPT_SCALE * widest(widths.slice(1));
    case "mfrac":
    case "mtable":
    case "munder":
    case "munderover":
      return widest(widths);
    case "mtd":
      return sum(widths) + CELL_PADDING;
    default:
      return sum(widths);
  }
}
