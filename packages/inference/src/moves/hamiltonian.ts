import { dot, multiplyLower, multiplyUpper } from "../numerics/dense";
import type { Random } from "../random/random";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

const MOST_STEPS = 100;
const DIVERGENT_ENERGY_ERROR = 1000;

/**
 * Hamiltonian Monte Carlo (Neal 2011) with a dense metric, and a jittered step and length. The
 * constraints are tested at the end of a trajectory alone, so it may cut across what they exclude.
 *
 * Standardised states are nearly standard normal, so that part of their motion is an exact rotation
 * and only the rest is a kick (Shahbaba et al. 2014).
 */
export class Hamiltonian implements TunedMove {
  private readonly root: Float64Array;
  private readonly momentum: Float64Array;
  private readonly scratch: Float64Array;
  private readonly statesMomentum: Float64Array;

  constructor(
    private readonly target: Target,
    private readonly tuning: Tuning,
    private readonly random: Random,
  ) {
    this.root = Float64Array.from(tuning.root);
    this.momentum = new Float64Array(tuning.coordinates.length);
    this.scratch = this.momentum.slice();
    this.statesMomentum = target.standardised.slice();
  }

  step(): Outcome {
    const { target, momentum, random, tuning } = this;
    const step = tuning.step * (0.8 + 0.4 * random.uniform());
    const duration = tuning.duration * (0.6 + 0.8 * random.uniform());
    const steps = Math.min(MOST_STEPS, Math.max(1, Math.floor(duration / step + random.uniform())));
    target.locate();
    random.fillNormal(momentum);
    random.fillNormal(this.statesMomentum);

    const initial = this.kineticEnergy() - this.kick(step / 2);
    let error = 0;
    for (let taken = 1; taken <= steps && error < DIVERGENT_ENERGY_ERROR; taken++) {
      this.drift(step);
      const logDensity = this.kick(step / 2);
      error = this.kineticEnergy() - logDensity - initial;
      if (taken < steps) this.kickAgain(step / 2);
    }

    const failed = !(error < DIVERGENT_ENERGY_ERROR);
    const acceptance = failed ? 0 : Math.min(1, Math.exp(-error));
    const { allowed } = target;
    // Where there is no density beyond a constraint, as with a stationary start, reaching it is no divergence.
    const diverged = failed && (allowed || !target.params.every(Number.isFinite));
    if (random.uniform() >= acceptance || !allowed) target.goBack();
    return { acceptance, allowed, diverged };
  }

  private kineticEnergy(): number {
    return (dot(this.momentum, this.momentum) + dot(this.statesMomentum, this.statesMomentum)) / 2;
  }

  private drift(time: number): void {
    const { scratch, tuning, target } = this;
    multiplyLower(this.root, this.momentum, scratch, scratch.length);
    for (let i = 0; i < scratch.length; i++)
      target.point[tuning.coordinates[i]] += time * scratch[i];
    const [z, p, cos, sin] = [
      target.standardised,
      this.statesMomentum,
      Math.cos(time),
      Math.sin(time),
    ];
    for (let i = 0; i < z.length; i++) {
      const position = z[i];
      z[i] = cos * position + sin * p[i];
      p[i] = cos * p[i] - sin * position;
    }
  }

  /** Pushes the momentum by the force at the present point, and returns the log density there. */
  private kick(time: number): number {
    const { scratch } = this;
    const logDensity = this.target.logDensityAndGradient(this.tuning.coordinates, scratch);
    multiplyUpper(this.root, scratch, scratch, scratch.length);
    this.kickAgain(time);
    return logDensity;
  }

  private kickAgain(time: number): void {
    for (let i = 0; i < this.scratch.length; i++) this.momentum[i] += time * this.scratch[i];
    const { standardised, standardisedSlopes } = this.target;
    for (let i = 0; i < standardised.length; i++) {
      this.statesMomentum[i] += time * (standardisedSlopes[i] + standardised[i]);
    }
  }
}
