import type { Editor } from "../editor/editor";
import type { Problem } from "../protocol";
import { element, part } from "./dom";

/** Lists the problems under the editor, since a phone cannot hover over their marks. */
export function listProblems(problems: Problem[], editor: Editor): void {
  const items = problems.map(({ from, to, severity, message }) => {
    const place = element("b", {}, `${severity} in line ${editor.lineAt(from)}: `);
    const words = message.split("`").map((text, i) => (i % 2 ? element("code", {}, text) : text));
    const onclick = (): void => editor.select(from, to);
    return element("li", { className: severity }, element("button", { onclick }, place, ...words));
  });
  const none = element("li", { className: "sound" }, "No errors.");
  part("problems").replaceChildren(...(items.length > 0 ? items : [none]));
}
