import { isDated, type Scalar } from "../graph/node";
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

/** At most one for each state. A second bound, or one that changes with the date, stays a wall. */
export function findFloors({ factors, latent, table, template }: ModelGraph): Floor[] {
  const states = template.expanded.states.flatMap(({ cells }) => cells);
  const bounds = factors.flatMap((factor) => {
    if (factor.kind !== "normaliser" || !factor.dates) return [];
    const values = valuesOf(factor.law);
    return truncationOf(factor.law).flatMap(({ lower, upper }, i) => {
      const [bound, side] = lower === -Infinity ? [upper, -1] : [lower, 1];
      const isFloor = states.includes(values[i]) && bound !== Infinity && !isDated(bound);
      return isFloor ? [{ value: values[i], bound, side, dates: factor.dates! }] : [];
    });
  });
  return latent.flatMap(({ column, unknown }) => {
    const own = bounds.filter(({ value }) => typeof value !== "number" && value.index === column);
    if (own.length === 0) return [];
    const { bound, side } = own.reduce((a, b) => (b.dates.count > a.dates.count ? b : a));
    const alike = own.filter((other) => other.bound === bound && other.side === side);
    const dates = table.dates((t) => unknown.has(t) && alike.some(({ dates }) => dates.has(t)));
    return [{ column, bound, side, dates }];
  });
}
