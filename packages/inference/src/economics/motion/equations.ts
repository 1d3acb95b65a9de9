import type { Law } from "@tenor/dsl";
import { add, divide, exp, log, multiply, negate, power, subtract } from "../../graph/algebra";
import { cholesky, type Matrix, submatrix } from "../../graph/matrix";
import { DATA, isLoadOf, type Node, type Op, type Scalar, STATES } from "../../graph/node";
import { loadsOf } from "../../graph/traverse";
import { asNormal, truncationOf, valuesOf } from "../../lower/laws";
import type { Template } from "../../lower/template";

/** One independent part of a `state` or an `observe`. */
export interface Equation {
  law: Law<Scalar>;
  /** Of each of its values. */
  names: string[];
  isObservation: boolean;
}

/** The root of a law's covariance, with its values in the given order; for a Student-t law, its scale. */
export function spreadOf(law: Law<Scalar>, order: number[]): Matrix {
  if (law.kind === "scalar") return [[law.args.at(-1)!]];
  return cholesky(submatrix(asNormal(law)!.covariance, order));
}

/** The places of those of a law's values that are truncated. */
export function boundedCells(law: Law<Scalar>): number[] {
  return truncationOf(law).flatMap(({ lower, upper }, i) =>
    lower === -Infinity && upper === Infinity ? [] : [i],
  );
}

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

/** The present datum at which an expression, such as a growth rate, has a value, if it holds it once. */
function solve(expression: Node, value: Scalar): Scalar | undefined {
  if (isLoadOf(expression, DATA)) return value;
  const { op, args } = expression as Node;
  const [side, second] = args.flatMap((arg, i) => (presentData(arg).length > 0 ? [i] : []));
  const inner = second === undefined ? INVERSES[op]?.(value, args[1 - side], side) : undefined;
  return inner === undefined ? undefined : solve(args[side] as Node, inner);
}

/** Gives the right side for each state, observed expression and datum, only when it is asked for. */
export type Definitions = Map<Scalar, () => Scalar | undefined>;

/** `sidesOf` says what stands for the values of an equation. It is called at most once for each. */
export function definitionsOf(
  { expanded, graph }: Template,
  sidesOf: (equation: Equation) => Scalar[],
): Definitions {
  const definitions: Definitions = new Map();
  const define = (target: Scalar, side: () => Scalar): void => {
    const [datum, ...others] = presentData(target);
    if (datum && others.length === 0) definitions.set(datum, () => solve(target as Node, side()));
    definitions.set(target, side);
  };
  [...expanded.states, ...expanded.observations].forEach(({ laws, cells, cellNames }, place) => {
    for (const law of laws) {
      const values = valuesOf(law);
      const names = values.map((value) => cellNames[cells.indexOf(value)]);
      const isObservation = place >= expanded.states.length;
      let sides: Scalar[] | undefined;
      values.forEach((value, i) =>
        define(value, () => (sides ??= sidesOf({ law, names, isObservation }))[i]),
      );
    }
  });
  for (const { value, stateCell } of expanded.exactObservations) {
    define(value, () => graph.series(STATES, stateCell));
  }
  return definitions;
}
