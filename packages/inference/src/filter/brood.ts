import { type FilterProgram, Cursor, Head } from "../emit/filter/program";
import { PARAMS } from "../graph/node";
import { instantiate, type Machine } from "../kernel/instantiate";
import { CURSORS } from "../kernel/kernel";
import { countLabellings, isDrawn, labelsOf, litterOf, mostCandidates } from "./sizes";

/** Fills the kernels' `noise` before each child is made. */
export interface NoiseSource {
  next(): void;
}

/**
 * One date's particles and their children: one for each parent, candidate and labelling. Children
 * lie in order of candidate, labelling and parent, and those of one pair form a stratum.
 */
export class Brood {
  readonly machine: Machine;
  readonly width: number;
  readonly labellings: number;
  readonly parents: Float64Array;
  readonly children: Float64Array;
  readonly parentLogWeights: Float64Array;
  readonly logWeights: Float64Array;
  /** Each candidate's value, and the log of the length that it stands for. */
  readonly candidates: Float64Array;
  readonly logLengths: Float64Array;
  parentCount = 1;
  /** The number of strata, and of children in each, after `breed`. */
  strata = 0;
  stratumSize = 0;
  /** How many children have been made since `begin`. */
  born = 0;
  private readonly litter: number;
  private readonly cursors: Float64Array;

  constructor(
    private readonly program: FilterProgram,
    readonly capacity: number,
  ) {
    const [labellings, candidates, litter] = [countLabellings, mostCandidates, litterOf].map(
      (size) => size(program),
    );
    const pairs = candidates * labellings;
    this.machine = instantiate(program.code, program.table, program.rows, {
      labellings,
      byLabelling: labellings,
      byDateLabelling: labellings,
      byParentLabelling: labellings,
      candidates,
      byCandidate: candidates,
      byPair: pairs,
      parents: capacity,
      children: pairs * capacity * litter,
    });
    const { arrays } = this.machine;
    const labels = labelsOf(program);
    for (let k = 0; k < labellings; k++) {
      labels.place(k, 0, 0, arrays.labellings, k * program.chains.length);
    }
    this.width = program.code.layout.series.parents;
    this.labellings = labellings;
    this.litter = litter;
    this.parents = arrays.parents;
    this.children = arrays.children;
    this.candidates = arrays.candidates;
    this.cursors = arrays[CURSORS];
    this.parentLogWeights = new Float64Array(capacity);
    this.logWeights = new Float64Array(pairs * capacity * litter);
    this.logLengths = new Float64Array(candidates);
  }

  get size(): number {
    return this.strata * this.stratumSize;
  }

  begin(params: ArrayLike<number>): void {
    const { arrays, kernels } = this.machine;
    arrays[PARAMS].set(params);
    kernels.onCall();
    for (let k = 0; k < this.labellings; k++) {
      this.cursors[Cursor.labelling] = k;
      kernels.onLabelling();
    }
    this.born = 0;
    // Copies of a parent differ only in what they draw.
    this.parentCount = isDrawn(this.program) ? this.capacity : 1;
    for (let i = 0; i < this.parentCount; i++)
      this.parents.set(this.program.firstParent, i * this.width);
    this.parentLogWeights.fill(-Math.log(this.parentCount));
  }

  enterDate(t: number): void {
    const { onDate, onDateLabelling } = this.machine.kernels;
    this.cursors[Cursor.date] = t;
    onDate();
    for (let k = 0; k < this.labellings; k++) {
      this.cursors[Cursor.labelling] = k;
      onDateLabelling();
    }
  }

  /** Makes the children of the first `count` candidates, and of the parents from `from` up to `to`. */
  breed(count: number, noise?: NoiseSource, from = 0, to = this.parentCount): void {
    const { cursors, labellings, litter, width, children, logWeights, logLengths } = this;
    const { onParent, onParentLabelling, onParentCandidate, onChild } = this.machine.kernels;
    const stratumSize = (to - from) * litter;
    this.strata = count * labellings;
    this.stratumSize = stratumSize;
    this.born += this.size;
    this.enterCandidates(count);
    for (let parent = from; parent < to; parent++) {
      cursors[Cursor.parent] = parent;
      onParent();
      for (let k = 0; k < labellings; k++) {
        cursors[Cursor.labelling] = k;
        onParentLabelling();
      }
      for (let candidate = 0, pair = 0; candidate < count; candidate++) {
        cursors[Cursor.candidate] = candidate;
        onParentCandidate();
        const inherited = this.parentLogWeights[parent] + logLengths[candidate];
        for (let k = 0; k < labellings; k++, pair++) {
          cursors[Cursor.labelling] = k;
          cursors[Cursor.pair] = pair;
          const first = pair * stratumSize + (parent - from) * litter;
          for (let child = first; child < first + litter; child++) {
            cursors[Cursor.child] = child;
            noise?.next();
            onChild();
            const logWeight = inherited + children[child * width + Head.gain];
            logWeights[child] = logWeight < Infinity ? logWeight : -Infinity;
          }
        }
      }
    }
  }

  parentOf(child: number): number {
    return Math.floor((child % this.stratumSize) / this.litter);
  }

  /** Makes a child the parent in `place` of the next date. */
  adopt(child: number, place: number, logWeight: number): void {
    const { parents, children, width } = this;
    for (let i = 0; i < width; i++) parents[place * width + i] = children[child * width + i];
    this.parentLogWeights[place] = logWeight;
  }

  /** The mean and variance of each state cell under one parent. */
  momentsOf(parent: number): Float64Array {
    this.cursors[Cursor.parent] = parent;
    this.machine.kernels.describe();
    return this.machine.arrays.moments;
  }

  private enterCandidates(count: number): void {
    const { cursors, labellings } = this;
    const { onCandidate, onPair } = this.machine.kernels;
    for (let candidate = 0, pair = 0; candidate < count; candidate++) {
      cursors[Cursor.candidate] = candidate;
      onCandidate();
      for (let k = 0; k < labellings; k++, pair++) {
        cursors[Cursor.labelling] = k;
        cursors[Cursor.pair] = pair;
        onPair();
      }
    }
  }
}

/** The place of the greatest of the first `count` values. */
export function placeOfGreatest(values: Float64Array, count: number): number {
  let best = 0;
  for (let i = 1; i < count; i++) if (values[i] > values[best]) best = i;
  return best;
}
