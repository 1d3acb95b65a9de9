import { mean, variance } from "../diagnostics/moments";

/** Label k becomes what `labels[k]` was, and each unknown i takes the value of `cells[i]`. */
export interface Permutation {
  labels: number[];
  cells: number[];
}

/** Chains whose labels can be permuted with no change to the density that is sampled. */
export interface Symmetry {
  chains: number[];
  permutations: Permutation[];
  /** The sets of params by whose increasing order labels could be told apart. */
  keys: number[][];
  /** Whether the model itself requires the order of the only key. */
  required: boolean;
}

/** The key whose sorted values lie furthest apart, in standard deviations. */
export function clearestKey({ keys }: Symmetry, draws: Float64Array[]): number[] {
  const gaps = keys.map((key) => {
    const sorted = draws.map((params) => Float64Array.from(key, (cell) => params[cell]).sort());
    const ranks = key.map((_, rank) => Float64Array.from(sorted, (values) => values[rank]));
    const steps = ranks
      .slice(1)
      .map(
        (high, i) => (mean(high) - mean(ranks[i])) / Math.sqrt(variance(high) + variance(ranks[i])),
      );
    return Math.min(...steps) || 0;
  });
  return keys[gaps.indexOf(Math.max(...gaps))];
}

/**
 * A copy of a draw in which each symmetry's key increases. The chain itself keeps its labels: its
 * tuning is not symmetric, so folding it would bias it.
 */
export function relabel(
  symmetries: Symmetry[],
  keys: number[][],
  draw: { params: Float64Array; regimes: Float64Array },
  chainCount: number,
): { params: Float64Array; regimes: Float64Array } {
  let params = draw.params;
  const regimes = draw.regimes.slice();
  symmetries.forEach(({ chains, permutations }, i) => {
    const before = params;
    const increases = ({ cells }: Permutation): boolean =>
      keys[i].every((cell, k) => k === 0 || before[cells[keys[i][k - 1]]] <= before[cells[cell]]);
    const { cells, labels } = permutations.find(increases)!;
    params = before.map((_, cell) => before[cells[cell]]);
    for (const chain of chains) {
      for (let at = chain; at < regimes.length; at += chainCount)
        regimes[at] = 1 + labels.indexOf(regimes[at] - 1);
    }
  });
  return { params, regimes };
}
