import FFT from "fft.js";
import { cutLike, pool } from "./chains";

/** About where summing lag by lag has cost as much as a Fourier transform, which gives every lag. */
const DIRECT_LAGS = 96;

/** The autocovariance at a lag, averaged over chains of one length, and computed only when asked for. */
export function autocovariances(
  chains: Float64Array[],
  means: Float64Array,
): (lag: number) => number {
  const pooled = pool(chains);
  const centred = cutLike(pooled, chains);
  centred.forEach((chain, k) => subtract(chain, means[k]));
  let everyLag: Float64Array | undefined;
  return (lag) => {
    if (lag >= DIRECT_LAGS) return (everyLag ??= productsByTransform(centred))[lag] / pooled.length;
    let sum = 0;
    for (const chain of centred) sum += productsAtLag(chain, lag);
    return sum / pooled.length;
  };
}

function subtract(chain: Float64Array, amount: number): void {
  for (let i = 0; i < chain.length; i++) chain[i] -= amount;
}

function productsAtLag(chain: Float64Array, lag: number): number {
  // Two sums, so that each addition need not wait for the one before.
  let even = 0;
  let odd = 0;
  const count = chain.length - lag;
  for (let i = 1; i < count; i += 2) {
    even += chain[i - 1] * chain[i - 1 + lag];
    odd += chain[i] * chain[i + lag];
  }
  return even + odd + (count % 2 === 1 ? chain[count - 1] * chain[count - 1 + lag] : 0);
}

let lastTransform: FFT | undefined;

function productsByTransform(chains: Float64Array[]): Float64Array {
  const length = chains[0].length;
  const size = 2 ** Math.ceil(Math.log2(2 * length));
  if (lastTransform?.size !== size) lastTransform = new FFT(size);
  const padded = new Float64Array(size);
  const spectrum = new Float64Array(2 * size);
  const power = new Float64Array(size);
  for (const chain of chains) {
    padded.set(chain);
    lastTransform.realTransform(spectrum, padded);
    for (let k = 0; k <= size / 2; k++) power[k] += spectrum[2 * k] ** 2 + spectrum[2 * k + 1] ** 2;
  }
  // The power is real and even, so its inverse transform is its transform, over the size.
  for (let k = 1; k < size / 2; k++) power[size - k] = power[k];
  lastTransform.realTransform(spectrum, power);
  for (let lag = 0; lag < length; lag++) padded[lag] = spectrum[2 * lag] / size;
  return padded;
}
