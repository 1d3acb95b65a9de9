import type { Straightening } from "../numerics/chart";
import type { TunedBlock } from "../plan/plan";

/** What warm-up has learnt of a block. It is frozen before any draw is kept. */
export interface Tuning extends TunedBlock, Straightening {
  /** The lower Cholesky factor, by rows, of the covariance that whitens the straightened block. */
  root: number[];
  /** The size of a proposal or of a leapfrog step, in whitened units. */
  step: number;
  /** The mean length of a trajectory, in whitened units. */
  duration: number;
}

/** What one step of a tuned move tells warm-up and the diagnostics. */
export interface Outcome {
  /** The probability of acceptance; a trajectory's leaves the constraints out. */
  acceptance: number;
  /** Whether the proposal met the constraints. */
  allowed: boolean;
  diverged: boolean;
}

/** A move of a block. It reads `step` and `duration` afresh at each step. */
export interface TunedMove {
  step(): Outcome;
  /** Told the length of each sound step of a trajectory, while the target still stands at its end. */
  onStep?: (length: number) => void;
}
