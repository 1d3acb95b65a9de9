import type { ConjugateRule } from "../analyse/conjugacy";
import type { BlockLayout } from "../emit/program";
import { PARAMS } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { choleskyInPlace, solveLower, solveUpper } from "../numerics/dense";
import { drawInverseWishart } from "../random/draws";
import type { Random } from "../random/random";

/** Draws `values` from a conditional, given its arguments; false if they are not those of one. */
type Draw = (random: Random) => boolean;
type Family = (statistics: Float64Array, values: Float64Array) => Draw;

const normal: Family = (statistics, values) => {
  const size = values.length;
  const root = new Float64Array(size * size);
  return (random) => {
    for (let i = 0, at = size; i < size; i++) {
      values[i] = statistics[i];
      for (let j = 0; j <= i; j++) root[i * size + j] = statistics[at++];
    }
    if (!choleskyInPlace(root, size)) return false;
    solveLower(root, values, size);
    for (let i = 0; i < size; i++) values[i] += random.normal();
    solveUpper(root, values, size);
    return true;
  };
};

const scaled =
  (combine: (gamma: number, scale: number) => number): Family =>
  (statistics, values) =>
  (random) => {
    values[0] = statistics[0] > 0 ? combine(random.gamma(statistics[0]), statistics[1]) : NaN;
    return values[0] > 0;
  };

const inverseWishart: Family = (statistics, values) => {
  const size = Math.floor(Math.sqrt(2 * values.length));
  const scale = statistics.subarray(1, 1 + size * size);
  const matrix = new Float64Array(size * size);
  return (random) => {
    if (!drawInverseWishart(random, statistics[0], scale, size, matrix)) return false;
    for (let i = 0, at = 0; i < size; i++) {
      for (let j = 0; j <= i; j++) values[at++] = matrix[i * size + j];
    }
    return true;
  };
};

const FAMILIES: Record<ConjugateRule, Family> = {
  normal,
  "inverse-gamma": scaled((gamma, scale) => scale / gamma),
  gamma: scaled((gamma, rate) => gamma / rate),
  "inverse-wishart": inverseWishart,
};

/**
 * Draws a batch of blocks from their conjugate conditionals. Where a block has leftover terms, its
 * draw is an independence proposal, and those terms are all that the ratio holds.
 */
export class ConjugateBatch {
  private readonly blocks: (BlockLayout & { values: Float64Array; draw: Draw })[];
  private readonly params: Float64Array;
  private readonly paramsBefore: Float64Array;
  private readonly leftoversBefore: Float64Array;
  private readonly corrected: boolean;
  private readonly computeStatistics: () => void;
  private readonly computeLeftovers: () => void;
  private readonly leftovers: Float64Array;

  constructor({ arrays, kernels }: Machine, blocks: BlockLayout[], batch: number) {
    this.blocks = blocks.map((block) => {
      const values = new Float64Array(block.cells.length);
      const draw = FAMILIES[block.rule](arrays.statistics.subarray(block.offset), values);
      return { ...block, values, draw };
    });
    this.params = arrays[PARAMS];
    this.paramsBefore = this.params.slice();
    this.leftovers = arrays.leftovers;
    this.leftoversBefore = this.leftovers.slice();
    this.corrected = blocks.some((block) => block.corrected);
    this.computeStatistics = kernels[`statistics${batch}`];
    this.computeLeftovers = kernels[`leftovers${batch}`];
  }

  /** Returns false if rounding left some block with no conditional to draw from. */
  step(random: Random): boolean {
    const { params, blocks } = this;
    this.computeStatistics();
    if (this.corrected) {
      this.computeLeftovers();
      this.leftoversBefore.set(this.leftovers);
      this.paramsBefore.set(params);
    }
    let sound = true;
    for (const { cells, values, draw } of blocks) {
      let drawn = draw(random);
      for (let i = 0; i < values.length; i++) drawn &&= Number.isFinite(values[i]);
      for (let i = 0; drawn && i < cells.length; i++) params[cells[i]] = values[i];
      sound &&= drawn;
    }
    if (this.corrected) this.acceptOrRestore(random);
    return sound;
  }

  private acceptOrRestore(random: Random): void {
    this.computeLeftovers();
    this.blocks.forEach(({ cells, corrected }, i) => {
      if (!corrected) return;
      const accepted = Math.log(random.uniform()) < this.leftovers[i] - this.leftoversBefore[i];
      if (!accepted) for (const cell of cells) this.params[cell] = this.paramsBefore[cell];
    });
  }
}
