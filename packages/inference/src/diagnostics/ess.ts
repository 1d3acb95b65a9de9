import { autocovariances } from "./autocovariance";
import { splitChains } from "./chains";
import { mean, variance } from "./moments";

/** A sequence shorter than this has no effective size. */
export const MIN_LENGTH = 3;

/** The effective sample size of the mean, on split chains. NaN if constant or too short. */
export function effectiveSize(chains: Float64Array[]): number {
  return unsplitEffectiveSize(splitChains(chains));
}

/**
 * The effective size of sequences of one length (Vehtari et al. 2021, section 3.2). Pairs of
 * autocorrelations are summed while positive, and made to decrease (Geyer 1992). The last term
 * and the cap are those of R's `posterior`.
 */
export function unsplitEffectiveSize(chains: Float64Array[]): number {
  const length = chains[0]?.length ?? 0;
  if (length < MIN_LENGTH) return NaN;
  const means = Float64Array.from(chains, mean);
  const autocovariance = autocovariances(chains, means);
  const spread = autocovariance(0);
  const within = (spread * length) / (length - 1);
  const total = spread + (chains.length > 1 ? variance(means) : 0);
  if (!(total > 0 && total < Infinity)) return NaN;
  const correlation = (lag: number): number => 1 - (within - autocovariance(lag)) / total;

  let lag = 0;
  let even = 1;
  let pair = even + correlation(1);
  let least = Infinity;
  let sum = 0;
  while (lag < length - 5 && pair > 0) {
    least = Math.min(least, pair);
    sum += least;
    lag += 2;
    even = correlation(lag);
    pair = even + correlation(lag + 1);
  }
  const time = lag === 0 ? 2 : 2 * sum - 1 + (pair >= 0 || even > 0 ? even : 0);
  const count = chains.length * length;
  return count / Math.max(time, 1 / Math.log10(count));
}
