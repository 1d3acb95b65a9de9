import { Reads, reads } from "../graph/node";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";

/** The chance of a label that is drawn blindly, as other shocks may allow what these forbid. */
const BLIND_SHARE = 0.1;

/** The future labels of the regimes: drawn in one run, and held while later runs move the shocks. */
export class Labels {
  /** Whether later runs will move the shocks. */
  isProposal = false;
  /** The log of the labels' chance in the last run, over that with which they were drawn. */
  logRatio = 0;
  private readonly held: Int32Array;
  private readonly drawnWith: Float64Array;
  private readonly followsShocks: boolean[];
  private random?: Random;

  constructor({ expanded: { regimes } }: Template, horizon: number) {
    this.held = new Int32Array(horizon * regimes.length);
    this.drawnWith = new Float64Array(this.held.length);
    this.followsShocks = regimes.map(({ transition }) =>
      transition.flat().some((chance) => reads(chance, Reads.states | Reads.data)),
    );
  }

  begin(random?: Random): void {
    this.random = random;
    this.logRatio = 0;
  }

  /** A chain's label, from 1, given the `count` chances that begin at `at`. */
  next(chain: number, date: number, chances: Float64Array, at: number, count: number): number {
    const { random, held, drawnWith } = this;
    const place = date * this.followsShocks.length + chain;
    if (random) {
      const blind = this.isProposal && this.followsShocks[chain] ? BLIND_SHARE : 0;
      let [label, rest] = [-1, random.uniform()];
      do {
        drawnWith[place] = (1 - blind) * chances[at + ++label] + blind / count;
        rest -= drawnWith[place];
      } while (rest > 0 && label < count - 1);
      held[place] = label;
    }
    const chance = chances[at + held[place]];
    if (chance !== drawnWith[place]) this.logRatio += Math.log(chance / drawnWith[place]);
    return held[place] + 1;
  }
}
