import type { Permutation, Symmetry } from "../analyse/symmetry";
import { mean, variance } from "../diagnostics/moments";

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

interface Draw {
  params: Float64Array;
  regimes: Float64Array;
}

export function permute(
  { chains }: Symmetry,
  { cells, labels }: Permutation,
  { params, regimes }: Draw,
  chainCount: number,
): void {
  params.set(cells.map((cell) => params[cell]));
  for (const chain of chains) {
    for (let at = chain; at < regimes.length; at += chainCount)
      regimes[at] = 1 + labels.indexOf(regimes[at] - 1);
  }
}

/**
 * A copy of a draw in which each symmetry's key increases. The chain itself keeps its labels: its
 * tuning is not symmetric, so folding it would bias it.
 */
export function relabel(
  symmetries: Symmetry[],
  keys: number[][],
  draw: Draw,
  chainCount: number,
): Draw {
  const copy = { params: draw.params.slice(), regimes: draw.regimes.slice() };
  const { params } = copy;
  symmetries.forEach((symmetry, i) => {
    const increases = ({ cells }: Permutation): boolean =>
      keys[i].every((cell, k) => k === 0 || params[cells[keys[i][k - 1]]] <= params[cells[cell]]);
    permute(symmetry, symmetry.permutations.find(increases)!, copy, chainCount);
  });
  return copy;
}
