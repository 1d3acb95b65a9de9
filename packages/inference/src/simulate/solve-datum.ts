import { derivatives } from "../graph/derivative";
import { interpreter, type Leaves } from "../graph/interpret";
import { DATA, type Node } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { lagged } from "../kernel/kernel";

/** Finds the present datum at which an expression in data, such as a growth rate, has a value. */
export interface Solver {
  datum: Node;
  /** NaN where there is none. */
  solve(value: number, leaves: Leaves): number;
}

const MOST_STEPS = 200;
const TOLERANCE = 1e-11;

/** Newton's method from the datum's last value, halving any step that does not help. */
export function solverOf(expression: Node): Solver | undefined {
  const [datum, ...others] = loadsOf([expression], DATA).filter(({ lag }) => lag === 0);
  if (!datum || others.length > 0) return undefined;
  const slope = derivatives(expression, (leaf) => leaf === datum).get(datum) ?? 0;
  const evaluate = interpreter([expression, slope]);
  const solve: Solver["solve"] = (value, leaves) => {
    let [best, miss, step] = [leaves(lagged(datum, 1)) || 1, Infinity, 0];
    for (let i = 0; i < MOST_STEPS; i++) {
      const [found, rise] = evaluate((leaf) => (leaf === datum ? best + step : leaves(leaf)));
      if (Math.abs(found - value) < miss) {
        [best, miss, step] = [best + step, Math.abs(found - value), (value - found) / rise];
      } else step /= 2;
      if (miss <= TOLERANCE * (1 + Math.abs(value))) return best;
    }
    return NaN;
  };
  return { datum, solve };
}
