import { logGamma } from "@tenor/dsl/numeric";
import { Whitening } from "../modes/mode";
import { logSumExp } from "../numerics/log-sum";
import type { Random } from "../random/random";

/** A multivariate Student-t on the unconstrained scale, with its share of a mixture. */
export interface Component {
  share: number;
  df: number;
  centre: Float64Array;
  /** The lower Cholesky factor of its scale matrix, by rows. */
  root: Float64Array;
}

/** The log density of a standard multivariate t, as a function of the squared distance. */
export function studentProfile(df: number, size: number): (squaredDistance: number) => number {
  const power = (df + size) / 2;
  const constant = logGamma(power) - logGamma(df / 2) - (size / 2) * Math.log(df * Math.PI);
  return (squaredDistance) => constant - power * Math.log1p(squaredDistance / df);
}

export class Mixture {
  /** Each component's share of the density at the point last evaluated. */
  readonly responsibilities: Float64Array;
  private readonly whitenings: Whitening[];
  private readonly profiles: ((squaredDistance: number) => number)[];
  private readonly shares: number[];

  constructor(private readonly components: Component[]) {
    this.responsibilities = new Float64Array(components.length);
    this.whitenings = components.map(({ centre, root }) => new Whitening(centre, root));
    this.profiles = components.map(({ df, centre }) => studentProfile(df, centre.length));
    this.shares = components.map(({ share }) => share);
  }

  logDensity(point: Float64Array): number {
    const { responsibilities: parts, whitenings, profiles, shares } = this;
    whitenings.forEach((whitening, k) => {
      const profile = profiles[k](whitening.squaredDistance(point));
      parts[k] = Math.log(shares[k]) + profile - whitening.logVolume;
    });
    const total = logSumExp(parts);
    for (let k = 0; k < parts.length; k++) parts[k] = Math.exp(parts[k] - total);
    return total;
  }

  /** The component that has most of the density at a point. */
  ownerOf(point: Float64Array): number {
    this.logDensity(point);
    return this.responsibilities.indexOf(Math.max(...this.responsibilities));
  }

  draw(random: Random, point: Float64Array): void {
    const k = random.category(this.shares);
    const half = this.components[k].df / 2;
    const scale = Math.sqrt(half / random.gamma(half));
    for (let i = 0; i < point.length; i++) point[i] = scale * random.normal();
    this.whitenings[k].restore(point, point);
  }
}
