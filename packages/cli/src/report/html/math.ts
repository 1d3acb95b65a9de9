/// <reference lib="dom" />
import type { EquationGroup } from "@tenor/dsl/typeset";
import temml from "temml";
import { element } from "./element";
import { mathWidth, widest } from "./math-width";

/** In ems: the stylesheet gives the left sides of equations at least so much. */
const LEAST_LEFT = 9;

/** Paper cannot scroll, so the stylesheet shrinks what would be too wide for it. */
function withWidth(holder: HTMLElement, ems: number): HTMLElement {
  holder.setAttribute("style", `--ems: ${Math.ceil(ems)}`);
  return holder;
}

/** MathML, which needs no script and no font of its own. Temml escapes the text in it. */
export function renderMath(document: Document, latex: string, display = false): HTMLElement {
  const holder = element(document, display ? "div.formula" : "span");
  holder.innerHTML = temml.renderToString(latex, { displayMode: display, maxExpand: Infinity });
  return display ? withWidth(holder, mathWidth(holder)) : holder;
}

export function renderEquations(document: Document, group: EquationGroup): HTMLElement {
  const sides = group.equations.flatMap(({ left, right }) =>
    [left, `{} ${right}`].map((side) => renderMath(document, `\\displaystyle ${side}`)),
  );
  const [left, right] = [0, 1].map((side) =>
    widest(sides.filter((_, i) => i % 2 === side).map(mathWidth)),
  );
  return element(
    document,
    "div.equations",
    element(document, "p.label", group.title),
    withWidth(element(document, "div.aligned", ...sides), Math.max(left, LEAST_LEFT) + right),
  );
}
