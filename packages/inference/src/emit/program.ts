import type { ConjugateRule } from "../analyse/conjugacy";
import type { Code } from "../kernel/print";

/** A conjugate block, as its move sees it. */
export interface BlockLayout {
  rule: ConjugateRule;
  cells: number[];
  /** Where its conditional's arguments start in the `statistics` array. */
  offset: number;
  /** Whether a draw is only a proposal, to be judged by the block's cell of `leftovers`. */
  corrected: boolean;
}

/**
 * All that a thread needs to run chains: plain data, which can be posted to it.
 *
 * | kernel | reads | writes |
 * | --- | --- | --- |
 * | `setup` | the table | sums of data alone |
 * | `constrain` | `point` | `params`, `jacobian` |
 * | `unconstrain` | `params` | `point` |
 * | `density` | `params` | `results`; the states' mean |
 * | `gradient` | `params` | the same, and `slopes` |
 * | `pullBack` | `point`, `slopes` | `pointSlopes`, with the Jacobian's |
 * | `drawStates` | `params`, `noise` | `states`, `imprecise` |
 * | `statistics0`… | `params`, `states` | `statistics` of a batch |
 * | `leftovers0`… | `params`, `states` | `leftovers` of a batch |
 * | `report` | `params`, `states` | `reported` |
 * | `outputs` | `params` | `outputValues` |
 */
export interface Program {
  code: Code;
  table: Float64Array;
  /** The number of rows in the table and in every array of series. */
  rows: number;
  batches: BlockLayout[][];
}

/** The cells of `results`. The states are integrated out of the likelihood. */
export const Result = { logLikelihood: 0, logPrior: 1, allowed: 2, impreciseDates: 3 } as const;
