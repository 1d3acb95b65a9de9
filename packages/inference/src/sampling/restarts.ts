import { greatest } from "../collections";
import { effectiveSize } from "../diagnostics/ess";
import { mean, variance } from "../diagnostics/moments";
import { NEGLIGIBLE } from "../modes/mode";
import type { Chain, Jobs } from "./jobs";

type Window = Jobs["adapt"]["result"];

/** The log mass of a chain's mode, less a constant, as a bridge measures it. */
export interface ChainMass {
  log: number;
  se: number;
  /** Whether its filter was too noisy for `se` to bound it from above. */
  mayBeLow: boolean;
}

interface Restarted {
  chains: Chain[];
  restarts: number;
}

/** A gap in log mass must pass `NEGLIGIBLE` by this many standard errors and what the score may lack, or by `MOST_ALLOWANCE`. */
const NOISE_ALLOWANCE = 2.5;
const MOST_ALLOWANCE = 40;

const later = (values: ArrayLike<number>): Float64Array =>
  Float64Array.from(values).slice(Math.floor(values.length / 3));

/** The log mass of a chain's mode, less a constant. */
function logMassOf({ scores }: Window): { value: number; error: number } {
  const late = later(scores).filter(Number.isFinite);
  if (late.length === 0) return { value: -Infinity, error: 0 };
  const independent = Math.min(late.length, effectiveSize([late]));
  return { value: mean(late), error: Math.sqrt(variance(late) / independent) || Infinity };
}

/**
 * A score has the regimes' entropy given the states and params, which misses what they share. So it favours a label of
 * a few sure dates over one of many doubtful ones, by 35 on a real panel. The dates' own entropies bound the whole.
 */
function mostLacking({ chain: { paths } }: Window): number {
  const shares = paths?.guide.shares ?? [];
  return shares.reduce((total, share) => total - (share > 0 ? share * Math.log(share) : 0), 0);
}

/** Whether each chain is in a mode of negligible mass. One that has no score yet is not. */
function findLaggards(windows: Window[]): boolean[] {
  const masses = windows.map(logMassOf);
  const best = masses.reduce((a, b) => (b.value > a.value ? b : a));
  return masses.map(({ value, error }, i) => {
    const noise = NOISE_ALLOWANCE * Math.hypot(error, best.error);
    const allowance = Math.min(MOST_ALLOWANCE, noise + mostLacking(windows[i]));
    return windows[i].scores.length > 0 && best.value - value > NEGLIGIBLE + allowance;
  });
}

/** The chains, each laggard replaced by a copy of one that is not, and how many were. */
function replace(chains: Chain[], lags: boolean[]): Restarted {
  const sound = chains.filter((_, i) => !lags[i]);
  return {
    chains: chains.map((chain, i) =>
      lags[i] ? { ...sound[i % sound.length], random: chain.random } : chain,
    ),
    restarts: chains.length - sound.length,
  };
}

export function restartLaggards(windows: Window[]): Restarted {
  return replace(
    windows.map(({ chain }) => chain),
    findLaggards(windows),
  );
}

/** A measured mode is dropped if its log mass is surely this far below another's: it holds under a hundredth. */
const SLIGHT = 5;

export function restartSlight(chains: Chain[], masses: ChainMass[]): Restarted {
  const isSlight = ({ log, se, mayBeLow }: ChainMass): boolean =>
    !mayBeLow &&
    masses.some((other) => other.log - log > SLIGHT + NOISE_ALLOWANCE * Math.hypot(se, other.se));
  return replace(chains, masses.map(isSlight));
}

type Moments = { centre: number; spread: number }[];

const momentsOf = ({ traces }: Window): Moments =>
  traces.map(later).map((trace) => ({ centre: mean(trace), spread: variance(trace) }));

/** The greatest squared gap between the means of two chains' traces, over the sum of their variances. */
function squaredGap(a: Moments, b: Moments): number {
  return greatest(a.map((x, i) => (x.centre - b[i].centre) ** 2 / (x.spread + b[i].spread) || 0));
}

/**
 * Orders pilots for keeping: the best, then those that matter, each as far as can be from the ones
 * before it, then the laggards. A second mode thus keeps a chain, and R-hat can see it.
 */
export function byPromise(windows: Window[]): Window[] {
  const ranked = windows.toSorted((a, b) => logMassOf(b).value - logMassOf(a).value || 0);
  const lags = findLaggards(ranked);
  const [best, ...waiting] = ranked.filter((_, i) => !lags[i]);
  const moments = new Map(ranked.map((window) => [window, momentsOf(window)]));
  const chosen = [best];
  while (waiting.length > 0) {
    const gaps = waiting.map((window) =>
      Math.min(...chosen.map((other) => squaredGap(moments.get(window)!, moments.get(other)!))),
    );
    chosen.push(...waiting.splice(gaps.indexOf(Math.max(...gaps)), 1));
  }
  return [...chosen, ...ranked.filter((_, i) => lags[i])];
}
