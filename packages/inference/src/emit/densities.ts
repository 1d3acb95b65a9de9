import type { LinearStates } from "../analyse/states";
import { greatest } from "../collections";
import { add, all, multiply, subtract, sum } from "../graph/algebra";
import { PARAMS, type Scalar, STATES } from "../graph/node";
import type { Kernel, Rows } from "../kernel/kernel";
import { reversePass } from "../kernel/reverse";
import { hoistingCases } from "../lower/cases";
import { LOG_TWO_PI } from "../lower/densities";
import { type Factor, logDensityAtDate, sumOver } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import type { Plan } from "../plan/plan";
import { type Window, windowOf } from "./potentials";
import type { NewKernel } from "./program";
import { smooth, type Smoothed } from "./smoother";

const NO_STATES: Smoothed = { logDeterminant: 0, impreciseDates: 0 };

/** Writes `results`, and returns the log posterior. `extra` is added to the likelihood. */
export function writeResults(
  kernel: Kernel,
  model: ModelGraph,
  factors: Factor[],
  smoothed: Smoothed,
  extra: Scalar,
): Scalar {
  const hoist = hoistingCases(model.template.expanded.regimes);
  const total = (chosen: Factor[]): Scalar =>
    sum(chosen.map((factor) => sumOver(kernel, factor, hoist(logDensityAtDate(factor)))));
  const logLikelihood = add(
    total(factors.filter(({ dates }) => dates)),
    subtract(extra, smoothed.logDeterminant),
  );
  const logPrior = total(factors.filter(({ dates }) => !dates));
  const allowed = all(model.constraints.map(({ condition }) => condition));
  kernel.write("results", [
    logLikelihood,
    logPrior,
    allowed,
    smoothed.impreciseDates,
    smoothed.logDeterminant,
  ]);
  return add(logLikelihood, logPrior);
}

/** A kernel for a log posterior, and one that also gives its slopes in the params. */
export function emitPair(
  model: ModelGraph,
  name: string,
  newKernel: NewKernel,
  logPosterior: (kernel: Kernel) => Scalar,
  arrays: Parameters<typeof reversePass>[3],
): void {
  const { graph, expanded } = model.template;
  logPosterior(newKernel(`${name}Density`));
  const gradient = newKernel(`${name}Gradient`);
  const params = expanded.paramCells.map((_, i) => graph.cell(PARAMS, i));
  gradient.write("slopes", reversePass(gradient, logPosterior(gradient), params, arrays));
}

export function eliminationOf(
  model: ModelGraph,
  states: LinearStates,
): { window: Window; rows: Rows } {
  const memory = greatest(states.cells.map((cell) => cell.memory));
  return {
    window: windowOf(model.template.graph, model.table, states),
    rows: { from: model.rows.from, to: model.rows.to + memory },
  };
}

/** The likelihood is the joint density at the linear states' mean, from residuals, over their density there. */
export function emitMarginal(
  model: ModelGraph,
  { states, conditional }: Plan,
  newKernel: NewKernel,
): void {
  const { window, rows } = eliminationOf(model, states);
  const constant = multiply(sum(states.cells.map(({ unknown }) => unknown.count)), LOG_TWO_PI / 2);
  // The joint density is flat in the states at their mean, so the mean's own change adds nothing.
  emitPair(
    model,
    "marginal",
    newKernel,
    (kernel) =>
      writeResults(kernel, model, conditional.factors, smooth(kernel, window, rows), constant),
    { frozen: [STATES] },
  );
  const draw = newKernel("drawStates");
  const drawn = smooth(draw, window, rows, (cell) => draw.graph.series("noise", cell));
  draw.write("drawn", [drawn.impreciseDates, drawn.logDeterminant]);
}

/** The model's own density, given all the states and regimes. */
export function emitJoint(model: ModelGraph, newKernel: NewKernel): void {
  emitPair(
    model,
    "joint",
    newKernel,
    (kernel) => writeResults(kernel, model, model.factors, NO_STATES, 0),
    {},
  );
}
