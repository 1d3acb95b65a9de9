import { POINT } from "../analyse/coordinates";
import { type Program, Result } from "../emit/program";
import { PARAMS } from "../graph/node";
import { instantiate, type Machine } from "../kernel/instantiate";
import type { Objective } from "../numerics/objective";

export const LOST_PRECISION =
  "The filter loses more than ten digits, as the model's variances differ too much in size. " +
  "Narrow a very wide `start`, or keep a variance away from zero.";

export function startMachine({ code, table, rows }: Program): Machine {
  const machine = instantiate(code, table, rows);
  machine.kernels.setup();
  return machine;
}

/**
 * The posterior of the params on the unconstrained scale, with the states integrated out. Nothing
 * is cached: every value is computed afresh from `point`, and overwrites `params`.
 */
export class Target {
  readonly params: Float64Array;
  readonly point: Float64Array;
  /** How many evaluations so far have lost too many digits to be used. */
  impreciseCount = 0;

  constructor(readonly machine: Machine) {
    this.params = machine.arrays[PARAMS];
    this.point = machine.arrays[POINT];
  }

  /** Whether the point last evaluated meets the constraints, which `logDensity` leaves out. */
  get allowed(): boolean {
    return this.machine.arrays.results[Result.allowed] === 1;
  }

  /** Sets the point from the params. */
  locate(): void {
    this.machine.kernels.unconstrain();
  }

  /** Sets the params from the point. */
  constrain(): void {
    this.machine.kernels.constrain();
  }

  logDensity(): number {
    this.constrain();
    this.machine.kernels.density();
    return this.lastLogDensity();
  }

  /** Moves to a point, and gives the log density there; zero density outside the constraints. */
  logDensityAt(point: ArrayLike<number>): number {
    this.point.set(point);
    const value = this.logDensity();
    return this.allowed ? value : -Infinity;
  }

  /** The log density; `gradient` gets its slopes in `coordinates`. */
  logDensityAndGradient(coordinates: number[], gradient: Float64Array): number {
    const { kernels, arrays } = this.machine;
    this.constrain();
    kernels.gradient();
    kernels.pullBack();
    for (let i = 0; i < coordinates.length; i++) gradient[i] = arrays.pointSlopes[coordinates[i]];
    return this.lastLogDensity();
  }

  /** The log density in some coordinates, the others staying as they are; zero density outside the constraints. */
  objective(coordinates: number[]): Objective {
    return (values, gradient) => {
      coordinates.forEach((coordinate, i) => (this.point[coordinate] = values[i]));
      const value = this.logDensityAndGradient(coordinates, gradient);
      return this.allowed ? value : -Infinity;
    };
  }

  private lastLogDensity(): number {
    const { results, jacobian } = this.machine.arrays;
    const value = results[Result.logLikelihood] + results[Result.logPrior] + jacobian[0];
    if (!Number.isFinite(value)) return -Infinity;
    if (results[Result.impreciseDates] === 0) return value;
    this.impreciseCount++;
    return -Infinity;
  }
}
