import type { PathPlan } from "../analyse/path-moves";
import { linearFactors } from "../analyse/states";
import { add, divide, gate, log, multiply, square, subtract, sum } from "../graph/algebra";
import { logDeterminant, minus, plus, symmetricOf, times, transpose } from "../graph/matrix";
import { type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { rewriter } from "../graph/traverse";
import type { Store } from "../kernel/kernel";
import { hoistingCases, holds } from "../lower/cases";
import { type Factor, logDensityAtDate } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { eliminatePrecision, eliminateShift, substituteBack } from "./elimination";
import { totalPotential } from "./potentials";
import type { NewKernel, PathLayout } from "./program";

/** The followers at a candidate, their standardised values, and the log Jacobian between the two. */
function transport(
  model: ModelGraph,
  plan: PathPlan,
  cells: Node[],
): { followed: Scalar[]; standardised: Scalar[]; logJacobian: Scalar } {
  const { graph } = model.template;
  const factors = linearFactors(plan.anchors, (leaf) => cells.includes(leaf));
  const observed = totalPotential(factors, cells);
  const wide = cells.map(({ index }) => divide(1, square(graph.cell("wideScale", index))));
  const precision = symmetricOf(cells.length, (i, j) =>
    add(observed.precision[i][j], i === j ? wide[i] : 0),
  );
  const shift = plus(
    observed.shift,
    cells.map(({ index }, i) => multiply(wide[i], graph.cell("wideCentre", index))),
  );
  const { conditional, root } = eliminatePrecision(precision, cells.length);
  const { whitened } = eliminateShift(shift, conditional);
  return {
    followed: substituteBack(
      plus(
        whitened,
        cells.map((_, i) => graph.series("anchored", i)),
      ),
      [],
      conditional,
    ),
    standardised: minus(times(transpose(root), cells), whitened),
    logJacobian: subtract(0, logDeterminant(root)),
  };
}

export function emitPathMove(
  model: ModelGraph,
  plan: PathPlan,
  index: number,
  newKernel: NewKernel,
): PathLayout {
  const { graph, expanded } = model.template;
  const { array, columns, rows, followers, memory } = plan;
  const hoist = hoistingCases(expanded.regimes);
  const cells = followers.map((column) => graph.series(STATES, column));
  const { followed, standardised, logJacobian } = transport(model, plan, cells);
  const atCandidate = rewriter((node) => followed[cells.indexOf(node)]);
  const densityOf = (factors: Factor[]): Scalar =>
    sum(factors.map((factor) => gate(factor.dates!.flag, logDensityAtDate(factor))));
  const store = (target: Node, value: Scalar): Store => ({ target, value: hoist(value) });

  // A chain that begins after the others in its move holds its first label until then.
  const waiting = (array === REGIMES ? columns : [])
    .filter((chain) => model.regimeRows[chain].from > rows.from)
    .map((chain) =>
      gate(
        model.table.flag((t) => t < model.regimeRows[chain].from),
        log(holds(graph.series(REGIMES, chain), 1)),
      ),
    );
  const local = sum([atCandidate(densityOf(plan.local)), logJacobian, ...waiting]);
  newKernel(`anchor${index}`).loop({
    rows,
    stores: standardised.map((value, i) => store(graph.series("anchored", i), value)),
  });
  newKernel(`local${index}`).loop({
    rows,
    stores: [
      store(graph.series("localDensity", 0), local),
      ...cells.map((cell, i) => store(cell, followed[i])),
    ],
  });
  newKernel(`linked${index}`).loop({
    rows: model.rows,
    stores: [store(graph.series("linkedDensity", 0), densityOf(plan.linked))],
  });

  const cell = model.latent.find(({ column }) => array === STATES && column === columns[0]);
  return {
    array,
    columns,
    rows,
    followers,
    memory,
    labels:
      array === REGIMES ? columns.map((chain) => expanded.regimes[chain].labels.length) : undefined,
    unknown: cell && new Uint8Array(rows.to).map((_, t) => Number(cell.unknown.has(t))),
  };
}
