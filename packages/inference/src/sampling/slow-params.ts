import { range } from "../collections";
import { effectiveSize } from "../diagnostics/ess";
import { mean } from "../diagnostics/moments";
import type { Plan, TunedBlock } from "../plan/plan";

/**
 * A Hamiltonian sweep costs about four Gibbs sweeps, and gives nearly an independent draw. So it
 * pays where a param has fewer effective draws for each sweep than `SLOW`, and then takes in all
 * that would otherwise hold it back.
 */
const SLOW = 0.15;
const SLOW_BESIDE_HAMILTONIAN = 0.4;

/** The block that the chains should take in place of `block`, given each chain's trace of each coordinate. */
export function widerBlock(
  plan: Plan,
  block: TunedBlock,
  traces: Float64Array[][],
): TunedBlock | undefined {
  const { list } = plan.coordinates;
  const { target, sampler, coordinates } = block;
  const elsewhere =
    target === "marginal"
      ? plan.blocksGivenPaths.find((other) => other.target === "joint")?.coordinates
      : [];
  const rates = list.map((_, i) => {
    const sizes = traces.map((chain) => effectiveSize([chain[i]]) / chain[i].length || 0);
    return elsewhere?.includes(i) ? 1 : mean(sizes);
  });
  if (sampler === "random-walk" && rates.every((rate) => rate >= SLOW)) return undefined;

  const limit = sampler === "random-walk" && plan.isLinear ? SLOW_BESIDE_HAMILTONIAN : SLOW;
  const slow = new Set(list.filter((_, i) => rates[i] < limit).map(({ name }) => name));
  const wider = range(list.length).filter(
    (i) => (slow.has(list[i].name) && !elsewhere?.includes(i)) || coordinates.includes(i),
  );
  const isNew = sampler === "random-walk" || wider.length > coordinates.length;
  return isNew ? { target, sampler: "hamiltonian", coordinates: wider } : undefined;
}
