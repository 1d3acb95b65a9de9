import type { Random } from "../random/random";

/** A reading that fits one date far worse may still fit a stretch of dates, so the odds are flattened. */
const FLATTENING = 0.12;
const LEAST_ODDS = 1e-9;
const CAPPING_PASSES = 3;

/**
 * Picks a few of one date's candidates, the present one among them, by systematic sampling on their
 * own potentials. Dividing each potential by its chance of being picked keeps the move exact.
 */
export class Shortlist {
  /** The candidates picked, and the log of each one's chance. */
  readonly picked: Int32Array;
  readonly logChances: Float64Array;
  private readonly odds: Float64Array;

  constructor(candidates: number, size: number) {
    this.picked = new Int32Array(size);
    this.logChances = new Float64Array(size);
    this.odds = new Float64Array(candidates);
  }

  /** Candidate k's log potential is `potentials[from + k * stride]`. */
  pick(
    potentials: Float64Array,
    from: number,
    stride: number,
    present: number,
    random: Random,
  ): void {
    const { odds, picked, logChances } = this;
    let top = -Infinity;
    for (let k = 0; k < odds.length; k++) {
      odds[k] = potentials[from + k * stride];
      if (odds[k] > top) top = odds[k];
    }
    let total = 0;
    for (let k = 0; k < odds.length; k++) {
      const logOdds = FLATTENING * (odds[k] - top);
      total += odds[k] = logOdds > -20 ? Math.exp(logOdds) : LEAST_ODDS;
    }
    // Picking one candidate twice would waste a place.
    for (let pass = 0; pass < CAPPING_PASSES; pass++) {
      const cap = total / picked.length;
      total = 0;
      for (let k = 0; k < odds.length; k++) total += odds[k] = Math.min(odds[k], cap);
    }

    const gap = total / picked.length;
    let point = odds[present] * random.uniform();
    for (let k = 0; k < present; k++) point += odds[k];
    point %= gap;
    for (let i = 0, k = 0, reach = odds[0]; i < picked.length; i++, point += gap) {
      while (point >= reach && k < odds.length - 1) reach += odds[++k];
      picked[i] = k;
      logChances[i] = Math.log(odds[k] / gap);
    }
  }
}
