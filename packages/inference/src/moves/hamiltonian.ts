import { Chart } from "../numerics/chart";
import { dot, multiplyLower, multiplyUpper } from "../numerics/dense";
import type { Random } from "../random/random";
import type { Target } from "./target";
import type { TunedMove, Outcome, Tuning } from "./tuning";

const MOST_STEPS = 100;
const SOUND_ENERGY_ERROR = 1;
const DIVERGENT_ENERGY_ERROR = 1000;
/** A trajectory whose energy changes by more than this is run again, in steps this many times shorter. */
const [POOR_ENERGY_ERROR, FINER] = [5, 4];

/** Near its bound a state's standardised value has a long tail, in which a rotation would diverge. */
const FAR_OUT = 12;

const isPoor = (error: number): boolean => !(Math.abs(error) < POOR_ENERGY_ERROR);

/**
 * Hamiltonian Monte Carlo (Neal 2011) with a dense metric, and a jittered step and length. The
 * constraints are tested at the end of a trajectory alone, so it may cut across what they exclude.
 *
 * Standardised states are nearly standard normal, so that part of their motion is an exact rotation
 * and only the rest is a kick (Shahbaba et al. 2014). Those that are far out stay where they are, and no other may end there.
 *
 * Where the density bends too sharply for the step, a chain would stick. There a second, finer
 * trajectory is tried, and may be accepted only if the coarse one back from its end is poor as well
 * (Modi, Barnett and Carpenter 2024).
 */
export class Hamiltonian implements TunedMove {
  onStep?: TunedMove["onStep"];
  private readonly root: Float64Array;
  private readonly chart: Chart;
  private readonly position: Float64Array;
  private readonly momentum: Float64Array;
  private readonly scratch: Float64Array;
  private readonly statesMomentum: Float64Array;
  /** 0 for each standardised state that the present trajectory holds, and otherwise 1. */
  private readonly moving: Float64Array;
  /** The arrays that a trajectory changes, each with a copy. */
  private readonly phase: [array: Float64Array, copy: Float64Array][];

  constructor(
    private readonly target: Target,
    private readonly tuning: Tuning,
    private readonly random: Random,
  ) {
    this.root = Float64Array.from(tuning.root);
    this.momentum = new Float64Array(tuning.coordinates.length);
    this.chart = new Chart(tuning);
    this.position = this.momentum.slice();
    this.scratch = this.momentum.slice();
    this.statesMomentum = target.standardised.slice();
    this.moving = target.standardised.slice();
    const changed = [this.position, target.standardised, this.momentum, this.statesMomentum];
    this.phase = changed.map((array) => [array, array.slice()]);
  }

  /** `logWeight` multiplies the density at both ends of the trajectory, without steering it. */
  step(logWeight = (): number => 0): Outcome {
    const { target, momentum, random, tuning } = this;
    const step = tuning.step * (0.8 + 0.4 * random.uniform());
    const duration = tuning.duration * (0.6 + 0.8 * random.uniform());
    const steps = Math.min(MOST_STEPS, Math.max(1, Math.floor(duration / step + random.uniform())));
    target.locate();
    this.position.set(target.valuesOf(tuning.coordinates));
    this.chart.straighten(this.position);
    random.fillNormal(momentum);
    this.launchStates();

    const weightBefore = logWeight();
    this.remember();
    let error = this.travel(step, steps);
    const acceptance = error < DIVERGENT_ENERGY_ERROR ? Math.min(1, Math.exp(-error)) : 0;
    const isRetried = isPoor(error);
    if (isRetried) {
      this.recall();
      error = this.travel(step / FINER, Math.ceil((FINER * steps) / 2));
    }

    const failed = !(error < DIVERGENT_ENERGY_ERROR);
    const { allowed } = target;
    // Where there is no density beyond a constraint, as with a stationary start, reaching it is no divergence.
    const diverged = failed && (allowed || !target.params.every(Number.isFinite));
    const isAccepted =
      !failed &&
      allowed &&
      this.hasNoneGoneFar() &&
      random.uniform() < Math.exp(logWeight() - weightBefore - error) &&
      (!isRetried || this.isPoorBackwards(step, steps));
    if (isAccepted) target.settle?.(random);
    else target.goBack();
    return { acceptance, allowed, diverged };
  }

  private launchStates(): void {
    const { moving, statesMomentum, random } = this;
    const { standardised } = this.target;
    for (let i = 0; i < moving.length; i++) {
      moving[i] = Number(Math.abs(standardised[i]) < FAR_OUT);
      statesMomentum[i] = moving[i] * random.normal();
    }
  }

  private hasNoneGoneFar(): boolean {
    const { standardised } = this.target;
    for (let i = 0; i < standardised.length; i++)
      if (!(this.moving[i] * Math.abs(standardised[i]) < FAR_OUT)) return false;
    return true;
  }

  /** Runs a trajectory, and returns its change in energy. */
  private travel(step: number, steps: number): number {
    const initial = this.kineticEnergy() - this.kick(step / 2);
    let error = 0;
    for (let taken = 1; taken <= steps && error < DIVERGENT_ENERGY_ERROR; taken++) {
      this.drift(step);
      const logDensity = this.kick(step / 2);
      error = this.kineticEnergy() - logDensity - initial;
      if (Math.abs(error) < SOUND_ENERGY_ERROR) this.onStep?.(Math.abs(step));
      if (taken < steps) this.kickAgain(step / 2);
    }
    return error;
  }

  /** Leaves the target as it finds it. */
  private isPoorBackwards(step: number, steps: number): boolean {
    this.remember();
    const error = this.travel(-step, steps);
    this.recall();
    this.placeTarget();
    this.target.logDensity();
    return isPoor(error);
  }

  private remember(): void {
    for (const [array, copy] of this.phase) copy.set(array);
  }

  private recall(): void {
    for (const [array, copy] of this.phase) array.set(copy);
  }

  private kineticEnergy(): number {
    return (dot(this.momentum, this.momentum) + dot(this.statesMomentum, this.statesMomentum)) / 2;
  }

  private drift(time: number): void {
    const { scratch, position, target } = this;
    multiplyLower(this.root, this.momentum, scratch, scratch.length);
    for (let i = 0; i < scratch.length; i++) position[i] += time * scratch[i];
    const [z, p, cos, sin] = [
      target.standardised,
      this.statesMomentum,
      Math.cos(time),
      Math.sin(time),
    ];
    for (let i = 0; i < z.length; i++) {
      if (this.moving[i] === 0) continue;
      const before = z[i];
      z[i] = cos * before + sin * p[i];
      p[i] = cos * p[i] - sin * before;
    }
  }

  /** Returns the log Jacobian of the chart. */
  private placeTarget(): number {
    const { scratch, target } = this;
    const { coordinates } = this.tuning;
    scratch.set(this.position);
    const logJacobian = this.chart.restore(scratch);
    for (let i = 0; i < scratch.length; i++) target.point[coordinates[i]] = scratch[i];
    return logJacobian;
  }

  /** Pushes the momentum by the force at the present point, and returns the log density there. */
  private kick(time: number): number {
    const { scratch } = this;
    const logJacobian = this.placeTarget();
    const logDensity = this.target.logDensityAndGradient(this.tuning.coordinates, scratch);
    this.chart.pullBack(scratch);
    multiplyUpper(this.root, scratch, scratch, scratch.length);
    this.kickAgain(time);
    return logDensity + logJacobian;
  }

  private kickAgain(time: number): void {
    for (let i = 0; i < this.scratch.length; i++) this.momentum[i] += time * this.scratch[i];
    const { standardised, standardisedSlopes } = this.target;
    for (let i = 0; i < standardised.length; i++) {
      this.statesMomentum[i] += this.moving[i] * time * (standardisedSlopes[i] + standardised[i]);
    }
  }
}
