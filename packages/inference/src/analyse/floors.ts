import { isDated, type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { cutsOf, valuesOf } from "../lower/laws";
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

/** A bound that reads a state, as an observation's may, bounds that state in turn. */
function hasStateInBound({ factors, latent }: ModelGraph): boolean {
  const bounds = factors
    .flatMap((factor) => (factor.kind === "normaliser" ? cutsOf(factor.law) : []))
    .flatMap(({ lower, upper }) => [lower, upper]);
  return loadsOf(bounds, STATES).some(({ index }) => latent.some(({ column }) => column === index));
}

/** Absent unless each bounded state has one bound alone, which does not change with the date. */
export function findFloors(model: ModelGraph): Floor[] | undefined {
  if (hasStateInBound(model)) return undefined;
  const { factors, latent, table } = model;
  const bounds = factors.flatMap((factor) => {
    if (factor.kind !== "normaliser" || !factor.dates) return [];
    const { dates, law } = factor;
    const values = valuesOf(law);
    // An observed value reads a state where its blanks have become one.
    return cutsOf(law).flatMap(({ lower, upper }, i) =>
      loadsOf([values[i]], STATES).flatMap(({ index: column }) =>
        [
          { bound: lower, side: 1, column, dates },
          { bound: upper, side: -1, column, dates },
        ].filter(({ bound, side }) => bound !== -side * Infinity),
      ),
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
