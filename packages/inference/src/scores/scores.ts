import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { range } from "../collections";
import { mean, variance } from "../diagnostics/moments";
import { distributionOf, type Distribution } from "../diagnostics/distribution";
import { NORMAL_SHAPE } from "../numerics/shapes";

/** A forecast, judged by its outcome. */
export interface Scored extends Distribution {
  /** The continuous ranked probability score, in the series' units. Lower is better. */
  crps: number;
  /** The log of the predictive density at the outcome. Higher is better. */
  log_score: number;
  /** The predictive chance of a value below the outcome. */
  pit: number;
}

export type Judged = Scored & { outcome: number };

/** The scores of some forecasts. Errors are outcome minus forecast. */
export interface Scores {
  n: number;
  me: number;
  /** Of the errors, with the divisor n - 1. */
  error_sd: number;
  rmse: number;
  mae: number;
  crps: number;
  log_score: number;
  /** The shares of the outcomes inside the central intervals. */
  coverage_50: number;
  coverage_90: number;
  pit_mean: number;
  /** How many PITs fell in each tenth of (0, 1). */
  pit_counts: number[];
}

export const LOSSES = {
  squared: ({ outcome, mean }: Judged): number => (outcome - mean) ** 2,
  absolute: ({ outcome, mean }: Judged): number => Math.abs(outcome - mean),
  crps: ({ crps }: Judged): number => crps,
  log: ({ log_score }: Judged): number => -log_score,
};

const BINS = 10;
const NORMAL_Q95 = 1.6448536269514722;

/** The CRPS is E|X - y| - E|X - X'| / 2 (Gneiting and Raftery 2007), whose pairs sorting sums at once. */
export function scoreDraws(draws: Float64Array, outcome: number): Omit<Scored, "log_score"> {
  const [sorted, n] = [draws.toSorted(), draws.length];
  let [distance, spread, below] = [0, 0, 0];
  for (let i = 0; i < n; i++) {
    const error = sorted[i] - outcome;
    distance += Math.abs(error);
    spread += (2 * i + 1 - n) * error;
    if (error < 0) below++;
  }
  return { ...distributionOf(sorted), crps: (distance - spread / (n - 1)) / n, pit: below / n };
}

export function scoreNormal(mean: number, sd: number, outcome: number): Scored {
  const z = (outcome - mean) / sd;
  const [pit, logDensity] = [SCALAR_OPS.normalCdf(z), NORMAL_SHAPE.logDensity(z)];
  return {
    mean,
    sd,
    q05: mean - NORMAL_Q95 * sd,
    q50: mean,
    q95: mean + NORMAL_Q95 * sd,
    crps:
      sd === 0
        ? Math.abs(outcome - mean)
        : sd * (z * (2 * pit - 1) + 2 * Math.exp(logDensity) - 1 / Math.sqrt(Math.PI)),
    log_score: logDensity - Math.log(sd),
    pit,
  };
}

/**
 * The forecast of a driftless normal random walk, whose variance is the mean squared step of `past`.
 * Undefined unless that has two values.
 */
export function scoreRandomWalk(
  past: Float64Array,
  horizon: number,
  outcome: number,
): Scored | undefined {
  const seen = range(past.length).filter((t) => Number.isFinite(past[t]));
  if (seen.length < 2) return undefined;
  const steps = seen.slice(1).map((t, i) => (past[t] - past[seen[i]]) ** 2 / (t - seen[i]));
  const last = seen.at(-1)!;
  const sd = Math.sqrt(mean(steps) * (horizon + past.length - 1 - last));
  return scoreNormal(past[last], sd, outcome);
}

export function summariseScores(forecasts: Judged[]): Scores {
  const average = (of: (one: Judged) => number | boolean): number =>
    mean(forecasts.map((one) => Number(of(one))));
  const errors = forecasts.map(({ outcome, mean }) => outcome - mean);
  const bins = forecasts.map(({ pit }) => Math.min(Math.floor(pit * BINS), BINS - 1));
  return {
    n: forecasts.length,
    me: mean(errors),
    error_sd: Math.sqrt(variance(errors)),
    rmse: Math.sqrt(average(LOSSES.squared)),
    mae: average(LOSSES.absolute),
    crps: average(LOSSES.crps),
    log_score: average(({ log_score }) => log_score),
    coverage_50: average(({ pit }) => Math.abs(pit - 0.5) <= 0.25),
    coverage_90: average(({ pit }) => Math.abs(pit - 0.5) <= 0.45),
    pit_mean: average(({ pit }) => pit),
    pit_counts: range(BINS).map((bin) => bins.filter((one) => one === bin).length),
  };
}
