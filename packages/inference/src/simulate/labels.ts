import { matrixOf } from "../graph/matrix";
import { inverse } from "../graph/matrix-functions";

/** The stationary distribution of a transition matrix, given by rows: it solves (I - P' + 11') p = 1. */
export function stationaryLabels(transition: number[], size: number): number[] {
  const system = matrixOf(size, size, (i, j) => Number(i === j) - transition[j * size + i] + 1);
  return (inverse(system) as number[][]).map((row) => row.reduce((a, b) => a + b));
}
