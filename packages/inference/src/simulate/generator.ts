import { greatest } from "../collections";
import type { Leaves } from "../graph/interpret";
import { DATA, isKnown, type Node, PARAMS, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf } from "../graph/traverse";
import type { Rows } from "../kernel/kernel";
import type { StationaryStart } from "../lower/stationary";
import type { Template } from "../lower/template";
import type { Random } from "../random/random";
import { type Solver, solverOf } from "./solve-datum";
import { simulationSteps, type Step } from "./steps";

/** Series by array and column. Entry i of each is row `origin + i` of the dataset. */
export type World = Record<typeof STATES | typeof REGIMES | typeof DATA, Float64Array[]>;

/** Is told each observed value as it is drawn. */
type Recorder = (observed: Scalar, value: number) => void;

/** Simulates a model forward from its equations, for any class of model. */
export class Generator {
  /** The dataset's row that the world's series begin at. */
  readonly origin: number;
  /** How many dates before the first simulated one the data are read. */
  readonly dataReach: number;
  readonly steps: Step[];
  /** How to get back the datum under each observed `let`, where there is one datum. */
  readonly solvers = new Map<Node, Solver | undefined>();

  constructor(
    private readonly template: Template,
    starts: StationaryStart[][],
    /** The dataset's rows that are simulated; they may run past its end. */
    readonly rows: Rows,
  ) {
    this.steps = simulationSteps(template, starts);
    for (const target of this.steps.flatMap(({ targets }) => targets as Node[])) {
      if (target.op !== "series") this.solvers.set(target, solverOf(target));
    }
    this.dataReach = greatest(
      this.steps.flatMap(({ inputs, targets, from }) =>
        loadsOf([...inputs, ...targets], DATA).map(({ lag }) => lag - from),
      ),
    );
    this.origin =
      rows.from -
      greatest(
        this.steps.map(({ from }) => -from),
        this.dataReach,
      );
  }

  /** A world that holds the data, and no states or regimes. */
  newWorld(): World {
    const { expanded, columns, reach } = this.template;
    const { origin, rows } = this;
    const length = rows.to - origin + greatest(reach.states.map(({ order }) => order));
    const blank = (): Float64Array => new Float64Array(length).fill(NaN);
    return {
      [STATES]: expanded.stateCells.map(blank),
      [REGIMES]: expanded.regimes.map(blank),
      [DATA]: columns.map(({ values }) => blank().map((_, i) => values[origin + i] ?? NaN)),
    };
  }

  /** Simulates a new world from the model's starts. */
  run(params: number[], random: Random, record?: Recorder): World {
    const world = this.newWorld();
    this.advance(world, { from: this.origin, to: this.rows.to }, params, random, record);
    return world;
  }

  /** Simulates some rows of a world, given what it holds before them. */
  advance(world: World, span: Rows, params: number[], random: Random, record?: Recorder): void {
    const { origin, rows } = this;
    const seriesOf = ({ symbol, index }: Node): Float64Array => world[symbol as keyof World][index];
    let row = span.from;
    const leaves: Leaves = (leaf) => {
      if (leaf.op === "row") return row;
      return leaf.symbol === PARAMS ? params[leaf.index] : seriesOf(leaf)[row - origin - leaf.lag];
    };

    for (; row < span.to; row++) {
      for (const step of this.steps) {
        if (row - rows.from < step.from || row - rows.from >= step.to) continue;
        step.draw(leaves, random).forEach((value, i) => {
          const target = step.targets[i] as Node;
          if (target.op === "series") seriesOf(target)[row - origin - target.lag] = value;
          const solver = this.solvers.get(target);
          if (solver) seriesOf(solver.datum)[row - origin] = solver.solve(value, leaves);
          if (isKnown(target)) record?.(target, value);
        });
      }
    }
  }
}
