import type { BlockLayout } from "../emit/program";
import { PARAMS } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import type { Random } from "../random/random";
import { sliceEllipses } from "./elliptical-slice";
import { type Conditional, FAMILIES } from "./families";
import { NormalConditional } from "./normal-conditional";

/** A draw is cheap beside the statistics that it rests on, so one that breaks a constraint is made again. */
const MOST_DRAWS = 12;

/**
 * Draws a batch of blocks from their conjugate conditionals. Where a block has leftover terms, its
 * draw is an independence proposal, and those terms are all that the ratio holds. A normal block
 * whose draws all break a constraint is moved by slices. That is exact, as the draws do not read where it stands.
 */
export class ConjugateBatch {
  private readonly blocks: (BlockLayout & {
    values: Float64Array;
    conditional: Conditional;
    pending: boolean;
  })[];
  private readonly params: Float64Array;
  private readonly paramsBefore: Float64Array;
  private readonly leftovers: Float64Array;
  private readonly leftoversBefore: Float64Array;
  private readonly corrected: boolean;
  private readonly computeStatistics: () => void;
  private readonly computeLeftovers: () => void;

  constructor({ arrays, kernels }: Machine, blocks: BlockLayout[], batch: number) {
    this.blocks = blocks.map((block) => {
      const values = new Float64Array(block.cells.length);
      const conditional = FAMILIES[block.rule](arrays.statistics.subarray(block.offset), values);
      return { ...block, values, conditional, pending: false };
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
    const { blocks, leftovers } = this;
    this.computeStatistics();
    let sound = true;
    for (const block of blocks)
      sound = (block.pending = block.conditional.prepare?.() ?? true) && sound;
    if (!this.corrected) return this.drawPending(random) && sound;

    this.computeLeftovers();
    this.leftoversBefore.set(leftovers);
    this.paramsBefore.set(this.params);
    for (let draws = 0; draws < MOST_DRAWS && blocks.some(({ pending }) => pending); draws++) {
      sound = this.drawPending(random) && sound;
      this.computeLeftovers();
      blocks.forEach((block, i) => (block.pending &&= !Number.isFinite(leftovers[i])));
    }
    blocks.forEach(({ cells, corrected }, i) => {
      if (!corrected || Math.log(random.uniform()) < leftovers[i] - this.leftoversBefore[i]) return;
      for (const cell of cells) this.params[cell] = this.paramsBefore[cell];
    });
    blocks.forEach(({ pending }, i) => pending && this.slice(i, random));
    return sound;
  }

  /** Of the conditionals last drawn from, less a constant. */
  get logVolume(): number {
    return this.blocks.reduce(
      (total, { conditional }) => total + (conditional.logVolume?.() ?? 0),
      0,
    );
  }

  private slice(block: number, random: Random): void {
    const { cells, conditional } = this.blocks[block];
    if (!(conditional instanceof NormalConditional)) return;
    const logFactor = (values: Float64Array): number => {
      for (let i = 0; i < cells.length; i++) this.params[cells[i]] = values[i];
      this.computeLeftovers();
      return this.leftovers[block];
    };
    const point = Float64Array.from(cells, (cell) => this.params[cell]);
    sliceEllipses(conditional, point, logFactor, random);
    logFactor(point);
  }

  private drawPending(random: Random): boolean {
    let sound = true;
    for (const { cells, values, conditional, pending } of this.blocks) {
      if (!pending) continue;
      let drawn = conditional.draw(random);
      for (let i = 0; i < values.length; i++) drawn &&= Number.isFinite(values[i]);
      for (let i = 0; drawn && i < cells.length; i++) this.params[cells[i]] = values[i];
      sound &&= drawn;
    }
    return sound;
  }
}
