// The tests reach the engine's internals through this module.
import { range } from "../../src/collections";
import { Result } from "../../src/emit/program";
import { interpreter } from "../../src/graph/interpret";
import { DATA, PARAMS, STATES, TABLE } from "../../src/graph/node";
import { DEFAULT_SETTINGS, inProcessRunner, samplePosterior } from "../../src/index";
import { logDensityAtDate } from "../../src/lower/factor";
import { lowerStationaryStarts } from "../../src/lower/joint-prior";
import { restrictedSampler } from "../../src/prior/restricted";
import { readValues } from "../../src/prior/values";
import { Random } from "../../src/random/random";
import { Worker } from "../../src/sampling/worker";
import { Generator } from "../../src/simulate/generator";

export { range };
export const seeded = (name) => Random.fromSeed(1, name);

export function fit(compiled, settings = {}, runner = inProcessRunner(compiled.program)) {
  const host = { runner, cpuSeconds: () => 0 };
  return samplePosterior(compiled, { ...DEFAULT_SETTINGS, ...settings }, host);
}

/** One compiled model on one machine. */
export class Engine {
  constructor(compiled) {
    this.graph = compiled.graph;
    this.program = compiled.program;
    this.worker = new Worker(compiled.program);
    this.target = this.worker.target;
    this.arrays = this.target.machine.arrays;
    this.kernels = this.target.machine.kernels;
    this.params = this.target.params;
    this.paramNames = this.graph.template.expanded.paramCells;
  }

  at(values) {
    this.params.set(readValues(values, this.graph.template.expanded.params, this.graph));
    return this;
  }

  /** The log likelihood and the log prior at the present params. It overwrites the states. */
  density() {
    this.kernels.density();
    return Object.fromEntries(
      Object.entries(Result).map(([name, i]) => [name, this.arrays.results[i]]),
    );
  }

  keepingLatent(compute) {
    const states = this.arrays[STATES].slice();
    const result = compute();
    this.arrays[STATES].set(states);
    return result;
  }

  /** Draws the states from `noise`, and returns a reader of them. */
  drawStates(fillNoise) {
    fillNoise(this.arrays.noise.fill(0));
    this.kernels.drawStates();
    return this.series();
  }

  /** Reads the present states and dated outputs, by name and row of the dataset. */
  series() {
    this.kernels.report();
    const { series, fitted, table } = this.graph;
    const reported = this.arrays.reported.slice();
    const columns = new Map(series.map(({ name }, i) => [name, i]));
    const width = series.length + fitted.length;
    return (name, row) => reported[(row - table.origin) * width + columns.get(name)];
  }

  /** The log joint density of params, states and data, with no generated code. */
  interpretJoint(factors = this.graph.factors) {
    const { rows } = this.program;
    const leavesAt = (t) => (leaf) => {
      const array = this.arrays[leaf.symbol];
      if (leaf.symbol === PARAMS) return array[leaf.index];
      return array[(t - leaf.lag) * (array.length / rows) + leaf.index];
    };
    const terms = factors.flatMap((factor) => {
      const evaluate = interpreter([logDensityAtDate(factor)]);
      const dates = factor.dates ? range(rows).filter(factor.dates.has) : [0];
      return dates.map((t) => evaluate(leavesAt(t))[0]);
    });
    const conditions = this.graph.constraints.map(({ condition }) => condition);
    const allowed = interpreter(conditions)(leavesAt(0)).every(Boolean);
    return allowed ? terms.reduce((a, b) => a + b, 0) : -Infinity;
  }

  /** Draws params from the prior, inside every `require`. */
  priorDraw(random) {
    this.restricted ??= restrictedSampler(this.graph);
    for (;;) {
      const { params, broken } = this.restricted(random);
      if (broken.length === 0) return params;
    }
  }

  /**
   * Simulates latent series and data at the present params, and loads both into the machine. Blanks
   * stay where they were.
   */
  resimulate(random) {
    const { template, table } = this.graph;
    this.generator ??= new Generator(
      template,
      lowerStationaryStarts(template),
      template.sampleRows,
    );
    const { origin } = this.generator;
    const world = this.generator.run(Array.from(this.params), random);
    const columns = template.columns.map((column, i) => ({
      ...column,
      values: column.values.map((old, row) =>
        Number.isNaN(old) ? old : (world[DATA][i][row - origin] ?? old),
      ),
    }));
    this.arrays[TABLE].set(table.fill(columns));
    this.kernels.setup();
    const width = this.arrays[STATES].length / table.length;
    for (const { column } of this.graph.latent) {
      for (let t = 0; t < table.length; t++) {
        this.arrays[STATES][t * width + column] =
          world[STATES][column]?.[t + table.origin - origin] || 0;
      }
    }
  }

  /** Each conjugate block, with the arguments of its conditional and its leftover terms. */
  conditionals() {
    return this.program.batches.flatMap((blocks, batch) => {
      this.kernels[`statistics${batch}`]();
      this.kernels[`leftovers${batch}`]();
      return blocks.map((block, i) => ({
        ...block,
        statistics: Array.from(this.arrays.statistics.subarray(block.offset)),
        leftover: block.corrected ? this.arrays.leftovers[i] : 0,
      }));
    });
  }

  /** One sweep from the present params, under frozen tuning. */
  sweep(tuning, random) {
    const stream = range(random.save().length).map(() => Math.floor(2 ** 32 * random.uniform()));
    const chain = { params: Array.from(this.params), random: stream, tuning };
    this.worker.sample({ chain, done: 0, sweeps: 1, thin: 1, pathThin: 2 });
  }
}
