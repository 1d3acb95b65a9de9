import quickselect from "quickselect";
import { mean, quantile, variance } from "./moments";

/** A mean, with the median and a 90% band. All are NaN if a draw is. */
export interface Band {
  mean: number;
  q05: number;
  q50: number;
  q95: number;
}

export interface Distribution extends Band {
  sd: number;
}

/** Reorders `draws`, putting in place just those that the quantiles read: a full sort takes several times as long. */
export function bandOf(draws: Float64Array): Band {
  const [centre, last] = [mean(draws), draws.length - 1];
  if (Number.isNaN(centre)) return { mean: NaN, q05: NaN, q50: NaN, q95: NaN };
  let placed = 0;
  const at = (probability: number): number => {
    // Rounded as `quantile` rounds it.
    const place = 1 + last * probability;
    for (const rank of [Math.floor(place) - 1, Math.ceil(place) - 1]) {
      if (rank < placed) continue;
      quickselect(draws as unknown as number[], rank, placed, last);
      placed = rank + 1;
    }
    return quantile(draws, probability);
  };
  return { mean: centre, q05: at(0.05), q50: at(0.5), q95: at(0.95) };
}

export function distributionOf(draws: Float64Array): Distribution {
  const { mean, ...quantiles } = bandOf(draws.slice());
  return { mean, sd: Math.sqrt(variance(draws)), ...quantiles };
}
