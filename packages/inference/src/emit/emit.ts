import { POINT } from "../analyse/coordinates";
import { greatest } from "../collections";
import { add, all, multiply, subtract, sum } from "../graph/algebra";
import { dot } from "../graph/matrix";
import { PARAMS, type Scalar, STATES, TABLE } from "../graph/node";
import { Kernel } from "../kernel/kernel";
import { printKernels } from "../kernel/print";
import { reversePass } from "../kernel/reverse";
import { LOG_TWO_PI } from "../lower/densities";
import { type Factor, logDensityAtDate, sumOver } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import type { Plan } from "../plan/plan";
import { windowOf } from "./potentials";
import type { BlockLayout, Program } from "./program";
import { smooth } from "./smoother";
import { leftoverOf, STATISTICS } from "./statistics";

type NewKernel = (name: string) => Kernel;

function emitCoordinates({ coordinates }: Plan, newKernel: NewKernel): void {
  const { list, params, logJacobian } = coordinates;
  const constrain = newKernel("constrain");
  constrain.write(PARAMS, params);
  constrain.write("jacobian", [logJacobian]);
  newKernel("unconstrain").write(
    POINT,
    list.map(({ value }) => value),
  );

  const pullBack = newKernel("pullBack");
  const { graph } = pullBack;
  const slopes = params.map((_, i) => graph.cell("slopes", i));
  const point = list.map((_, i) => graph.cell(POINT, i));
  pullBack.write(
    "pointSlopes",
    reversePass(pullBack, add(dot(slopes, params), logJacobian), point),
  );
}

function emitMarginal(model: ModelGraph, { states }: Plan, newKernel: NewKernel): void {
  const { graph, expanded } = model.template;
  const window = windowOf(graph, model.table, states);
  const memory = greatest(states.cells.map((cell) => cell.memory));
  const rows = { from: model.rows.from, to: model.rows.to + memory };
  const unknowns = sum(states.cells.map(({ unknown }) => unknown.count));

  /** The joint density at the states' mean, from residuals, over their density there. */
  const logPosterior = (kernel: Kernel): Scalar => {
    const { logDeterminant, impreciseDates } = smooth(kernel, window, rows);
    const total = (factors: Factor[]): Scalar =>
      sum(factors.map((factor) => sumOver(kernel, factor, logDensityAtDate(factor))));
    const joint = total(model.factors.filter(({ dates }) => dates));
    const logLikelihood = subtract(
      joint,
      subtract(logDeterminant, multiply(unknowns, LOG_TWO_PI / 2)),
    );
    const logPrior = total(model.factors.filter(({ dates }) => !dates));
    const allowed = all(model.constraints.map(({ condition }) => condition));
    kernel.write("results", [logLikelihood, logPrior, allowed, impreciseDates]);
    return add(logLikelihood, logPrior);
  };
  logPosterior(newKernel("density"));

  // The joint density is flat in the states at their mean, so the mean's own change adds nothing.
  const gradient = newKernel("gradient");
  const params = expanded.paramCells.map((_, i) => graph.cell(PARAMS, i));
  gradient.write("slopes", reversePass(gradient, logPosterior(gradient), params, [STATES]));

  const draw = newKernel("drawStates");
  const { impreciseDates } = smooth(draw, window, rows, (cell) => graph.series("noise", cell));
  draw.write("imprecise", [impreciseDates]);
}

function emitBatches({ batches }: Plan, newKernel: NewKernel): BlockLayout[][] {
  return batches.map((blocks, batch) => {
    const [kernel, corrections] = ["statistics", "leftovers"].map((name) =>
      newKernel(name + batch),
    );
    const statistics = blocks.map((block) => STATISTICS[block.rule](kernel, block));
    const leftovers = blocks.map((block) => leftoverOf(corrections, block));
    kernel.write("statistics", statistics.flat());
    corrections.write("leftovers", leftovers);
    let end = 0;
    return blocks.map(({ rule, cells }, i) => ({
      rule,
      cells: cells.map(({ index }) => index),
      offset: (end += statistics[i].length) - statistics[i].length,
      corrected: leftovers[i] !== 0,
    }));
  });
}

function emitReports(model: ModelGraph, newKernel: NewKernel): void {
  const { graph, expanded } = model.template;
  const stores = [...model.series, ...model.fitted].map(({ value }, column) => ({
    target: graph.series("reported", column),
    value,
  }));
  newKernel("report").loop({ rows: model.rows, stores });
  const outputs = expanded.outputs.filter(({ dated }) => !dated).flatMap(({ cells }) => cells);
  newKernel("outputs").write("outputValues", outputs);
}

export function emit(model: ModelGraph, plan: Plan): Program {
  const { graph, expanded, columns } = model.template;
  const kernels: Record<string, Kernel> = { setup: new Kernel(graph) };
  const newKernel: NewKernel = (name) => (kernels[name] = new Kernel(graph, kernels.setup));
  emitCoordinates(plan, newKernel);
  emitMarginal(model, plan, newKernel);
  const batches = emitBatches(plan, newKernel);
  emitReports(model, newKernel);

  const [params, point] = [expanded.paramCells.length, plan.coordinates.list.length];
  const code = printKernels(kernels, {
    cells: {
      [PARAMS]: params,
      slopes: params,
      [POINT]: point,
      pointSlopes: point,
      outputValues: 0,
    },
    series: { [TABLE]: model.table.contents.length, [STATES]: 0, noise: 0, reported: 0 },
  });
  return { code, table: model.table.fill(columns), rows: model.table.length, batches };
}
