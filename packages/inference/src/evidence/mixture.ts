import { logGamma } from "@tenor/dsl/numeric";
import { Whitening } from "../numerics/whitening";
import { dot, solveUpper } from "../numerics/dense";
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

/** A standard multivariate t, as functions of the squared distance. */
interface Profile {
  log(squaredDistance: number): number;
  /** The slope of `log` is minus this times the offset. */
  precision(squaredDistance: number): number;
}

export function studentProfile(df: number, size: number): Profile {
  const power = (df + size) / 2;
  const constant = logGamma(power) - logGamma(df / 2) - (size / 2) * Math.log(df * Math.PI);
  return {
    log: (squaredDistance) => constant - power * Math.log1p(squaredDistance / df),
    precision: (squaredDistance) => (df + size) / (df + squaredDistance),
  };
}

export class Mixture {
  /** Each component's share of the density at the point last evaluated. */
  readonly responsibilities: Float64Array;
  readonly whitenings: Whitening[];
  readonly profiles: Profile[];
  private readonly offsets: Float64Array[];
  private readonly shares: number[];

  constructor(private readonly components: Component[]) {
    this.responsibilities = new Float64Array(components.length);
    this.whitenings = components.map(({ centre, root }) => new Whitening(centre, root));
    this.profiles = components.map(({ df, centre }) => studentProfile(df, centre.length));
    this.offsets = components.map(({ centre }) => centre.slice());
    this.shares = components.map(({ share }) => share);
  }

  /** Also gives its `slopes`, if they are asked for. */
  logDensity(point: Float64Array, slopes?: Float64Array): number {
    const { responsibilities: parts, whitenings, profiles, offsets, shares } = this;
    offsets.forEach((offset, k) => {
      whitenings[k].whiten(point, offset);
      const profile = profiles[k].log(dot(offset, offset));
      parts[k] = Math.log(shares[k]) + profile - whitenings[k].logVolume;
    });
    const total = logSumExp(parts);
    for (let k = 0; k < parts.length; k++) parts[k] = Math.exp(parts[k] - total);
    if (!slopes) return total;

    slopes.fill(0);
    offsets.forEach((offset, k) => {
      const pull = parts[k] * profiles[k].precision(dot(offset, offset));
      solveUpper(whitenings[k].root, offset, offset.length);
      for (let i = 0; i < slopes.length; i++) slopes[i] -= pull * offset[i];
    });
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
