import { unique } from "../collections";
import { type Node, TABLE } from "../graph/node";
import type { Loop } from "./kernel";
import { ADJOINT_SUFFIX } from "./reverse";
import type { Step } from "./schedule";
import type { Statement } from "./statements";

/** The memory that a program's kernels share. */
export interface Layout {
  /** The length of each array of cells. */
  cells: Record<string, number>;
  /** The number of columns in each array of series. */
  series: Record<string, number>;
}

function placeOf(statement: Statement): Node | undefined {
  if (statement.kind === "store") return statement.store.target;
  return statement.kind === "define" ? (statement.from ?? statement.node) : undefined;
}

/** The cells and series that a step loads or stores. */
function placesOf(step: Step): Node[] {
  const places: Node[] = [];
  for (const piece of step.pieces) {
    for (const statement of piece) {
      const place = placeOf(statement);
      if (place?.op === "cell" || place?.op === "series") places.push(place);
    }
  }
  return places;
}

/** Grows the `declared` arrays to hold all that the steps touch. */
export function layOut(steps: Step[], declared: Layout): Layout {
  const layout = { cells: { ...declared.cells }, series: { ...declared.series } };
  for (const { op, symbol, index } of steps.flatMap(placesOf)) {
    const sizes = op === "cell" ? layout.cells : layout.series;
    sizes[symbol] = Math.max(sizes[symbol] ?? 0, index + 1);
  }
  return layout;
}

/** How many rows of each array of series the steps touch, where the date picks the row. */
export function reachOf(steps: Step[]): Record<string, number> {
  const reach: Record<string, number> = {};
  for (const step of steps) {
    if (!step.loop || step.loop.rows.to <= step.loop.rows.from) continue;
    const { rows, cursors = {} } = step.loop;
    for (const { op, symbol, lag } of placesOf(step)) {
      if (op === "cell" || symbol in cursors) continue;
      if (rows.from < lag) throw new Error(`A kernel reads before the start of ${symbol}.`);
      reach[symbol] = Math.max(reach[symbol] ?? 0, rows.to - lag);
    }
  }
  return reach;
}

/** The arrays whose rows a settling loop shares between dates: its own, and their adjoints. */
export function sharedArrays(loop: Loop): string[] {
  const own = unique(loop.stores.map(({ target }) => target.symbol));
  return [...own, ...own.map((array) => array + ADJOINT_SUFFIX)];
}

/** The columns of the table that must repeat for a settled loop to skip a date. */
export function inputsOfSettling(step: Step): number[] {
  const own = sharedArrays(step.loop!);
  const inputs = placesOf(step).filter(
    ({ op, symbol }) => op === "series" && !own.includes(symbol),
  );
  if (inputs.some(({ symbol, lag }) => symbol !== TABLE || lag !== 0)) {
    throw new Error("A loop that settles may read only the table and its own past.");
  }
  return inputs.map(({ index }) => index);
}
