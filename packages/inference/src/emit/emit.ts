import { GIVEN, WEIGHTS } from "../analyse/conditional";
import { POINT } from "../analyse/coordinates";
import { SHARES } from "../analyse/shares";
import { REFERENCE } from "../analyse/stand-in";
import { greatest } from "../collections";
import { add, divide, gate, half, square } from "../graph/algebra";
import { dot } from "../graph/matrix";
import { PARAMS, Reads, reads, REGIMES, type Scalar, STATES, TABLE } from "../graph/node";
import { Kernel } from "../kernel/kernel";
import type { Layout } from "../kernel/layout";
import { printKernels } from "../kernel/print";
import { ADJOINT_SUFFIX, reversePass } from "../kernel/reverse";
import type { ModelGraph } from "../lower/lower";
import type { Plan } from "../plan/plan";
import { emitDesign } from "./collapse";
import { emitJoint, emitMarginal } from "./densities";
import { emitPathMove } from "./path-kernels";
import { type BlockLayout, type NewKernel, type Program, STAND_IN, STANDARDISED } from "./program";
import { leftoverOf, STATISTICS } from "./statistics";
import { emitTransport } from "./transport";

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

/** The kernels that only work a value out at each date, or once. */
function emitTables(model: ModelGraph, { conditional }: Plan, newKernel: NewKernel): void {
  const { graph, expanded } = model.template;
  const tabulate = (kernel: string, array: string, values: Scalar[]): void => {
    const stores = values.map((value, column) => ({ target: graph.series(array, column), value }));
    newKernel(kernel).loop({ rows: model.rows, stores });
  };
  tabulate("refresh", GIVEN, conditional.given);
  const gammas = conditional.weighted.flatMap(({ df, residual, scale, dates }) =>
    [add(df, 1), add(df, square(divide(residual, scale)))].map((value) =>
      gate(dates!.flag, half(value)),
    ),
  );
  tabulate("weightLaws", "gammas", gammas);
  tabulate("report", "reported", [
    ...[...model.series, ...model.averaged].map(({ value }) => value),
    ...model.leastChances,
  ]);
  const outputs = expanded.outputs.filter(({ dated }) => !dated).flatMap(({ cells }) => cells);
  newKernel("outputs").write("outputValues", outputs);
}

/** The arrays that moves read or write whole, whichever parts the kernels touch. */
function declaredArrays(model: ModelGraph, plan: Plan): Layout {
  const { paramCells, regimes } = model.template.expanded;
  const [params, point] = [paramCells.length, plan.coordinates.list.length];
  const states = greatest(model.latent.map(({ column }) => column + 1));
  const standardised = plan.standIn?.states.cells.length ?? 0;
  return {
    cells: {
      [PARAMS]: params,
      slopes: params,
      [POINT]: point,
      pointSlopes: point,
      outputValues: 0,
      wideCentre: states,
      wideScale: states,
      nearScale: states,
    },
    series: {
      [TABLE]: model.table.contents.length,
      [STATES]: states,
      [REFERENCE]: plan.standIn ? states : 0,
      [STAND_IN]: plan.standIn ? states : 0,
      [STANDARDISED]: standardised,
      [STANDARDISED + ADJOINT_SUFFIX]: standardised,
      [SHARES]: regimes.flatMap(({ labels }) => labels).length,
      [REGIMES]: regimes.length,
      [WEIGHTS]: plan.conditional.weighted.length,
      gammas: 0,
      noise: 0,
      reported: 0,
    },
  };
}

export function emit(model: ModelGraph, plan: Plan): Program {
  const { graph, columns } = model.template;
  const kernels: Record<string, Kernel> = { setup: new Kernel(graph) };
  const newKernel: NewKernel = (name) => (kernels[name] = new Kernel(graph, kernels.setup));
  emitCoordinates(plan, newKernel);
  emitMarginal(model, plan, newKernel);
  if (!plan.isLinear) emitJoint(model, newKernel);
  const transport = plan.standIn && emitTransport(model, plan.standIn, newKernel);
  const batches = emitBatches(plan, newKernel);
  const paths = [...plan.paths, ...plan.collapses.map(({ rest }) => rest)].map((move, i) =>
    emitPathMove(model, move, i, newKernel),
  );
  const collapses = plan.collapses.map((collapse, i) => {
    const batch = plan.batches.findIndex((blocks) => blocks.includes(collapse.block));
    return {
      batch,
      block: plan.batches[batch].indexOf(collapse.block),
      path: plan.paths.length + i,
      labellings: emitDesign(model, collapse, i, newKernel),
    };
  });
  emitTables(model, plan, newKernel);
  return {
    code: printKernels(kernels, declaredArrays(model, plan)),
    table: model.table.fill(columns),
    rows: model.table.length,
    dates: model.rows,
    labels: model.template.expanded.regimes.map(({ labels }) => labels.length),
    batches,
    paths,
    collapses,
    transport,
    givenReadsRegimes: plan.conditional.given.some((value) => reads(value, Reads.regimes)),
    symmetries: plan.symmetries,
  };
}
