import { range } from "../collections";
import type { CollapseLayout, Program } from "../emit/program";
import { PARAMS, REGIMES } from "../graph/node";
import type { Machine } from "../kernel/instantiate";
import { NormalConditional } from "../moves/normal-conditional";
import type { Random } from "../random/random";
import { Labels } from "./candidates";
import type { Guide } from "./guide";
import { PathMove } from "./path-move";
import { Regression } from "./regression";

/** Dates whose label has hardly changed in warm-up are visited less often. */
const [DOUBT, CHANCE_WHERE_SURE] = [0.01, 0.25];

/**
 * A scan costs about as much as the rest of a sweep, and matters only to a label with few dates. Its chance
 * in a sweep is `scale` over the dates of the rarest label, within these bounds.
 */
const CHANCE = { scale: 2, least: 0.1, most: 0.4 };

/**
 * Moves the regimes date by date with a normal block integrated out (Liu 1994). The block follows, keeping
 * its place in its conditional, so that it seldom breaks a constraint. The scan's direction is drawn, which makes it reversible, so the block's leftover terms are all
 * that the ratio of the whole move holds.
 */
export class CollapsedRegimes {
  readonly chance: number;
  private readonly labels: Labels;
  private readonly rest: PathMove;
  private readonly regression: Regression;
  private readonly statistics: Float64Array;
  private readonly values: Float64Array;
  private readonly conditional: NormalConditional;
  private readonly layout: CollapseLayout;
  /** Of each row being visited in a scan. */
  private readonly chances: number[];

  constructor(
    private readonly machine: Machine,
    private readonly program: Program,
    private readonly index: number,
    { shares }: Guide,
  ) {
    const { arrays } = machine;
    const { batch, block, path, labellings } = (this.layout = program.collapses[index]);
    const { cells, offset } = program.batches[batch][block];
    const width = shares.length / program.rows;
    this.chances = range(program.rows).map((t) => {
      const isSure = shares
        .slice(t * width, (t + 1) * width)
        .every((p) => p < DOUBT || p > 1 - DOUBT);
      return isSure ? CHANCE_WHERE_SURE : 1;
    });
    const dates = range(width).map((label) =>
      range(program.rows).reduce((total, t) => total + shares[t * width + label], 0),
    );
    this.chance = Math.min(CHANCE.most, Math.max(CHANCE.least, CHANCE.scale / Math.min(...dates)));
    this.labels = new Labels(program.labels);
    this.rest = new PathMove(machine, program, path, this.labels);
    this.regression = new Regression(cells.length, arrays.design, labellings[0]);
    this.statistics = arrays.statistics.subarray(offset);
    this.values = new Float64Array(cells.length);
    this.conditional = new NormalConditional(this.statistics, this.values);
  }

  step(random: Random): void {
    const { arrays, kernels } = this.machine;
    const { batch, block } = this.layout;
    const { cells, corrected } = this.program.batches[batch][block];
    const leftover = (): number =>
      corrected ? (kernels[`leftovers${batch}`](), arrays.leftovers[block]) : 0;
    const refresh = (): void => {
      if (this.program.givenReadsRegimes) kernels.refresh();
    };
    kernels[`statistics${batch}`]();
    if (!this.regression.reset(this.statistics)) return;
    const [params, regimes, before] = [arrays[PARAMS].slice(), arrays[REGIMES].slice(), leftover()];

    cells.forEach((cell, i) => (this.values[i] = params[cell]));
    this.conditional.prepare();
    this.conditional.standardise();
    this.scan(regimes, random);
    refresh();
    kernels[`statistics${batch}`]();
    if (this.conditional.prepare()) {
      this.conditional.restore();
      cells.forEach((cell, i) => (arrays[PARAMS][cell] = this.values[i]));
      if (Math.log(random.uniform()) < leftover() - before) return;
    }
    arrays[PARAMS].set(params);
    arrays[REGIMES].set(regimes);
    refresh();
  }

  private scan(regimes: Float64Array, random: Random): void {
    const { labels, rest, regression, machine, program } = this;
    const { labellings } = this.layout;
    const { chain } = rest;
    const { from, to } = program.paths[this.layout.path].rows;
    const [sites, width, chains] = [to - from, program.code.layout.series.design, program.labels];
    machine.kernels[`design${this.index}`]();
    rest.weigh(random);
    for (let site = 0; site < sites; site++) {
      chain.path[site] = labels.find(regimes, (from + site) * chains.length);
    }

    const isBackward = random.uniform() < 0.5;
    for (let i = 0; i < sites; i++) {
      const site = isBackward ? sites - 1 - i : i;
      if (random.uniform() > this.chances[from + site]) continue;
      const old = chain.path[site];
      const label = (old + 1 + Math.floor((labels.size - 1) * random.uniform())) % labels.size;
      const before = chain.potentialAround(site, sites);
      chain.path[site] = label;
      const gain =
        chain.potentialAround(site, sites) -
        before +
        regression.weighSwap((from + site) * width, labellings[old], labellings[label]);
      if (Math.log(random.uniform()) < gain) regression.swap();
      else chain.path[site] = old;
    }
    for (let site = 0; site < sites; site++) {
      labels.place(chain.path[site], 0, 0, machine.arrays[REGIMES], (from + site) * chains.length);
    }
  }
}
