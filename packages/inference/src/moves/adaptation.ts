import { mean } from "../diagnostics/moments";
import { covarianceAtPoint } from "../numerics/curvature";
import { QUARTER_TURN, type Track } from "./shape";
import type { Target } from "./target";
import type { Outcome, Tuning } from "./tuning";
import type { TunedBlock } from "../plan/plan";

const HAMILTONIAN_ACCEPTANCE = 0.82;
/** Trajectories are shortened until this share of them ends inside the constraints. */
const SHARE_ALLOWED = 0.4;
const POINTS_ON_A_TRAJECTORY = 4;

/** Tuning from the curvature at the target's present params. */
export function initialTuning(target: Target, block: TunedBlock): Tuning {
  const { sampler, coordinates } = block;
  target.locate();
  const { root } = covarianceAtPoint(target.objective(coordinates), target.valuesOf(coordinates));
  target.goBack();
  const size = Math.max(1, coordinates.length + target.standardised.length);
  const step = sampler === "hamiltonian" ? size ** -0.25 : 2.38 / Math.sqrt(size);
  return {
    target: block.target,
    sampler,
    coordinates,
    root: Array.from(root),
    step,
    duration: QUARTER_TURN,
  };
}

/** The weight that stochastic approximation gives to a window's ith outcome. */
export const gainAt = (i: number): number => 2 / (i + 5) ** 0.6;

/** Tunes a move's step over one window of warm-up, by stochastic approximation (Andrieu and Thoms 2008). */
export class Adaptation {
  private readonly logSteps: number[] = [];
  private readonly track: Track = { points: [], gradients: [], stops: [] };
  private travelled = 0;
  private readonly longest: number;
  private readonly learnsMetric: boolean;

  constructor(
    private readonly target: Target,
    private readonly tuning: Tuning,
    learnsMetric: boolean,
  ) {
    this.learnsMetric = learnsMetric && tuning.coordinates.length > 0;
    this.longest = tuning.duration;
  }

  observe({ acceptance, allowed, diverged }: Outcome): void {
    const { tuning } = this;
    const gain = gainAt(this.logSteps.length);
    tuning.step *= Math.exp(gain * (acceptance - this.soughtAcceptance()));
    if (tuning.sampler === "hamiltonian" && !diverged) {
      const change = Math.exp(gain * (Number(allowed) - SHARE_ALLOWED));
      tuning.duration = Math.min(this.longest, tuning.duration * change);
      tuning.step = Math.min(tuning.step, tuning.duration);
    }
    this.logSteps.push(Math.log(tuning.step));
    if (this.learnsMetric) this.recordStop();
  }

  /** Points along a long trajectory come with their gradients, and are nearly draws themselves. */
  readonly passStep = (length: number): void => {
    this.travelled += length;
    const spacing = Math.max(QUARTER_TURN, this.tuning.duration / POINTS_ON_A_TRAJECTORY);
    if (this.learnsMetric && this.travelled > spacing && this.target.allowed) this.record();
  };

  finish(): Track {
    const late = this.logSteps.slice(this.logSteps.length >> 1);
    if (late.length > 0) this.tuning.step = Math.exp(mean(late));
    return this.track;
  }

  private soughtAcceptance(): number {
    const { sampler, coordinates } = this.tuning;
    return sampler === "hamiltonian" ? HAMILTONIAN_ACCEPTANCE : 0.234 + 0.206 / coordinates.length;
  }

  private record(): Float64Array {
    const { target, track } = this;
    const { coordinates } = this.tuning;
    const point = target.valuesOf(coordinates);
    track.points.push(point);
    track.gradients.push(target.slopesIn(coordinates));
    this.travelled = 0;
    return point;
  }

  private recordStop(): void {
    const { target } = this;
    target.locate();
    if (target.logDensityAndGradient([], new Float64Array(0)) > -Infinity)
      this.track.stops.push(this.record());
    target.goBack();
  }
}
