import { isDated, type Node, type Scalar } from "../graph/node";
import { truncationOf, valuesOf } from "../lower/laws";
import type { ModelGraph } from "../lower/lower";
import type { Dates } from "../lower/table";

/** A bound that a truncation puts on one side of a state. */
export interface Floor {
  column: number;
  bound: Scalar;
  /** 1 where the state lies above the bound, and -1 where below. */
  side: number;
  /** Where the state is unknown and so bounded. */
  dates: Dates;
}

/** Absent unless each bounded state has one bound alone, which does not change with the date. */
export function findFloors({ factors, latent, table, template }: ModelGraph): Floor[] | undefined {
  const states = template.expanded.states.flatMap(({ cells }) => cells);
  const bounds = factors.flatMap((factor) => {
    if (factor.kind !== "normaliser" || !factor.dates) return [];
    const { dates, law } = factor;
    const values = valuesOf(law);
    return truncationOf(law).flatMap(({ lower, upper }, i) =>
      [
        { bound: lower, side: 1 },
        { bound: upper, side: -1 },
      ]
        .filter(({ bound, side }) => states.includes(values[i]) && bound !== -side * Infinity)
        .map((one) => ({ ...one, column: (values[i] as Node).index, dates })),
    );
  });
  const floors: Floor[] = [];
  for (const { column, unknown } of latent) {
    const own = bounds.filter((one) => one.column === column);
    if (own.length === 0) continue;
    const [{ bound, side }] = own;
    if (isDated(bound) || own.some((one) => one.bound !== bound || one.side !== side))
      return undefined;
    const dates = table.dates((t) => unknown.has(t) && own.some((one) => one.dates.has(t)));
    floors.push({ column, bound, side, dates });
  }
  return floors;
}
