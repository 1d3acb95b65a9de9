import { greatest } from "../collections";
import { mean, variance } from "../diagnostics/moments";
import { covarianceAtPoint } from "../numerics/curvature";
import { dot } from "../numerics/dense";
import { estimateMetric } from "../numerics/metric";
import type { Target } from "./target";
import type { TunedBlock, Outcome, Tuning } from "./tuning";

/** A quarter turn, after which a standard normal has forgotten where it began. */
const QUARTER_TURN = Math.PI / 2;
const LONGEST_DURATION = 8 * QUARTER_TURN;
const HAMILTONIAN_ACCEPTANCE = 0.82;
/** Trajectories are shortened until this share of them ends inside the constraints. */
const SHARE_ALLOWED = 0.4;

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

/** Tunes a move over one window of warm-up, by stochastic approximation (Andrieu and Thoms 2008). */
export class Adaptation {
  private readonly logSteps: number[] = [];
  private readonly points: Float64Array[] = [];
  private readonly gradients: Float64Array[] = [];
  private readonly longest: number;

  constructor(
    private readonly target: Target,
    private readonly tuning: Tuning,
    private readonly learnsMetric: boolean,
  ) {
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
    if (this.learnsMetric && tuning.coordinates.length > 0) this.recordPoint();
  }

  finish(): void {
    const { tuning, points } = this;
    const late = this.logSteps.slice(this.logSteps.length >> 1);
    if (late.length > 0) tuning.step = Math.exp(mean(late));
    if (points.length < 2) return;
    const root = estimateMetric(points, this.gradients, Float64Array.from(tuning.root));
    tuning.root = Array.from(root);

    // Where the posterior is not normal it is wider than the metric says, and takes longer to cross.
    const size = tuning.coordinates.length;
    const widths = tuning.coordinates.map((_, i) => {
      const row = root.subarray(i * size, (i + 1) * size);
      return Math.sqrt(variance(Float64Array.from(points, (point) => point[i])) / dot(row, row));
    });
    tuning.duration = Math.min(LONGEST_DURATION, QUARTER_TURN * greatest(widths, 1));
  }

  private soughtAcceptance(): number {
    const { sampler, coordinates } = this.tuning;
    return sampler === "hamiltonian" ? HAMILTONIAN_ACCEPTANCE : 0.234 + 0.206 / coordinates.length;
  }

  private recordPoint(): void {
    const { target } = this;
    const { coordinates } = this.tuning;
    const gradient = new Float64Array(coordinates.length);
    target.locate();
    if (target.logDensityAndGradient(coordinates, gradient) > -Infinity) {
      this.points.push(target.valuesOf(coordinates));
      this.gradients.push(gradient);
    }
    target.goBack();
  }
}
