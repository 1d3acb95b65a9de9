import { familiesOf, MOST_LABELS, orders, permuteCells } from "../analyse/symmetry";
import type { Compiled } from "../compile";
import { startMachine, Target } from "../moves/target";
import type { Permutation, Symmetry } from "../analyse/symmetry";

/** In log density. */
const SAME = 1e-6;

const moved = ({ permutations }: Symmetry): number[] =>
  permutations.flatMap(({ cells }) => cells.filter((cell, i) => cell !== i));

/**
 * The dims, of factors say, whose labels can swap with no change to a linear-Gaussian model's
 * posterior at some of its draws. The chains need then have seen only one labelling.
 */
export function exchangeableDims(
  { graph, plan, program }: Compiled,
  probes: Float64Array[],
): Symmetry[] {
  if (!plan.isLinear) return [];
  const target = new Target(startMachine(program));
  const logDensity = (params: ArrayLike<number>): number => {
    target.params.set(params);
    return target.logDensityAt(target.unconstrain()) - target.machine.arrays.jacobian[0];
  };
  const keepsDensity = ({ cells }: Permutation): boolean =>
    !cells.includes(-1) &&
    probes.every(
      (params) => Math.abs(logDensity(params) - logDensity(cells.map((i) => params[i]))) < SAME,
    );

  const sizes = new Map(
    graph.template.expanded.params.flatMap(({ axes, shape }) =>
      axes.map((dim, i) => [dim, shape[i]]),
    ),
  );
  const found: Symmetry[] = [];
  for (const [dim, size] of sizes) {
    if (!dim || size < 2 || size > MOST_LABELS) continue;
    const permutations = orders(size).map((labels) => ({
      labels,
      cells: permuteCells(graph, dim, labels),
    }));
    const swaps = permutations.filter(
      ({ labels }) => labels.filter((k, i) => k !== i).length === 2,
    );
    if (!swaps.every(keepsDensity)) continue;
    // Labels are named one dim after another, so a dim must leave the earlier ones' params alone.
    const symmetry = { chains: [], permutations, keys: familiesOf(permutations), required: false };
    const taken = new Set(found.flatMap(moved));
    if (symmetry.keys.length > 0 && !moved(symmetry).some((cell) => taken.has(cell)))
      found.push(symmetry);
  }
  return found;
}
