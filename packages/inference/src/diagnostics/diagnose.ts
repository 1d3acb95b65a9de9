import { cutLike, pool } from "./chains";
import { effectiveSize, MIN_LENGTH, unsplitEffectiveSize } from "./ess";
import { gewekeZ } from "./geweke";
import { mean, quantile, variance } from "./moments";
import { normalScores } from "./normal-scores";

/** The summary of one scalar's draws. A diagnostic is NaN if they are constant or too few. */
export interface Diagnosis {
  mean: number;
  sd: number;
  /** The Monte Carlo standard error of the mean. */
  mcse: number;
  q05: number;
  q50: number;
  q95: number;
  ess_bulk: number;
  ess_tail: number;
  /** Rank-normalised split R-hat: the greater of that of the draws and of the folded draws. */
  rhat: number;
  /** That of greatest size over the chains. */
  geweke_z: number;
}

/** As defined by Vehtari, Gelman, Simpson, Carpenter and Bürkner (2021). */
export function diagnose(chains: Float64Array[]): Diagnosis {
  const sorted = pool(chains).sort();
  const sd = sorted.length > 1 ? Math.sqrt(variance(sorted)) : NaN;
  const [q05, q50, q95] = [0.05, 0.5, 0.95].map((probability) => quantile(sorted, probability));
  const summary = { mean: mean(sorted), sd, mcse: NaN, q05, q50, q95 };
  const varies = sorted[0] < sorted[sorted.length - 1] && sorted.every(Number.isFinite);
  if (!varies || chains.some((chain) => chain.length < 2 * MIN_LENGTH)) {
    return { ...summary, ess_bulk: NaN, ess_tail: NaN, rhat: NaN, geweke_z: NaN };
  }
  const { bulk, folded } = normalScores(chains, sorted, q50);
  return {
    ...summary,
    mcse: sd / Math.sqrt(effectiveSize(chains)),
    ess_bulk: unsplitEffectiveSize(bulk),
    ess_tail: Math.min(effectiveSize(atMost(chains, q05)), effectiveSize(atMost(chains, q95))),
    rhat: Math.max(scaleReduction(bulk), scaleReduction(folded)),
    geweke_z: chains.map(gewekeZ).reduce(greaterInSize),
  };
}

function scaleReduction(chains: Float64Array[]): number {
  const between = variance(Float64Array.from(chains, mean));
  const within = mean(Float64Array.from(chains, variance));
  return Math.sqrt(between / within + 1 - 1 / chains[0].length);
}

/** 1 where a draw is at most `bound`, and 0 elsewhere. */
function atMost(chains: Float64Array[], bound: number): Float64Array[] {
  const pooled = pool(chains);
  for (let i = 0; i < pooled.length; i++) pooled[i] = Number(pooled[i] <= bound);
  return cutLike(pooled, chains);
}

function greaterInSize(first: number, second: number): number {
  return Number.isNaN(first) || Math.abs(second) > Math.abs(first) ? second : first;
}
