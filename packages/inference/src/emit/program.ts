import type { ConjugateRule } from "../analyse/conjugacy";
import type { Kernel, Rows } from "../kernel/kernel";
import type { Code } from "../kernel/print";
import type { Symmetry } from "../analyse/symmetry";

export type NewKernel = (name: string) => Kernel;

/** The array of the states as the stand-in standardises them. */
export const STANDARDISED = "standardised";
/** The array of the stand-in's states, before they follow the regimes and are bent into their bounds. */
export const STAND_IN = "standIn";
/** The array of the log density of the data up to each date, with each labelling of the regimes. */
export const FORWARD = "forward";

export interface TransportLayout {
  /** The rows of `standardised`. */
  rows: Rows;
  /** How many dates before the present one a labelling spans. */
  order: number;
  /** For each column of `standardised`, whether a search holds it at a draw, and not at 0. */
  shaken: boolean[];
}

/** A conjugate block, as its move sees it. */
export interface BlockLayout {
  rule: ConjugateRule;
  cells: number[];
  /** Where its conditional's arguments start in the `statistics` array. */
  offset: number;
  /** Whether a draw is only a proposal, to be judged by the block's cell of `leftovers`. */
  corrected: boolean;
}

/** A path move, as a `PathPlan` without its graph. */
export interface PathLayout {
  array: string;
  columns: number[];
  rows: Rows;
  followers: number[];
  memory: number;
  /** For regimes, how many labels each chain has. */
  labels?: number[];
  /** For a state, 1 at each date where it is not seen. */
  unknown?: Uint8Array;
}

/** A `CollapsePlan` without its graph. */
export interface CollapseLayout {
  batch: number;
  block: number;
  /** The path move that weighs the other factors, and is not run on its own. */
  path: number;
  /** Under each labelling, the columns of `design` that hold one date's regression. */
  labellings: {
    /** The lower triangle. */
    covariance: number[];
    /** `cells` are places in the block. */
    residuals: { intercept: number; cells: number[]; slopes: number[] }[];
  }[];
}

/**
 * All that a thread needs to run chains: plain data, which can be posted to it. The kernels that
 * give a density also read the params, and the states, regimes and weights that they hold fixed.
 *
 * | kernel | reads | writes |
 * | --- | --- | --- |
 * | `setup` | the table | sums of data alone |
 * | `constrain`, `unconstrain` | `point`; `params` | `params`, `jacobian`; `point` |
 * | `marginalDensity`, `jointDensity` | | `results`; the first, the linear states' mean |
 * | `transportDensity` | `standardised`, the guide | `results`, `standIn`, `forward` |
 * | `place` | `standIn`, the guide | the `states` that are mapped |
 * | `marginalGradient`… | the same | the same, and `slopes` |
 * | `pullBack` | `point`, `slopes` | `pointSlopes`, with the Jacobian's |
 * | `standardise` | `states`, the guide | `standardised` |
 * | `drawStates` | `noise` | the linear `states`, `drawn` |
 * | `refresh` | the nonlinear `states` | `given` |
 * | `weightLaws` | | `gammas`: each weight's shape and rate |
 * | `statistics0`…, `leftovers0`… | | a batch's `statistics`, `leftovers` |
 * | `anchor0`…, `local0`…, `linked0`… | | `anchored`; `localDensity`, the followers; `linkedDensity` |
 * | `design0`… | | `design` |
 * | `report`, `outputs` | | `reported`, `outputValues` |
 */
export interface Program {
  code: Code;
  table: Float64Array;
  /** The number of rows in the table and in every array of series. */
  rows: number;
  /** The rows of the latent series. */
  dates: Rows;
  /** How many labels each chain of regimes has. */
  labels: number[];
  batches: BlockLayout[][];
  paths: PathLayout[];
  collapses: CollapseLayout[];
  /** Present where the model has a stand-in. */
  transport?: TransportLayout;
  /** Whether `given` must be refreshed when the regimes move. */
  givenReadsRegimes: boolean;
  symmetries: Symmetry[];
}

/** The cells of `results`. */
export const Result = {
  logLikelihood: 0,
  logPrior: 1,
  allowed: 2,
  impreciseDates: 3,
  logDeterminant: 4,
} as const;
/** The cells of `drawn`. The determinant is that of the Cholesky factor of the states' precision. */
export const Drawn = { impreciseDates: 0, logDeterminant: 1 } as const;
