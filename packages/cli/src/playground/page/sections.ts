import { renderSection, type Section } from "../../report/index";
import { isChart, type Part } from "../../report/parts";
import { element, part, pause } from "./dom";

/** Few enough to draw between two keystrokes. */
const PANELS_AT_ONCE = 8;

/** A grid of panels in slices; anything else whole. */
function slicesOf(whole: Part): Part[] {
  if (!isChart(whole) || whole.wide) return [whole];
  return Array.from({ length: Math.ceil(whole.panels.length / PANELS_AT_ONCE) }, (_, i) => ({
    ...whole,
    panels: whole.panels.slice(i * PANELS_AT_ONCE, (i + 1) * PANELS_AT_ONCE),
  }));
}

/** Draws a section a little at a time, so that the page goes on answering, until another takes its place. */
async function draw(section: Section): Promise<void> {
  const holder = element("section", { ariaLabel: section.title });
  part("section").replaceChildren(holder);
  part("results").ariaBusy = "true";
  for (const whole of section.parts) {
    for (const [i, slice] of slicesOf(whole).entries()) {
      await pause();
      if (!holder.isConnected) return;
      const drawn = renderSection(document, { ...section, parts: [slice] }).lastElementChild!;
      if (i === 0) holder.append(drawn);
      else holder.lastElementChild!.lastElementChild!.append(...drawn.lastElementChild!.children);
    }
  }
  part("results").ariaBusy = "false";
}

/** Shows one of the report's sections, and a button for each. */
export function offerSections(sections: Section[], firstId: string): void {
  const choose = (chosen: number): void => {
    buttons.forEach((button, i) => (button.ariaPressed = String(i === chosen)));
    void draw(sections[chosen]);
  };
  const buttons = sections.map(({ title }, i) =>
    element("button", { onclick: () => choose(i) }, title),
  );
  part("sections").replaceChildren(...buttons);
  choose(
    Math.max(
      0,
      sections.findIndex(({ id }) => id === firstId),
    ),
  );
}
