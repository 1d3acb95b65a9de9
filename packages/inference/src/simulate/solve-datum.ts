// Finds the present datum at which an observed expression, such as a growth rate, has a value.
import { add, divide, exp, log, multiply, negate, power, subtract } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import { interpreter, type Leaves } from "../graph/interpret";
import { DATA, isLoadOf, type Node, type Op, type Scalar } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import { lagged } from "../kernel/kernel";

/** From an operation's result and its other argument, the argument at `side`. */
type Inverse = (result: Scalar, other: Scalar, side: number) => Scalar | undefined;

const INVERSES: Partial<Record<Op, Inverse>> = {
  add: (result, other) => subtract(result, other),
  subtract: (result, other, side) => (side === 0 ? add(result, other) : subtract(other, result)),
  multiply: (result, other) => divide(result, other),
  divide: (result, other, side) => (side === 0 ? multiply(result, other) : divide(other, result)),
  negate: (result) => negate(result),
  log: (result) => exp(result),
  exp: (result) => log(result),
  sqrt: (result) => multiply(result, result),
  power: (result, other, side) => (side === 0 ? power(result, divide(1, other)) : undefined),
};

const presentData = (scalar: Scalar): Node[] =>
  loadsOf([scalar], DATA).filter(({ lag }) => lag === 0);

/** The one present datum that an expression reads, if it reads just one. */
export function datumUnder(expression: Scalar): Node | undefined {
  const [datum, ...others] = presentData(expression);
  return others.length === 0 ? datum : undefined;
}

/** The datum as a formula, where the expression holds it once. */
export function invert(expression: Node, value: Scalar): Scalar | undefined {
  if (isLoadOf(expression, DATA)) return value;
  const { op, args } = expression;
  const [side, second] = args.flatMap((arg, i) => (presentData(arg).length > 0 ? [i] : []));
  const inner = second === undefined ? INVERSES[op]?.(value, args[1 - side], side) : undefined;
  return inner === undefined ? undefined : invert(args[side] as Node, inner);
}

/** The datum as a number, for any expression. */
export interface Solver {
  datum: Node;
  /** NaN where there is none. */
  solve(value: number, leaves: Leaves): number;
}

const MOST_STEPS = 200;
const TOLERANCE = 1e-11;

/** Newton's method from the datum's last value, halving any step that does not help. */
export function solverOf(expression: Node): Solver | undefined {
  const datum = datumUnder(expression);
  if (!datum) return undefined;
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
