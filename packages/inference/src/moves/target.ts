import { POINT } from "../analyse/coordinates";
import { type Program, Result } from "../emit/program";
import { PARAMS } from "../graph/node";
import { instantiate, type Machine } from "../kernel/instantiate";
import type { Objective } from "../numerics/objective";
import type { Random } from "../random/random";
import type { TunedBlock } from "../plan/plan";

export const LOST_PRECISION =
  "The sampler loses more than ten digits, as the model's variances differ too much in size. " +
  "Narrow a very wide `start` or prior, or keep a variance away from zero.";

export function startMachine({ code, table, rows }: Program): Machine {
  const machine = instantiate(code, table, rows);
  machine.kernels.setup();
  return machine;
}

/**
 * A posterior of the params on the unconstrained scale. Nothing is cached: every value is computed
 * afresh from `point`, and overwrites `params`.
 */
export class Target {
  readonly params: Float64Array;
  readonly point: Float64Array;
  /** Under transport, the standardised states and the density's slopes in them; otherwise empty. */
  readonly standardised: Float64Array = new Float64Array(0);
  readonly standardisedSlopes: Float64Array = new Float64Array(0);
  /** How many evaluations so far have lost too many digits to be used. */
  impreciseCount = 0;
  private readonly density: () => void;
  private readonly gradient: () => void;
  private readonly located: Float64Array;

  constructor(
    readonly machine: Machine,
    kind: TunedBlock["target"] = "marginal",
  ) {
    const { arrays, kernels } = machine;
    this.params = arrays[PARAMS];
    this.point = arrays[POINT];
    this.density = kernels[`${kind}Density`];
    this.gradient = kernels[`${kind}Gradient`];
    this.located = this.params.slice();
  }

  /** Whether the point last evaluated meets the constraints, which `logDensity` leaves out. */
  get allowed(): boolean {
    return this.machine.arrays.results[Result.allowed] === 1;
  }

  /** Sets the point from the chain, and remembers where that is. */
  locate(): void {
    this.located.set(this.params);
    this.unconstrain();
  }

  /** Sets the point from the params. */
  unconstrain(): Float64Array {
    this.machine.kernels.unconstrain();
    return this.point;
  }

  /** Sets the point, and the params from it. */
  constrain(point: ArrayLike<number>): void {
    this.point.set(point);
    this.machine.kernels.constrain();
  }

  /** Puts the chain back where it was last located. */
  goBack(): void {
    this.params.set(this.located);
  }

  /** Takes the states and regimes to the point last evaluated, where they are part of it. */
  settle?(random: Random): void;

  logDensity(): number {
    this.machine.kernels.constrain();
    this.density();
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
    this.standardisedSlopes.fill(0);
    kernels.constrain();
    this.gradient();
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

  valuesOf(coordinates: number[]): Float64Array {
    return Float64Array.from(coordinates, (coordinate) => this.point[coordinate]);
  }

  /** The slopes last worked out. */
  slopesIn(coordinates: number[]): Float64Array {
    return Float64Array.from(coordinates, (i) => this.machine.arrays.pointSlopes[i]);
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
