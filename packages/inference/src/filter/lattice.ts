import type { FilterProgram } from "../emit/filter/program";
import type { Random } from "../random/random";
import type { Breeder } from "./breeder";
import { type Brood, placeOfGreatest } from "./brood";
import { type FilterPath, sortedValues } from "./guide";
import { MOST_POINTS } from "./sizes";

/** The spacing, in sds of a child's weight, and the most that it may grow in a date, as a weight with a flat top hides its width. */
const SPACING = { sds: 1.5, growth: 1.3 };
/** How many spacings the lattice reaches past the guide, whose mass falls by `decay` with each. */
const MARGIN = { spacings: 8, decay: 0.1 };
/** A point's chance in the lottery: at least `least`, and 1 from `sureMass`. Then the chance of a point beyond the lattice. */
const CHANCE = { least: 0.03, sureMass: 0.002, tail: 0.2 };
/** The guide's quantiles at which the spacing is measured. */
const PROBES = [0.05, 0.5, 0.95];
/** With no guide: how many points a trial lattice has on each side, how often it is laid, and the log weight that it looks down to. */
const SCOUT = { reach: 64, rounds: 8, depth: 80 };

/**
 * Integrates one cell by the trapezoid rule on a lattice that is shifted at random, which is
 * unbiased, and nearly exact once the spacing is under two conditional sds. Points far from the
 * guide enter by a lottery, and one draw stands for all that lies beyond the lattice.
 */
export class Lattice implements Breeder {
  readonly expected = new Float64Array(MOST_POINTS + 1);
  private readonly mass = new Float64Array(MOST_POINTS);
  private readonly guide?: Float64Array[];
  private readonly unknown: Uint8Array;
  private readonly place: number;
  private spacing = 1;
  private low = 0;
  private high = 0;

  constructor(
    program: FilterProgram,
    private readonly brood: Brood,
    paths: FilterPath[],
  ) {
    const [{ column, place }] = program.values;
    this.unknown = program.lattice!;
    this.place = place;
    if (paths.length > 0) this.guide = sortedValues(program, paths, column);
  }

  begin(): void {
    this.spacing = 0.1;
  }

  breed(t: number, random: Random): void {
    const { brood } = this;
    if (!this.unknown[t]) {
      this.put(0, 0, 1, 1);
      return brood.breed(1);
    }
    const parent = placeOfGreatest(brood.parentLogWeights, brood.parentCount);
    const values = this.guide?.[t];
    const previous = this.spacing;
    if (values) this.follow(values, parent);
    else this.scout(parent);
    if (this.unknown[t - 1]) this.spacing = Math.min(this.spacing, SPACING.growth * previous);
    // A start says little of how narrowly the next date will read the cell.
    const wanted = this.unknown[t - 1] ? this.spacing : this.spacing / 4;
    const spacing = Math.max(wanted, (this.high - this.low) / (MOST_POINTS - 1));
    brood.breed(this.addTail(this.lay(spacing, values, random), random));
  }

  private follow(values: Float64Array, parent: number): void {
    for (let i = 0; i < PROBES.length; i++)
      this.putProbe(
        i,
        values[Math.floor(PROBES[i] * values.length)] + ((i - 1) * this.spacing) / 2,
      );
    this.measure(PROBES.length, parent);
    this.low = values[0] - MARGIN.spacings * this.spacing;
    this.high = values[values.length - 1] + MARGIN.spacings * this.spacing;
  }

  /** Finds where one parent's children have weight, and covers that and all the parents' values. */
  private scout(parent: number): void {
    const { brood } = this;
    const { parents, width, logWeights, labellings, candidates } = brood;
    const count = 2 * SCOUT.reach + 1;
    let centre = parents[parent * width + this.place];
    let [low, high] = [centre, centre];
    this.putProbe(0, centre);
    this.measure(1, parent);
    for (let round = 0, step = 2 * this.spacing; round < SCOUT.rounds; round++) {
      for (let k = 0; k < count; k++) this.put(k, centre + (k - SCOUT.reach) * step, 1, 0);
      brood.breed(count, undefined, parent, parent + 1);
      const best = placeOfGreatest(logWeights, brood.size);
      let [first, last] = [0, brood.size - 1];
      while (logWeights[first] < logWeights[best] - SCOUT.depth) first++;
      while (logWeights[last] < logWeights[best] - SCOUT.depth) last--;
      [first, last] = [Math.floor(first / labellings), Math.floor(last / labellings)];
      [low, high] = [candidates[first] - step, candidates[last] + step];
      if (logWeights[best] > -Infinity) centre = candidates[Math.floor(best / labellings)];
      if (first === 0 || last === count - 1) step *= 4;
      else if (last - first < 2) step /= 8;
      else break;
    }
    for (let i = 0; i < PROBES.length; i++) this.putProbe(i, centre + (i - 1) * this.spacing);
    this.measure(PROBES.length, parent);
    for (let i = 0; i < brood.parentCount && this.hasPast; i++) {
      low = Math.min(low, parents[i * width + this.place] - 2 * this.spacing);
      high = Math.max(high, parents[i * width + this.place] + 2 * this.spacing);
    }
    this.low = low;
    this.high = high;
  }

  private get hasPast(): boolean {
    return this.brood.parentCount > 1;
  }

  private putProbe(probe: number, value: number): void {
    for (let i = 0; i < 3; i++) this.put(3 * probe + i, value + ((i - 1) * this.spacing) / 4, 1, 0);
  }

  /** Sets the spacing from the sharpest bend of a child's log weight at the probes, if it has one. */
  private measure(probes: number, parent: number): void {
    const { logWeights, labellings } = this.brood;
    this.brood.breed(3 * probes, undefined, parent, parent + 1);
    let sharpest = 0;
    for (let probe = 0; probe < probes; probe++) {
      for (let k = 0, at = (3 * probe + 1) * labellings; k < labellings; k++, at++) {
        const bend = 2 * logWeights[at] - logWeights[at - labellings] - logWeights[at + labellings];
        if (bend > sharpest && bend < Infinity) sharpest = bend;
      }
    }
    if (sharpest > 0) this.spacing *= SPACING.sds / 4 / Math.sqrt(sharpest);
  }

  /** Returns how many points were put. */
  private lay(spacing: number, values: Float64Array | undefined, random: Random): number {
    const { mass } = this;
    const first = this.low + spacing * random.uniform();
    const points = Math.max(0, Math.ceil((this.high - first) / spacing));
    mass.fill(values ? 0 : 1, 0, points);
    for (let i = 0; values && i < values.length; i++) {
      mass[Math.round((values[i] - first) / spacing)] += 1 / values.length;
    }
    for (let k = 1; k < points; k++) mass[k] = Math.max(mass[k], MARGIN.decay * mass[k - 1]);
    for (let k = points - 2; k >= 0; k--) mass[k] = Math.max(mass[k], MARGIN.decay * mass[k + 1]);
    let count = 0;
    for (let k = 0, rest = random.uniform(); k < points; k++) {
      const chance = Math.min(1, CHANCE.least + mass[k] / CHANCE.sureMass);
      if ((rest -= chance) >= 0) continue;
      rest++;
      this.put(count++, first + k * spacing, spacing / chance, values ? mass[k] : 0);
    }
    return count;
  }

  /** At some dates adds a point beyond the lattice, from a Pareto law. Returns the new count. */
  private addTail(count: number, random: Random): number {
    if (random.uniform() > CHANCE.tail) return count;
    const scale = (this.high - this.low) / 2;
    const distance = scale * (1 / random.uniform() - 1);
    const value = random.uniform() < 0.5 ? this.low - distance : this.high + distance;
    this.put(count, value, (2 * (scale + distance) ** 2) / (scale * CHANCE.tail), 0);
    return count + 1;
  }

  private put(k: number, value: number, length: number, expected: number): void {
    this.brood.candidates[k] = value;
    this.brood.logLengths[k] = Math.log(length);
    this.expected[k] = expected;
  }
}
