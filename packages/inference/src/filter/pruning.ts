import { Head } from "../emit/filter/program";
import type { Random } from "../random/random";
import type { Brood } from "./brood";

/** A tempered weight falls only as the square of its log, in these units: later data can overturn odds of e⁴⁰. */
const TEMPER = 4;
/** How the particles are shared among the children's weights, their strata's tempered weights, and a guide. */
const SHARES = { weight: 0.5, tempered: 0.15, guide: 0.35 };
/** The share of a look-ahead, beside all of those. */
const PROMISE_ODDS = 9;

/**
 * Chooses the children that live on, by the optimal resampling of Fearnhead and Clifford (2003). A
 * child's chance follows a priority and is divided out of its weight, so any priority is unbiased.
 */
export class Pruning {
  /** The child that each new parent was. */
  readonly chosen: Int32Array;
  /** What a guide expects of each stratum, in any units. */
  readonly expected: Float64Array;
  private readonly priorities: Float64Array;
  private readonly promised: Float64Array;
  /** For each stratum, its greatest log weight, its weight over that, and its tempered weight. */
  private readonly tops: Float64Array;
  private readonly sums: Float64Array;
  private readonly tempered: Float64Array;
  private logTotal = 0;

  constructor(private readonly brood: Brood) {
    const strata = brood.candidates.length * brood.labellings;
    this.chosen = new Int32Array(brood.capacity);
    [this.priorities, this.promised] = [0, 0].map(() => new Float64Array(brood.logWeights.length));
    [this.expected, this.tops, this.sums, this.tempered] = [0, 0, 0, 0].map(
      () => new Float64Array(strata),
    );
  }

  /** Returns the log of the children's total weight. */
  weigh(): number {
    const { tops, sums, priorities } = this;
    const { logWeights, strata, stratumSize } = this.brood;
    let greatest = -Infinity;
    for (let stratum = 0, from = 0; stratum < strata; stratum++, from += stratumSize) {
      let [top, sum] = [-Infinity, 0];
      for (let i = from; i < from + stratumSize; i++) if (logWeights[i] > top) top = logWeights[i];
      for (let i = from; i < from + stratumSize; i++) {
        sum += priorities[i] = logWeights[i] > -Infinity ? Math.exp(logWeights[i] - top) : 0;
      }
      tops[stratum] = top;
      sums[stratum] = sum;
      if (top > greatest) greatest = top;
    }
    if (greatest === -Infinity) return greatest;
    let total = 0;
    for (let stratum = 0; stratum < strata; stratum++) {
      total += sums[stratum] * Math.exp(tops[stratum] - greatest);
    }
    return (this.logTotal = greatest + Math.log(total));
  }

  /** After `weigh`, makes the survivors the parents, with their weights over the total. Returns whether chance had a part. */
  prune(random: Random, looksAhead: boolean): boolean {
    const { brood, priorities, chosen, logTotal } = this;
    const { size, capacity, logWeights } = brood;
    let alive = 0;
    for (let i = 0; i < size; i++) if (logWeights[i] > -Infinity) alive++;
    const mustChoose = alive > capacity;
    if (mustChoose) this.prioritise();
    if (mustChoose && looksAhead) this.addPromise();
    const scale = mustChoose ? 1 / sureThreshold(priorities, size, capacity) : 0;
    let count = 0;
    for (let i = 0, rest = mustChoose ? random.uniform() : 0; i < size && count < capacity; i++) {
      if (logWeights[i] === -Infinity) continue;
      const chance = mustChoose ? priorities[i] * scale : 1;
      if (chance < 1) {
        if ((rest -= chance) >= 0) continue;
        rest++;
      }
      chosen[count] = i;
      brood.adopt(i, count++, logWeights[i] - logTotal - (chance < 1 ? Math.log(chance) : 0));
    }
    brood.parentCount = count;
    return mustChoose;
  }

  private prioritise(): void {
    const { tops, sums, tempered, expected, priorities, logTotal } = this;
    const { strata, stratumSize } = this.brood;
    let [allTempered, allExpected] = [0, 0];
    for (let stratum = 0; stratum < strata; stratum++) {
      allTempered += tempered[stratum] = 1 / (1 + (logTotal - tops[stratum]) / TEMPER) ** 2;
      if (sums[stratum] > 0) allExpected += expected[stratum];
    }
    for (let stratum = 0, from = 0; stratum < strata; stratum++, from += stratumSize) {
      if (sums[stratum] === 0) continue;
      const share =
        (SHARES.tempered * tempered[stratum]) / allTempered +
        (allExpected > 0 ? (SHARES.guide * expected[stratum]) / allExpected : 0);
      const factor = SHARES.weight * Math.exp(tops[stratum] - logTotal) + share / sums[stratum];
      for (let i = from; i < from + stratumSize; i++) priorities[i] *= factor;
    }
  }

  /** Most of the priority goes by weight times look-ahead. The rest guards against a bad look-ahead. */
  private addPromise(): void {
    const { priorities, promised } = this;
    const { size, children, width, logWeights } = this.brood;
    let [top, total] = [-Infinity, 0];
    for (let i = 0; i < size; i++) {
      const value = logWeights[i] + children[i * width + Head.promise];
      promised[i] = value < Infinity ? value : -Infinity;
      if (promised[i] > top) top = promised[i];
    }
    if (top === -Infinity) return;
    for (let i = 0; i < size; i++) total += promised[i] = Math.exp(promised[i] - top);
    for (let i = 0; i < size; i++) priorities[i] += (PROMISE_ODDS * promised[i]) / total;
  }
}

/** The priority above which a child is sure to live, such that the chances add up to the capacity. */
export function sureThreshold(priorities: Float64Array, size: number, capacity: number): number {
  for (let threshold = Infinity, sure = -1; ;) {
    let [above, below] = [0, 0];
    for (let i = 0; i < size; i++) {
      if (priorities[i] >= threshold) above++;
      else below += priorities[i];
    }
    // Rounding can lift the threshold back over a child that lies on it.
    if (above <= sure || above >= capacity || below === 0) return threshold;
    sure = above;
    threshold = below / (capacity - above);
  }
}
