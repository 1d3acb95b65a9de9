import { FITTED, type StandIn } from "../analyse/stand-in";
import { add, gate, half, select, square, subtract, sum } from "../graph/algebra";
import { isState, type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { loadsOf, type Rewrite, rewriter } from "../graph/traverse";
import { Columns, type Kernel, lagged } from "../kernel/kernel";
import { casesOf, hoistingCases } from "../lower/cases";
import { type Factor, logDensityAtDate, mapFactor, scalarsOf } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { countsWithin } from "../lower/table";
import { eliminationOf, emitPair, writeResults } from "./densities";
import { type NewKernel, STAND_IN, STANDARDISED, type TransportLayout } from "./program";
import { sumOverRegimes } from "./regime-sum";
import { smooth, standardise } from "./smoother";
import { type StateMap, stateMapOf } from "./state-map";

/** Adds a loop that keeps the mapped states for each label, and returns what reads them back. */
function keepMapped(
  kernel: Kernel,
  { template, rows }: ModelGraph,
  map: StateMap,
): { atMapped: Rewrite; logJacobian: Scalar } {
  const { graph, expanded } = template;
  const unmapped = map.columns.map((column) => graph.series(STAND_IN, column));
  const { states, logJacobian } = map.forward(unmapped);
  const columns = new Columns(graph, "mapped");
  const cases = casesOf([...states, logJacobian], expanded.regimes);
  const keep = (value: Scalar): Scalar =>
    cases
      .map(({ when, assume }) => ({ when, kept: columns.keep(assume(value)) }))
      .reduce((rest, { when, kept }) => ({ when, kept: select(when, kept, rest.kept) })).kept;
  const kept = states.map((value, i) => (value === unmapped[i] ? value : keep(value)));
  const keptJacobian = keep(logJacobian);
  kernel.loop({ rows, stores: columns.stores });

  const atMapped = rewriter((node) => {
    if (!isState(node)) return undefined;
    const now = kept[map.columns.indexOf(node.index)] ?? graph.series(STAND_IN, node.index);
    return rewriter((load) => (load.op === "series" ? lagged(load, node.lag) : undefined))(now);
  });
  return { atMapped, logJacobian: keptJacobian };
}

/**
 * The density of the params and of the states standardised by the stand-in, with the regimes summed
 * out. The stand-in reads the params and the guide, never the present states, so the density is exact.
 */
export function emitTransport(
  model: ModelGraph,
  standIn: StandIn,
  newKernel: NewKernel,
): TransportLayout {
  const { graph, expanded } = model.template;
  const { window: overStates, rows } = eliminationOf(model, standIn.states);
  const cells = overStates.cells.map(({ index, lag }) => graph.series(STAND_IN, index, lag));
  const window = { ...overStates, cells };
  const map = stateMapOf(model, standIn);
  const labels = expanded.regimes.map((regime) => regime.labels.length);
  const { order } = standIn;

  const fill = (kernel: Kernel, array: string, columns: number[], values: Scalar[]): void => {
    const stores = columns.map((c, i) => ({ target: graph.series(array, c), value: values[i] }));
    kernel.loop({ rows: model.rows, stores });
  };
  const read = loadsOf([...window.precision.flat(), ...window.shift], FITTED);
  const fitted = standIn.fitted.filter((column) => read.some(({ index }) => index === column));
  const fit = (kernel: Kernel): void =>
    fill(
      kernel,
      FITTED,
      fitted,
      fitted.map((column) => map.fitted[map.columns.indexOf(column)]),
    );

  const standardised = (cell: number): Scalar => graph.series(STANDARDISED, cell);
  const idle = sum(window.idle.map((flag, cell) => gate(flag, square(standardised(cell)))));
  const switches = (factor: Factor): boolean => loadsOf(scalarsOf(factor), REGIMES).length > 0;
  const logPosterior = (kernel: Kernel): Scalar => {
    fit(kernel);
    const smoothed = smooth(kernel, window, rows, standardised);
    const { atMapped, logJacobian } = keepMapped(kernel, model, map);
    const factors = model.factors.map((factor) => mapFactor(factor, atMapped));
    const summed = factors
      .filter(switches)
      .map((factor) => gate(countsWithin(factor.dates!, model.rows), logDensityAtDate(factor)));
    const rest = sum([...summed, logJacobian]);
    const extra = add(
      labels.length > 0
        ? sumOverRegimes(kernel, rest, model.rows, { labels, order })
        : kernel.sum(model.rows, rest),
      half(subtract(0, kernel.sum(rows, idle))),
    );
    const plain = factors.filter((factor) => !switches(factor));
    return writeResults(kernel, model, plain, smoothed, extra);
  };
  emitPair(model, "transport", newKernel, logPosterior, { varying: [STANDARDISED] });

  const states: Node[] = map.columns.map((column) => graph.series(STATES, column));
  const place = newKernel("place");
  fill(place, STATES, map.columns, states.map(keepMapped(place, model, map).atMapped));
  const inverse = newKernel("standardise");
  fit(inverse);
  fill(inverse, STAND_IN, map.columns, map.backward(states).map(hoistingCases(expanded.regimes)));
  standardise(inverse, window, rows, STANDARDISED);
  const leaving = cells.slice(0, window.leavingCount);
  return { rows, order, shaken: leaving.map(({ index }) => standIn.shaken.includes(index)) };
}
