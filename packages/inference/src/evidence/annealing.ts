import { range } from "../collections";
import type { Target } from "../moves/target";
import { dot, multiplyUpper } from "../numerics/dense";
import type { Random } from "../random/random";
import type { Mixture } from "./mixture";

/** How many Hamiltonian steps lead from the proposal to the posterior, and how long each is. */
export interface Schedule {
  steps: number;
  length: number;
}

export interface Annealed {
  /** What the walk adds to the log weight of the point where it began. */
  gain: number;
  /** The mean chance with which its steps were taken. */
  acceptance: number;
}

/** The rate at which the momentum is forgotten. */
const FRICTION = 1;

/** A position, and what the density at any temperature needs of it. */
class Place {
  /** The params, whitened by one of the proposal's components, and then the standardised states. */
  readonly position: Float64Array;
  /** The log density of the proposal, and its slopes beyond those of a standard normal. */
  logProposal = 0;
  readonly proposalSlopes: Float64Array;
  /** The log of the integrand over the proposal, less a constant, and its slopes. */
  logWeight = 0;
  readonly weightSlopes: Float64Array;

  constructor(size: number) {
    [this.position, this.proposalSlopes, this.weightSlopes] = range(3).map(
      () => new Float64Array(size),
    );
  }
}

/**
 * Annealed importance sampling (Neal 2001) of the params and the standardised states together. At each
 * temperature there is one Hamiltonian step that keeps part of its momentum (Sohl-Dickstein and
 * Culpepper 2012). A draw of the posterior walks the same way back, and the two kinds of walk can then
 * be bridged as their starting points could (Crooks 2000).
 */
export class Annealing {
  private here: Place;
  private next: Place;
  private readonly coordinates: number[];
  private readonly momentum: Float64Array;
  private readonly trial: Float64Array;
  private readonly mixtureSlopes: Float64Array;
  private component = 0;

  /** `isInside` says whether the integrand counts at the target's params. */
  constructor(
    private readonly target: Target,
    private readonly mixture: Mixture,
    private readonly isInside: () => boolean,
  ) {
    const size = target.point.length + target.standardised.length;
    [this.here, this.next] = [new Place(size), new Place(size)];
    [this.momentum, this.trial] = [new Float64Array(size), new Float64Array(size)];
    this.coordinates = range(target.point.length);
    this.mixtureSlopes = target.point.slice();
  }

  /** Walks from the target's point, for which `component` was drawn by its responsibility. */
  walk(component: number, schedule: Schedule, backward: boolean, random: Random): Annealed {
    const { target, coordinates } = this;
    const { steps, length } = schedule;
    this.component = component;
    const { position } = this.here;
    this.mixture.whitenings[component].whiten(
      target.point,
      position.subarray(0, coordinates.length),
    );
    position.set(target.standardised, coordinates.length);
    this.evaluate(this.here);
    const start = this.here.logWeight;
    if (!Number.isFinite(start)) return { gain: 0, acceptance: 0 };

    // The temperatures crowd at both ends, where the weights vary most.
    const power = (i: number): number =>
      Math.sin((Math.PI / 2) * (backward ? 1 - i / (steps + 1) : i / (steps + 1))) ** 2;
    random.fillNormal(this.momentum);
    let [gain, accepted] = [0, 0];
    for (let i = 1; i <= steps; i++) {
      this.refresh(Math.exp(-FRICTION * length), random);
      accepted += this.step(power(i), length * (0.5 + random.uniform()), random);
      gain += Math.abs(power(i + 1) - power(i)) * (this.here.logWeight - start);
    }
    return { gain, acceptance: accepted / steps };
  }

  private refresh(kept: number, random: Random): void {
    const { momentum } = this;
    const fresh = Math.sqrt(1 - kept ** 2);
    for (let i = 0; i < momentum.length; i++)
      momentum[i] = kept * momentum[i] + fresh * random.normal();
  }

  /** The standard normal part of the motion is an exact rotation. Returns the chance of moving. */
  private step(power: number, length: number, random: Random): number {
    const { here, next, momentum, trial } = this;
    const kick = ({ proposalSlopes, weightSlopes }: Place): void => {
      for (let i = 0; i < trial.length; i++)
        trial[i] += (length / 2) * (proposalSlopes[i] + power * weightSlopes[i]);
    };
    const logDensity = (place: Place, moving: Float64Array): number =>
      place.logProposal + power * place.logWeight - dot(moving, moving) / 2;

    trial.set(momentum);
    kick(here);
    const [cos, sin] = [Math.cos(length), Math.sin(length)];
    for (let i = 0; i < trial.length; i++) {
      next.position[i] = cos * here.position[i] + sin * trial[i];
      trial[i] = cos * trial[i] - sin * here.position[i];
    }
    this.evaluate(next);
    kick(next);
    const chance = Math.min(1, Math.exp(logDensity(next, trial) - logDensity(here, momentum))) || 0;
    if (random.uniform() < chance) {
      [this.here, this.next] = [next, here];
      momentum.set(trial);
    } else {
      for (let i = 0; i < momentum.length; i++) momentum[i] = -momentum[i];
    }
    return chance;
  }

  private evaluate(place: Place): void {
    const { target, mixture, component, coordinates, mixtureSlopes } = this;
    const { position, proposalSlopes, weightSlopes } = place;
    const { point, standardised, standardisedSlopes } = target;
    const { length: size } = coordinates;
    const [whitened, whitening] = [position.subarray(0, size), mixture.whitenings[component]];
    whitening.restore(whitened, point);
    standardised.set(position.subarray(size));

    const logStates = -dot(standardised, standardised) / 2;
    const logIntegrand = target.logDensityAndGradient(coordinates, weightSlopes);
    const logMixture = mixture.logDensity(point, mixtureSlopes);
    const counts = target.allowed && this.isInside();
    place.logWeight = counts ? logIntegrand - logMixture - logStates : -Infinity;
    for (let i = 0; i < size; i++) weightSlopes[i] -= mixtureSlopes[i];
    multiplyUpper(whitening.root, weightSlopes, weightSlopes, size);
    for (let i = 0; i < standardised.length; i++)
      weightSlopes[size + i] = standardisedSlopes[i] + standardised[i];

    const [profile, distance] = [mixture.profiles[component], dot(whitened, whitened)];
    place.logProposal = profile.log(distance) + logStates;
    const pull = 1 - profile.precision(distance);
    for (let i = 0; i < size; i++) proposalSlopes[i] = pull * whitened[i];
  }
}
