/// <reference lib="dom" />
import type { EquationGroup } from "@tenor/dsl/typeset";
import temml from "temml";
import { element } from "./element";

/** MathML, which needs no script and no font of its own. Temml escapes the text in it. */
export function renderMath(document: Document, latex: string, display = false): HTMLElement {
  const holder = element(document, display ? "div.formula" : "span");
  holder.innerHTML = temml.renderToString(latex, { displayMode: display, maxExpand: Infinity });
  return holder;
}

export function renderEquations(document: Document, group: EquationGroup): HTMLElement {
  const sides = group.equations.flatMap(({ left, right }) =>
    [left, `{} ${right}`].map((side) => renderMath(document, `\\displaystyle ${side}`)),
  );
  return element(
    document,
    "div.equations",
    element(document, "p.label", group.title),
    element(document, "div.aligned", ...sides),
  );
}
