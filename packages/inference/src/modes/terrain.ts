import { range } from "../collections";
import { type Program, Result } from "../emit/program";
import { STATES } from "../graph/node";
import type { Target } from "../moves/target";
import { Transport } from "../moves/transport";
import { dot } from "../numerics/dense";
import type { Whitening } from "../numerics/whitening";
import { type Guide, guideSetter } from "../paths/guide";
import { Random } from "../random/random";
import { Mirrors } from "./mirrors";

const MOST_REFITS = 6;
const DAMPINGS = [1, 0.5, 0.2];
/** A step must raise the joint density at the states, but for this much, as the regimes' shares move too. */
const SLACK = 3;
const SETTLED = 0.02;
const [TRIAL_DRAWS, MOST_LOSS_FOR_EACH_STATE] = [8, 1];
/** In squared standard deviations. A peak that hangs on a guide is placed less exactly. */
const SAME_PEAK = { exact: 1, guided: 16 };

/**
 * What a search climbs: the exact posterior of the params or, under transport, Laplace's
 * approximation to it, which is the density at the stand-in's mean and hangs on a guide.
 *
 * A mean path is smoother than any draw, so a variance fitted to it would fall to nothing. Beside such
 * a variance the linear states stand at one fixed draw.
 */
export class Terrain {
  guide?: Guide;
  private readonly mirrors: Mirrors;
  /** Where the standardised states stand. */
  private readonly stance: Float64Array;

  constructor(
    readonly target: Target,
    readonly program: Program,
  ) {
    this.mirrors = new Mirrors(target, program);
    const [shaken, random] = [program.transport?.shaken ?? [], Random.fromSeed(0, "stance")];
    this.stance = target.standardised.map((_, i) =>
      shaken[i % shaken.length] ? random.normal() : 0,
    );
  }

  enter(guide: Guide | undefined): void {
    this.guide = guide;
    if (guide) guideSetter(this.target.machine, this.program, guide)();
    this.target.standardised.set(this.stance);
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

  /**
   * Whether the stand-in's own draws bear out the height at a point. Where a variance has fallen far
   * below the guide's, the density at the stand-in's mean is huge, and next to it there is none.
   */
  bearsOut(point: Float64Array, height: number, random: Random): boolean {
    const { target } = this;
    const { standardised } = target;
    if (standardised.length === 0) return true;
    const claimed = height + dot(this.stance, this.stance) / 2;
    const isBorneOut = range(TRIAL_DRAWS).some(() => {
      random.fillNormal(standardised);
      const logWeight = target.logDensityAt(point) + dot(standardised, standardised) / 2;
      return logWeight > claimed - MOST_LOSS_FOR_EACH_STATE * standardised.length;
    });
    standardised.set(this.stance);
    return isBorneOut;
  }

  /** The relabelling of a point that lies nearest to a peak, and whether it is that peak. */
  nearest(
    point: ArrayLike<number>,
    peak: Whitening,
  ): { image: Float64Array; distance: number; isSame: boolean } {
    this.target.constrain(point);
    const { image, distance } = this.mirrors.nearest(peak);
    return {
      image,
      distance,
      isSame: distance < (this.program.transport ? SAME_PEAK.guided : SAME_PEAK.exact),
    };
  }
}
