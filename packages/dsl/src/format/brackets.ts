import type { Doc } from "prettier";
import { builders } from "prettier/doc";
import type { Cursor } from "./cursor";

const { fill, group, hardline, indent, line, softline } = builders;

/**
 * How items lie between brackets. `tight` stays on one line; `stacked` has one to a line where
 * they do not all fit, and `rows` always; `packed` fills each line.
 */
export type Arrangement = "tight" | "stacked" | "rows" | "packed";

/** An opening bracket, items between commas, and a closing bracket. */
export function printBracketed<Item>(
  cursor: Cursor,
  items: Item[],
  printItem: (item: Item) => Doc,
  arrangement: Arrangement,
): Doc {
  const tight = arrangement === "tight";
  const edge = tight || items.length === 0 ? "" : softline;
  const opening = cursor.take();
  const first = items.length > 0 ? cursor.gap(edge) : "";
  const parts = printSeparated(cursor, items, printItem, () => (tight ? " " : line));
  const body = [first, arrangement === "packed" ? fill(parts) : parts];
  const comments = cursor.takeComments();
  const closing = [indent(comments), comments.length > 0 ? hardline : edge, cursor.take()];
  return group([opening, tight ? body : indent(body), closing], {
    shouldBreak: arrangement === "rows",
  });
}

/** Items with their commas, alternating with the gaps after those, as `fill` wants them. */
export function printSeparated<Item>(
  cursor: Cursor,
  items: Item[],
  printItem: (item: Item) => Doc,
  separator: () => Doc,
): Doc[] {
  return items.flatMap((item, i) =>
    i < items.length - 1
      ? [[printItem(item), cursor.after("")], cursor.gap(separator())]
      : [printItem(item)],
  );
}
