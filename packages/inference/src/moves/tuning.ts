/** The params that move with the states integrated out, as coordinates of the point. */
export interface CollapsedBlock {
  sampler: "random-walk" | "hamiltonian";
  coordinates: number[];
}

/** What warm-up has learnt of a collapsed block. It is frozen before any draw is kept. */
export interface Tuning extends CollapsedBlock {
  /** The lower Cholesky factor, by rows, of the covariance that whitens the block. */
  root: number[];
  /** The size of a proposal or of a leapfrog step, in whitened units. */
  step: number;
  /** The mean length of a trajectory, in whitened units. */
  duration: number;
}

/** What one step of a collapsed move tells warm-up and the diagnostics. */
export interface Outcome {
  /** The probability of acceptance; a trajectory's leaves the constraints out. */
  acceptance: number;
  /** Whether the proposal met the constraints. */
  allowed: boolean;
  diverged: boolean;
}

/** A move of a collapsed block. It reads `step` and `duration` afresh at each step. */
export interface CollapsedMove {
  step(): Outcome;
}
