import { unique } from "../collections";
import type { Compiled } from "../compile";
import { type Node, PARAMS } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { type Formula, stacked } from "./formulas/notation";

/** One step of a sweep, in words. */
export interface Block {
  updates: string[];
  sampler: string;
  reason: string;
  /** Its full conditional, or its target, in the model's own names: plain text, of several lines. */
  conditional: string;
  /** The same, as one display formula. Runs of earlier releases lack it. */
  latex?: string;
}

export function written(lines: Formula[]): Pick<Block, "conditional" | "latex"> {
  const { text, latex } = stacked(lines);
  return { conditional: text, latex };
}

export const listed = (names: string[]): string => unique(names).join(", ");

/** A param's own name where `cells` hold all of it, and otherwise the names of those cells. */
export function namesOf({ graph }: Compiled, cells: Node[]): string[] {
  const { params, paramCells } = graph.template.expanded;
  const chosen = new Set(cells);
  return params.flatMap((param) => {
    const own = loadsOf(param.cells, PARAMS);
    const taken = own.filter((cell) => chosen.has(cell));
    if (taken.length === own.length && own.length > 0) return [param.name];
    return taken.map(({ index }) => paramCells[index]);
  });
}

/** A state's own name where `columns` hold all that is latent of it, and otherwise the names of those cells. */
export function stateNames({ graph }: Compiled, columns: number[]): string[] {
  const { latent, template } = graph;
  const names = latent
    .filter(({ column }) => columns.includes(column))
    .map(({ name, column }) => {
      const isWhole = latent.every((cell) => cell.name !== name || columns.includes(cell.column));
      return isWhole ? name : (template.expanded.stateCells[column] ?? name);
    });
  return unique(names);
}
