import type { FilterProgram } from "../emit/filter/program";
import type { Random } from "../random/random";
import type { Brood } from "./brood";
import { type FilterPath, widthOfStates } from "./guide";

/** What a run's particles were at each date, and whose children: all that it takes to draw a path. */
export class Ancestry {
  private readonly places: number[];
  private readonly counts: Int32Array;
  /** By row and then particle. */
  private readonly parents: Int32Array;
  private readonly strata: Int32Array;
  private readonly weights: Float64Array;
  private readonly held: Float64Array;

  constructor(
    private readonly program: FilterProgram,
    private readonly brood: Brood,
  ) {
    const { chains, values, rows } = program;
    const size = rows * brood.capacity;
    this.places = [...chains.map(({ places }) => places[0]), ...values.map(({ place }) => place)];
    this.counts = new Int32Array(rows);
    [this.parents, this.strata] = [new Int32Array(size), new Int32Array(size)];
    this.weights = new Float64Array(size);
    this.held = new Float64Array(size * this.places.length);
  }

  /** Called once the children that were `chosen` have become the parents. */
  record(t: number, chosen: Int32Array): void {
    const { brood, places } = this;
    this.counts[t] = brood.parentCount;
    for (let i = 0, at = t * brood.capacity; i < brood.parentCount; i++, at++) {
      this.parents[at] = brood.parentOf(chosen[i]);
      this.strata[at] = Math.floor(chosen[i] / brood.stratumSize);
      this.weights[at] = Math.exp(brood.parentLogWeights[i]);
      for (let k = 0; k < places.length; k++) {
        this.held[at * places.length + k] = brood.parents[i * brood.width + places[k]];
      }
    }
  }

  /**
   * Draws a last particle by its weight, and follows its ancestors. A `loose` path may pass to any
   * particle of the same stratum: it is then no exact draw, but paths differ at early dates too.
   */
  draw(random: Random, loose: boolean): FilterPath {
    const { chains, values, dates, rows } = this.program;
    const [width, { capacity }] = [widthOfStates(this.program), this.brood];
    const states = new Float64Array(rows * width);
    const regimes = new Float64Array(rows * chains.length).fill(1);
    const choose = (from: number, to: number): number =>
      from + random.category(this.weights.subarray(from, to));
    const last = (dates.to - 1) * capacity;
    let at = choose(last, last + this.counts[dates.to - 1]);
    for (let t = dates.to - 1; t >= dates.from; t--) {
      if (loose) {
        let [from, to] = [at, at + 1];
        while (from > t * capacity && this.strata[from - 1] === this.strata[at]) from--;
        while (to < t * capacity + this.counts[t] && this.strata[to] === this.strata[at]) to++;
        at = choose(from, to) || at;
      }
      const held = this.held.subarray(at * this.places.length);
      regimes.set(held.subarray(0, chains.length), t * chains.length);
      values.forEach(({ column }, k) => (states[t * width + column] = held[chains.length + k]));
      at = (t - 1) * capacity + this.parents[at];
    }
    return { states, regimes };
  }
}
