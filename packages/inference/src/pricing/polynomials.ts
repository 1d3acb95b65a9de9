import { pushTo } from "../collections";
import { type Equations, pack } from "../flow/system";
import { call, sum } from "../graph/algebra";
import { type Matrix, matrixOf } from "../graph/matrix";
import type { Scalar } from "../graph/node";

/** A coefficient times some states, given by their numbers. */
export type Term = [coefficient: Scalar, ...states: number[]];

/** Numbers the monomials, and adds up the terms of each. What is 0 by construction is left out. */
function collect(polynomials: Term[][]): Pick<Equations<Scalar>, "products" | "rates"> {
  const one = polynomials.length;
  const products: [number, number][] = [];
  const numbers = new Map<string, number>();
  const times = (left: number, right: number): number => {
    if (left === one) return right;
    const key = `${left} ${right}`;
    if (!numbers.has(key)) numbers.set(key, one + products.push([left, right]));
    return numbers.get(key)!;
  };
  const rates = polynomials.map((terms) => {
    const parts = new Map<number, Scalar[]>();
    for (const [coefficient, ...states] of terms) {
      if (coefficient === 0) continue;
      pushTo(parts, states.sort((a, b) => a - b).reduce(times, one), coefficient);
    }
    return [...parts].map(([monomial, all]) => ({ monomial, coefficient: sum(all) }));
  });
  return { products, rates };
}

/**
 * Solves the equations that give each state the rate of its polynomial, from 0, in one call.
 * Returns the states at each time, which are NaN unless `valid` holds.
 */
export function solveFromZero(polynomials: Term[][], times: Scalar[], valid: Scalar): Matrix {
  const states = polynomials.length;
  const equations = pack({ valid, states, ...collect(polynomials), times });
  const results = call("flow", states * times.length, equations);
  return matrixOf(times.length, states, (m, i) => results[m * states + i]);
}
