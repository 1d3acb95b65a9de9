// Sums over every path of some regimes. It shares no code with the engine.
import { range } from "./engine";

export function logSum(logs) {
  const top = logs.reduce((a, b) => Math.max(a, b));
  return top + Math.log(logs.reduce((total, x) => total + Math.exp(x - top), 0));
}

/** Every path as a list of readers, one for each chain, from a row to a label counted from 0. */
export function allPaths(chains, end) {
  const pathsOf = ({ labels, from }) =>
    range(labels ** (end - from)).map(
      (code) => (t) => Math.floor(code / labels ** (t - from)) % labels,
    );
  return chains.reduce(
    (paths, chain) => paths.flatMap((others) => pathsOf(chain).map((path) => [...others, path])),
    [[]],
  );
}

/** The mean of `value` over items that have these log weights. */
export function weightedMean(logWeights, value) {
  const total = logSum(logWeights);
  return logWeights.reduce((sum, weight, i) => sum + Math.exp(weight - total) * value(i), 0);
}

/**
 * Each chain has `labels`, its first row `from`, its `start`, and its transition matrix `P` at a
 * row. `observe` gives the log density of a row's data, or NaN where there are none.
 */
export function enumerate(chains, end, observe) {
  const paths = allPaths(chains, end);
  const first = Math.min(...chains.map(({ from }) => from));
  const stepAt = (t, { from, start, P }, s) =>
    t < from ? 0 : Math.log(t === from ? start[s(t)] : P(t)[s(t - 1)][s(t)]);
  const logAt = (t, path) =>
    chains.reduce((sum, chain, i) => sum + stepAt(t, chain, path[i]), observe(t, ...path) || 0);
  const upTo = new Map([[first - 1, paths.map(() => 0)]]);
  for (let t = first; t < end; t++) {
    upTo.set(
      t,
      upTo.get(t - 1).map((sum, i) => sum + logAt(t, paths[i])),
    );
  }
  return {
    loglik: logSum(upTo.get(end - 1)),
    /** Of a label at row t, given the data up to row `known`. */
    probability: (chain, label, t, known = end - 1) =>
      weightedMean(upTo.get(known), (i) => Number(paths[i][chain](t) === label)),
  };
}
