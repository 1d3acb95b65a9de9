import { mean, quantile, variance } from "./moments";

export interface Distribution {
  mean: number;
  sd: number;
  q05: number;
  q50: number;
  q95: number;
}

export function describeSorted(sorted: Float64Array): Distribution {
  const isKnown = !Number.isNaN(sorted.at(-1));
  const [q05, q50, q95] = [0.05, 0.5, 0.95].map((p) => (isKnown ? quantile(sorted, p) : NaN));
  return { mean: mean(sorted), sd: Math.sqrt(variance(sorted)), q05, q50, q95 };
}
