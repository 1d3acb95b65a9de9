import type { PathPlan } from "../analyse/path-moves";
import { linearFactors } from "../analyse/states";
import { gate, log, negate, sum } from "../graph/algebra";
import { type Node, REGIMES, type Scalar, STATES } from "../graph/node";
import { rewriter } from "../graph/traverse";
import type { Store } from "../kernel/kernel";
import { hoistingCases, holds } from "../lower/cases";
import { type Factor, logDensityAtDate } from "../lower/factor";
import type { ModelGraph } from "../lower/lower";
import { anchorOf } from "./anchor";
import type { NewKernel, PathLayout } from "./program";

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
  const anchor = anchorOf(
    linearFactors(plan.anchors, (leaf) => cells.includes(leaf)),
    cells,
    rows,
    ({ index }) => ({
      centre: graph.cell("wideCentre", index),
      scale: graph.cell("wideScale", index),
    }),
  );
  const followed = anchor.restore(cells.map((_, i) => graph.series("anchored", i)));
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
  const local = sum([
    atCandidate(densityOf(plan.local)),
    negate(anchor.logDeterminant),
    ...waiting,
  ]);
  newKernel(`anchor${index}`).loop({
    rows,
    stores: anchor.standardise(cells).map((value, i) => store(graph.series("anchored", i), value)),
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
