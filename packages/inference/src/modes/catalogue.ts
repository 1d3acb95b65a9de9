import { Whitening } from "../numerics/whitening";
import type { Guide } from "../paths/guide";
import type { Summit } from "./climb";
import type { Mode } from "./mode";
import type { Terrain } from "./terrain";

/** Hops leave from this many of the best modes, and from all that matter. */
const [LEAST_KEPT, MOST_KEPT] = [8, 64];
/** Two peaks are one unless the straight path between them dips this far below the lower. */
const VALLEY = 0.5;

/** The distinct modes that a search has found, the one with most mass first. */
export class Catalogue {
  modes: Mode[] = [];
  /** The rounded height of every peak seen, which shows how rugged the posterior is. */
  readonly heights = new Set<number>();

  /** A mode matters if its log mass is within `negligible` of the best. */
  constructor(
    private readonly terrain: Terrain,
    private readonly negligible: number,
  ) {}

  get thatMatter(): Mode[] {
    return this.modes.filter(({ logMass }) => logMass > this.modes[0].logMass - this.negligible);
  }

  /** Returns whether the summit is news: a mode that matters, and was not known. */
  add(summit: Summit): boolean {
    if ("lowLogDensity" in summit && summit.lowLogDensity > -Infinity)
      this.heights.add(Math.round(summit.lowLogDensity));
    if (!("mode" in summit)) return false;
    const mode = { ...summit.mode };
    const twin = this.twinOf(mode);
    if (twin && twin.logDensity >= mode.logDensity) {
      this.keepRival(twin, mode);
      return false;
    }
    if (twin) this.keepRival(mode, twin);
    if (!twin) this.heights.add(Math.round(mode.logDensity));
    const others = this.modes.filter((other) => other !== twin);
    this.modes = [...others, mode].sort((a, b) => b.logMass - a.logMass);
    this.modes.splice(Math.max(LEAST_KEPT, Math.min(MOST_KEPT, this.thatMatter.length)));
    return this.thatMatter.includes(mode) && (!twin || mode.logDensity > twin.logDensity + 1);
  }

  /** Modes are told apart by their params, so a path with another reading must be kept beside them. */
  private keepRival(kept: Mode, other: Mode): void {
    if (!kept.guide || other.logDensity < kept.logDensity - this.negligible) return;
    const gapTo = (guide?: Guide): number =>
      guide?.centre.reduce((total, x, i) => total + (x - kept.guide!.centre[i]) ** 2, 0) ?? -1;
    kept.rival = [kept.rival, other.guide, other.rival].reduce((a, b) =>
      gapTo(b) > gapTo(a) ? b : a,
    );
  }

  /** The entry that is the same peak as `mode`. */
  twinOf(mode: Mode): Mode | undefined {
    const { terrain } = this;
    return this.modes.find((other) => {
      const { image, isSame } = terrain.nearest(
        mode.centre,
        new Whitening(other.centre, other.root),
      );
      if (isSame) return true;
      const floor = Math.min(mode.logDensity, other.logDensity) - VALLEY;
      terrain.enter(other.guide);
      return [0.5, 0.2, 0.8].every((share) => {
        const between = image.map((x, i) => x + share * (other.centre[i] - x));
        return terrain.target.logDensityAt(between) > floor;
      });
    });
  }
}

/** Each mode's share of the mass of them all, by Laplace's approximation. */
export function sharesOfMass(modes: Mode[]): number[] {
  const masses = modes.map(({ logMass }) => Math.exp(logMass - modes[0].logMass));
  const total = masses.reduce((a, b) => a + b, 0);
  return masses.map((mass) => mass / total);
}
