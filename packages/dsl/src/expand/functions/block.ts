import { fail } from "../../errors/fault";
import type { Expression } from "../../syntax/tree";
import { allowedCellCount, concatenated, describe, mismatchHint, unify, type Dim } from "../dims";
import type { Tensor } from "../tensor";
import type { Arguments } from "./arguments";

type Part<S> = Tensor<S> & { node: Expression };

function gridOf<S>(args: Arguments<S>): Part<S>[][] {
  const [grid] = args.nodes;
  const rows =
    grid.kind === "list" ? grid.items.map((row) => (row.kind === "list" ? row.items : [])) : [];
  if (rows.length === 0 || rows.some((row) => row.length === 0 || row.length !== rows[0].length)) {
    fail(grid.span, "`block` needs rows of equal length, written out", "`block([[A, B], [C, 0]])`");
  }
  return rows.map((row) =>
    row.map((node) => {
      const value = args.context.evaluate(node, args.scope);
      if (value.axes.length === 0 || value.axes.length === 2) return { ...value, node };
      const hint = "`[v]` is a row, and `[v]'` a column";
      return fail(
        node.span,
        `a block must be a matrix or a scalar, not ${describe(value.axes)}`,
        hint,
      );
    }),
  );
}

/** The axis that the matrices in a row (0) or a column (1) of blocks share. */
function sharedAxis<S>(parts: Part<S>[], side: 0 | 1): Dim {
  const matrices = parts.filter(({ axes }) => axes.length > 0);
  return matrices.reduce(
    (shared, { axes, node }) =>
      unify(shared, axes[side]) ??
      fail(
        node.span,
        `${describe(axes)} does not line up with the other blocks in its ${side ? "column" : "row"}`,
        mismatchHint([shared, axes[side]]),
      ),
    matrices[0]?.axes[side] ?? { size: 1 },
  );
}

/** `block([[A, B], [C, 0]])`, where a 0 takes the size that its row and column leave it. */
export function block<S>(args: Arguments<S>): Tensor<S> {
  const grid = gridOf(args);
  const heights = grid.map((row) => sharedAxis(row, 0));
  const widths = grid[0].map((_, j) =>
    sharedAxis(
      grid.map((row) => row[j]),
      1,
    ),
  );
  const axes = [concatenated(heights), concatenated(widths)];
  allowedCellCount(axes, args.span);

  const lineOf = (part: Part<S>, line: number, height: number, width: number): S[] => {
    if (part.axes.length > 0) return part.cells.slice(line * width, (line + 1) * width);
    if (height * width > 1 && args.scalars.valueOf(part.cells[0]) !== 0) {
      fail(part.node.span, "only 0 can fill a block", "for an identity, write `eye(dim)`");
    }
    return new Array<S>(width).fill(part.cells[0]);
  };
  const lines = grid.flatMap((row, i) =>
    Array.from({ length: heights[i].size }, (_, line) =>
      row.flatMap((part, j) => lineOf(part, line, heights[i].size, widths[j].size)),
    ),
  );
  return { axes, cells: lines.flatMap((line) => line) };
}
