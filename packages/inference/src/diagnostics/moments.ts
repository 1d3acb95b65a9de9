export function mean(values: ArrayLike<number>): number {
  // Summing differences from one of the values keeps the mean of a constant exact.
  const origin = Number.isFinite(values[0]) ? values[0] : 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] - origin;
  return origin + sum / values.length;
}

/** With the divisor n - 1. */
export function variance(values: ArrayLike<number>): number {
  const centre = mean(values);
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += (values[i] - centre) * (values[i] - centre);
  return sum / (values.length - 1);
}

/** Interpolates between neighbours, as R does by default. */
export function quantile(sorted: Float64Array, probability: number): number {
  if (sorted.length === 0) return NaN;
  const place = 1 + (sorted.length - 1) * probability;
  const share = place - Math.floor(place);
  const below = sorted[Math.floor(place) - 1];
  const above = sorted[Math.ceil(place) - 1];
  return below === above ? below : (1 - share) * below + share * above;
}
