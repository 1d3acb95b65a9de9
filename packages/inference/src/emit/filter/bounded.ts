import {
  add,
  divide,
  exp,
  less,
  max,
  min,
  multiply,
  negate,
  select,
  sqrt,
  square,
  subtract,
} from "../../graph/algebra";
import { leavesIn } from "../../graph/linearity";
import { hasOp, type Node, type Scalar } from "../../graph/node";
import { conjuncts } from "../../lower/constraints";
import type { Factor } from "../../lower/factor";

/** Today's bounds on a cell; infinite at dates that have none. */
export interface Bounds {
  lower?: Scalar;
  upper?: Scalar;
}

export interface Normal {
  mean: Scalar;
  sd: Scalar;
}

/** The bounds that truncation puts on each of `cells`, where they read none of them. */
export function boundsOn(cells: Node[], factors: Factor[]): Bounds[] {
  const bounds = cells.map((): Bounds => ({}));
  const isFixed = (bound: Scalar): boolean =>
    leavesIn([bound], (leaf) => cells.includes(leaf)).length === 0;
  for (const factor of factors) {
    if (factor.kind !== "normaliser" || !hasOp(factor.logDensity, "log")) continue;
    for (const condition of conjuncts(factor.logDensity.args[0])) {
      if (!hasOp(condition, "less")) continue;
      const [below, above] = condition.args;
      const [capped, floored] = [below, above].map((side) => bounds[cells.indexOf(side as Node)]);
      const { flag } = factor.dates!;
      if (floored && isFixed(below))
        floored.lower = select(flag, below, floored.lower ?? -Infinity);
      if (capped && isFixed(above)) capped.upper = select(flag, above, capped.upper ?? Infinity);
    }
  }
  return bounds;
}

/** Further from a bound than this many sds, a normal does not feel it. */
const FAR = 100;

/** Roughly the moments of a normal that is cut below. The constants fit its hazard, which only shapes a proposal. */
function above({ mean, sd }: Normal, lower: Scalar): Normal {
  const cut = max(divide(subtract(lower, mean), sd), -FAR);
  const inside = multiply(0.8, exp(multiply(cut, subtract(0.75, multiply(0.3, cut)))));
  const hazard = select(less(cut, 0), inside, add(cut, divide(1, add(cut, 1.25))));
  const gap = subtract(hazard, cut);
  return {
    mean: add(mean, multiply(sd, hazard)),
    sd: multiply(sd, divide(gap, sqrt(add(1, square(gap))))),
  };
}

/** A normal most of whose mass is within the bounds, however far outside them `normal` lies. */
export function within(normal: Normal, { lower, upper }: Bounds): Normal {
  let { mean, sd } = normal;
  if (lower !== undefined && upper !== undefined) {
    mean = min(mean, upper);
    sd = min(sd, divide(subtract(upper, lower), 2));
  }
  if (lower !== undefined) ({ mean, sd } = above({ mean, sd }, lower));
  if (upper === undefined) return { mean, sd };
  const mirrored = above({ mean: negate(mean), sd }, negate(upper));
  return { mean: negate(mirrored.mean), sd: mirrored.sd };
}
