// The tests reach the engine's internals through this module.
import { range } from "../../src/collections";
import { Result } from "../../src/emit/program";
import { gate } from "../../src/graph/algebra";
import { interpreter } from "../../src/graph/interpret";
import { DATA, PARAMS, REGIMES, STATES, TABLE } from "../../src/graph/node";
import { DEFAULT_SETTINGS, inProcessRunner, samplePosterior } from "../../src/index";
import { logDensityAtDate } from "../../src/lower/factor";
import { lowerStationaryStarts } from "../../src/lower/joint-prior";
import { restrictedSampler } from "../../src/prior/restricted";
import { readValues } from "../../src/prior/values";
import { Random } from "../../src/random/random";
import { Engine as Thread } from "../../src/sampling/engine";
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
    this.plan = compiled.plan;
    this.thread = new Thread(compiled.program);
    this.target = this.thread.target("marginal");
    this.arrays = this.target.machine.arrays;
    this.kernels = this.target.machine.kernels;
    this.params = this.target.params;
    this.paramNames = this.graph.template.expanded.paramCells;
  }

  at(values) {
    this.params.set(readValues(values, this.graph.template.expanded.params, this.graph));
    return this;
  }

  /** The log likelihood and the log prior at the present params. The marginal overwrites the linear states. */
  density(kind = "marginal") {
    this.kernels[`${kind}Density`]();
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
    const { series, averaged, leastChances, table } = this.graph;
    const reported = this.arrays.reported.slice();
    const columns = new Map(series.map(({ name }, i) => [name, i]));
    const width = series.length + averaged.length + leastChances.length;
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
      const evaluate = interpreter([gate(factor.when ?? 1, logDensityAtDate(factor))]);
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
    for (const [name, absent] of [
      [STATES, 0],
      [REGIMES, 1],
    ]) {
      const array = this.arrays[name];
      const width = array.length / table.length;
      for (let i = 0; i < array.length; i++) {
        array[i] =
          world[name][i % width]?.[Math.floor(i / width) + table.origin - origin] || absent;
      }
    }
    this.kernels.refresh();
    this.thread.gibbs.drawWeights(random);
    // Blanks that the engine treats as states are not among the simulated ones.
    const hasBlanks = this.graph.latent.some(({ column }) => column >= world[STATES].length);
    if (hasBlanks) this.thread.gibbs.drawStates(random);
  }

  /** A draw of everything from the joint law. */
  drawAll(random) {
    this.params.set(this.priorDraw(random));
    this.resimulate(random);
    return this;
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
}
