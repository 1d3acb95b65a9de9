import { derivatives } from "../../graph/derivative";
import { interpreter } from "../../graph/interpret";
import { type Node, PARAMS, type Scalar } from "../../graph/node";
import { INPUTS } from "./motion";

export interface Point {
  params: number[];
  slots: ArrayLike<number>;
  /** Those that are left out are 0. */
  inputs?: ArrayLike<number>;
}

/** Gives a row for each scalar: its slope in each of `variables`, and then its value. */
export function linearise(scalars: Scalar[], variables: Node[]): (point: Point) => number[][] {
  const chosen = new Set(variables);
  const evaluate = interpreter(
    scalars.flatMap((scalar) => {
      const slopes = derivatives(scalar, (leaf) => chosen.has(leaf));
      return [...variables.map((variable) => slopes.get(variable) ?? 0), scalar];
    }),
  );
  const width = variables.length + 1;
  return ({ params, slots, inputs }) => {
    const cells = evaluate(({ symbol, index }) => {
      if (symbol === PARAMS) return params[index];
      return symbol === INPUTS ? (inputs?.[index] ?? 0) : slots[index];
    });
    return scalars.map((_, i) => cells.slice(i * width, (i + 1) * width));
  };
}
