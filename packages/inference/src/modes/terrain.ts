import { type Program, Result } from "../emit/program";
import { STATES } from "../graph/node";
import type { Target } from "../moves/target";
import { Transport } from "../moves/transport";
import { type Guide, guideSetter } from "../paths/guide";
import type { Random } from "../random/random";
import { Mirrors } from "./mirrors";
import type { Whitening } from "./mode";

const MOST_REFITS = 6;
const DAMPINGS = [1, 0.5, 0.2];
/** A step must raise the joint density at the states, but for this much, as the regimes' shares move too. */
const SLACK = 3;
const SETTLED = 0.02;
/** In squared standard deviations. A peak that hangs on a guide is placed less exactly. */
const SAME_PEAK = { exact: 1, guided: 16 };

/**
 * What a search climbs: the exact posterior of the params or, under transport, Laplace's
 * approximation to it, which is the density at the stand-in's mean and hangs on a guide.
 */
export class Terrain {
  guide?: Guide;
  private readonly mirrors: Mirrors;

  constructor(
    readonly target: Target,
    private readonly program: Program,
  ) {
    this.mirrors = new Mirrors(target, program);
  }

  enter(guide: Guide | undefined): void {
    this.guide = guide;
    if (guide) guideSetter(this.target.machine, this.program, guide)();
    this.target.standardised.fill(0);
  }

  /** Moves the guide to the states and regimes that it gives at `point`, and returns the height there. */
  refit(point: Float64Array, random: Random): number {
    const { target } = this;
    let height = target.logDensityAt(point);
    if (!(target instanceof Transport)) return height;
    const joint = (): number => height + target.machine.arrays.results[Result.logDeterminant];
    for (let step = 0; step < MOST_REFITS && height > -Infinity; step++) {
      const [old, before, jointBefore] = [this.guide!, height, joint()];
      const shares = target.regimes?.smooth() ?? [];
      target.settle(random);
      const states = target.machine.arrays[STATES].slice();
      const holds = DAMPINGS.some((damping) => {
        this.enter({
          spread: old.spread,
          centre: old.centre.map((x, i) => x + damping * (states[i] - x)),
          shares: old.shares.map((x, i) => x + damping * (shares[i] - x)),
        });
        height = target.logDensityAt(point);
        return joint() > jointBefore - SLACK;
      });
      if (!holds) {
        this.enter(old);
        return target.logDensityAt(point);
      }
      if (Math.abs(height - before) < SETTLED) break;
    }
    return height;
  }

  /** The relabelling of a point that lies nearest to a peak, and whether it is that peak. */
  nearest(
    point: ArrayLike<number>,
    peak: Whitening,
  ): { image: Float64Array; distance: number; isSame: boolean } {
    this.target.constrain(point);
    const { image, distance } = this.mirrors
      .imagesOfPoint()
      .map((image) => ({ image: image.slice(), distance: peak.squaredDistance(image) }))
      .reduce((a, b) => (b.distance < a.distance ? b : a));
    return {
      image,
      distance,
      isSame: distance < (this.program.transport ? SAME_PEAK.guided : SAME_PEAK.exact),
    };
  }
}
