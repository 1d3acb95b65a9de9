import { nonlinearCells, slopesOf } from "../graph/linearity";
import { DATA, isLoadOf, type Node, STATES } from "../graph/node";
import { observedValues } from "../lower/lower";
import { lowerTemplate } from "../lower/template";
import type { Fitted } from "../results/kept-draws";

/**
 * The cells of states that are in the yields' own units. Where a yield moves one for one with a cell,
 * as with a level, those are that cell and the others of its state in which the yield is linear.
 */
export function statesInPercent({ model, dataset }: Pick<Fitted, "model" | "dataset">): string[] {
  const template = lowerTemplate(model, dataset);
  const { expanded } = template;
  const found = new Set<string>();
  for (const { value, centre } of observedValues(template)) {
    if (!isLoadOf(value, DATA)) continue;
    if (!dataset.bindings.get(expanded.columns[value.index].data)?.maturities) continue;
    const { of: slopes } = slopesOf(centre, ({ symbol }) => symbol === STATES);
    for (const { cells } of expanded.states) {
      const read = (cells as Node[]).filter((cell) => slopes.has(cell));
      if (!read.some((cell) => slopes.get(cell) === 1)) continue;
      for (const cell of read) {
        const isLinear = nonlinearCells(centre, (leaf) => leaf === cell).length === 0;
        if (isLinear) found.add(expanded.stateCells[cell.index]);
      }
    }
  }
  return [...found];
}
