import { type Band, bandOf } from "../diagnostics/distribution";
import { mean, variance } from "../diagnostics/moments";

/**
 * The band of draws to which simulation has added the variances `noise`, shrunk to be rid of them. The few
 * draws that explode would decide by how much, so those more than its width outside the band have no say.
 */
export function bandWithout(draws: Float64Array, noise: Float64Array): Band {
  const band = bandOf(draws.slice());
  const { q05, q50, q95 } = band;
  const isNear = (_: number, i: number): boolean =>
    draws[i] >= 2 * q05 - q95 && draws[i] <= 2 * q95 - q05;
  const share = mean(noise.filter(isNear)) / variance(draws.filter(isNear));
  const shrink = share > 0 ? Math.sqrt(Math.max(0, 1 - share)) : 1;
  return { ...band, q05: q50 + shrink * (q05 - q50), q95: q50 + shrink * (q95 - q50) };
}

/** The draws of many quantities. */
export class DrawTable {
  private readonly values: Float64Array;

  constructor(
    quantities: number,
    private readonly draws: number,
  ) {
    this.values = new Float64Array(quantities * draws);
  }

  set(quantity: number, draw: number, value: number): void {
    this.values[quantity * this.draws + draw] = value;
  }

  of(quantity: number): Float64Array {
    return this.values.subarray(quantity * this.draws, (quantity + 1) * this.draws);
  }
}
