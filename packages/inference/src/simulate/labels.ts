import { matrixOf } from "../graph/matrix";
import { inverse } from "../graph/matrix-functions";
import type { Random } from "../random/random";

/** A label, counted from 1; NaN if the probabilities are not numbers. */
export function drawLabel(probabilities: number[], random: Random): number {
  let rest = random.uniform() * probabilities.reduce((a, b) => a + b);
  return probabilities.findIndex((probability) => (rest -= probability) < 0) + 1 || NaN;
}

/** The stationary distribution of a transition matrix, given by rows: it solves (I - P' + 11') p = 1. */
export function stationaryLabels(transition: number[], size: number): number[] {
  const system = matrixOf(size, size, (i, j) => Number(i === j) - transition[j * size + i] + 1);
  return (inverse(system) as number[][]).map((row) => row.reduce((a, b) => a + b));
}
