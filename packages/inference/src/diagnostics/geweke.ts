import { MIN_LENGTH, unsplitEffectiveSize } from "./ess";
import { mean, variance } from "./moments";

/** Geweke's (1992) z: the mean of a chain's first tenth less that of its last half, in standard errors. */
export function gewekeZ(chain: Float64Array): number {
  const early = chain.subarray(0, Math.floor(chain.length / 10));
  const late = chain.subarray(Math.ceil(chain.length / 2));
  if (early.length < MIN_LENGTH) return NaN;
  return (mean(early) - mean(late)) / Math.sqrt(varianceOfMean(early) + varianceOfMean(late));
}

function varianceOfMean(stretch: Float64Array): number {
  const spread = variance(stretch);
  return spread === 0 ? 0 : spread / unsplitEffectiveSize([stretch]);
}
