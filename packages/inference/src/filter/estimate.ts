import { mean, variance } from "../diagnostics/moments";
import type { FilterProgram } from "../emit/filter/program";
import type { Random } from "../random/random";
import { learnGuide } from "./learn";
import { ParticleFilter } from "./particle-filter";
import { mostParticles } from "./sizes";

export interface Estimate {
  loglik: number;
  se: number;
  /** Whether `se` reached its target, over enough runs to be believed. */
  converged: boolean;
  /** About how far rounding may have moved it. */
  rounding: number;
}

const TARGET_SE = 0.1;
/** Particles grow until the sd of a few runs' logs is this small, as a skewed mean hides its error. */
const PARTICLES = { first: 128, growth: 4, most: 32_768, trials: 8, sd: 0.5 };
const LEAST_RUNS = 24;

const spreadOf = (logs: number[]): number => Math.sqrt(variance(Float64Array.from(logs)));

/** The log of the mean of unbiased estimates, and its standard error. */
export function pool(logs: number[]): { loglik: number; se: number } {
  const finite = logs.filter(Number.isFinite);
  if (finite.length < 2)
    return { loglik: (finite[0] ?? -Infinity) - Math.log(logs.length), se: Infinity };
  const top = finite.reduce((a, b) => Math.max(a, b));
  const ratios = Float64Array.from(logs, (log) => Math.exp(log - top));
  const seen = Math.sqrt(variance(ratios) / logs.length) / mean(ratios);
  // Widely spread logs warn of large ratios that have not come up yet.
  const spread = spreadOf(finite);
  const lognormal = Math.min(spread, Math.sqrt(Math.expm1(spread ** 2) / logs.length));
  return { loglik: top + Math.log(mean(ratios)), se: Math.max(seen, lognormal) };
}

const isEnough = (logs: number[]): boolean =>
  logs.length >= LEAST_RUNS && pool(logs).se < TARGET_SE;

/** Runs filters until the standard error is under the target. `spent` gives the share of the time limit that is gone. */
export function estimateLikelihood(
  program: FilterProgram,
  params: ArrayLike<number>,
  random: Random,
  spent: () => number,
): Estimate {
  const most = Math.min(PARTICLES.most, mostParticles(program));
  let particles = PARTICLES.first;
  // Where a run keeps every particle, it is exact.
  const whole = new ParticleFilter(program, { particles });
  const loglik = whole.logLikelihood(params, random);
  if (!whole.wasRandom) return { loglik, se: 0, converged: true, rounding: whole.rounding };

  const guide = learnGuide(program, [params], random);
  const runUntil = (filter: ParticleFilter, isDone: (logs: number[]) => boolean): number[] => {
    const logs: number[] = [];
    do logs.push(filter.logLikelihood(params, random));
    while (logs.length < 2 || (!isDone(logs) && spent() < 1));
    return logs;
  };
  for (; ; particles *= PARTICLES.growth) {
    const filter = new ParticleFilter(program, { particles, guide });
    const trials = runUntil(filter, ({ length }) => length === PARTICLES.trials);
    const isHopeless = trials.every((log) => log === -Infinity);
    const mayGrow = particles < most && spent() < 1 / (4 * PARTICLES.growth);
    if (mayGrow && !(spreadOf(trials) < PARTICLES.sd)) continue;
    // The trials chose the filter, so they are left out of the estimate.
    const logs = isHopeless || spent() >= 1 ? trials : runUntil(filter, isEnough);
    return { ...pool(logs), converged: isEnough(logs), rounding: filter.rounding };
  }
}
