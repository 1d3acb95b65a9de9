import { greatest } from "../collections";
import { logSumExp } from "../numerics/log-sum";
import { pool as pooled } from "../diagnostics/chains";
import { effectiveSize } from "../diagnostics/ess";
import { mean, variance } from "../diagnostics/moments";
import type { Weighed } from "./weigher";

/** The log of an integral. */
export interface Integral {
  log: number;
  se: number;
  /** How many equal terms its sums are worth, at the least (Kish 1965). */
  terms: number;
  /** The share of it that the proposal finds where the run has no draws. */
  unvisited: number;
}

const MOST_ITERATIONS = 200;
const SETTLED = 1e-7;

/** Of the mean of some chains of terms: its squared relative error, and how many terms carry it. */
function errorOf(
  chains: Float64Array[],
  areIndependent: boolean,
): { error: number; terms: number } {
  const all = pooled(chains);
  const relative = variance(all) / mean(all) ** 2;
  const size = areIndependent ? all.length : effectiveCount(chains);
  return { error: relative / size, terms: all.length / (1 + relative) };
}

function effectiveCount(chains: Float64Array[]): number {
  const count = chains.length * chains[0].length;
  return Math.min(count, effectiveSize(chains)) || count;
}

function meanOfLogs(chains: Float64Array[], areIndependent: boolean): Integral {
  const all = pooled(chains);
  const log = logSumExp(all) - Math.log(all.length);
  const ratios = chains.map((logs) => logs.map((one) => Math.exp(one - log)));
  const { error, terms } = errorOf(ratios, areIndependent);
  return { log, se: Math.sqrt(error), terms, unvisited: 0 };
}

/**
 * The mean of the proposal's weights. Their own spread hides a tail that has not come up yet, but the
 * run's draws lie in it: the posterior's mean weight is the proposal's mean square. A weight that would
 * outweigh all the draws together is unlikely to come up at all, so its mass counts as an error in full.
 */
export function importance(proposed: Weighed[], stored: Weighed[][]): Integral {
  const own = meanOfLogs([Float64Array.from(proposed, ({ first }) => first)], true);
  const { length } = proposed;
  // The posterior favours a filter's high estimates, for which the greater of two stands.
  const shares = stored
    .flat()
    .map(({ first, second }) => Math.exp(Math.max(first, second) - own.log) / length);
  const reached = shares.filter((share) => share < 1);
  const spread = reached.reduce((sum, share) => sum + share, 0) / shares.length - 1 / length;
  const missed = Math.log(shares.length / reached.length);
  return { ...own, se: Math.sqrt(Math.max(own.se ** 2, spread) + missed ** 2) };
}

/** Newton and Raftery (1994). Its terms seldom have a variance, so its standard error means little. */
export function harmonicMean(stored: Weighed[][]): Integral {
  const inverses = stored.map((chain) => Float64Array.from(chain, ({ loglik }) => -loglik));
  const { log, ...rest } = meanOfLogs(inverses, false);
  return { ...rest, log: -log };
}

/**
 * The optimal bridge of Meng and Wong (1996), with the error of Frühwirth-Schnatter (2004).
 *
 * Their identity holds for any bridge function that is independent of the numerator's noise. So where
 * the likelihood is estimated, each proposed draw's two estimates take turns in the two parts, and
 * the run's draws need only a fresh estimate.
 */
export function bridge(proposed: Weighed[], stored: Weighed[][]): Integral {
  const logs = stored.map((chain) => Float64Array.from(chain, ({ first }) => first));
  const finite = pooled(logs).filter(Number.isFinite).sort();
  const origin = finite[Math.floor(finite.length / 2)];
  const ratio = (log: number): number => Math.exp(Math.min(log - origin, 600));
  const [first, second] = (["first", "second"] as const).map((key) =>
    Float64Array.from(proposed, (one) => ratio(one[key])),
  );
  const visited = logs.map((chain) => chain.map(ratio));
  const odds =
    proposed.length / effectiveCount(visited.map((chain) => chain.map((w) => 1 / (1 + w))));

  let [value, isSettled] = [1, false];
  const above = new Float64Array(proposed.length);
  let below = visited;
  for (let i = 0; i < MOST_ITERATIONS && !isSettled; i++) {
    const pivot = odds * value;
    for (let n = 0; n < above.length; n++) {
      above[n] = (first[n] / (second[n] + pivot) + second[n] / (first[n] + pivot)) / 2;
    }
    below = visited.map((chain) => chain.map((w) => pivot / (w + pivot)));
    const change = (odds * mean(above)) / mean(pooled(below));
    // Where the two sides hardly overlap, whole steps would swing for ever.
    value *= change ** 0.75;
    isSettled = !(Math.abs(Math.log(change)) > SETTLED);
  }

  const sides = [errorOf([above], true), errorOf(below, false)];
  const highest = greatest(pooled(visited));
  const beyond = second.map((w, n) => (first[n] > highest ? w : 0));
  return {
    log: origin + Math.log(value),
    se: Math.sqrt(sides[0].error + sides[1].error),
    terms: Math.min(sides[0].terms, sides[1].terms),
    unvisited: mean(beyond) / value,
  };
}
