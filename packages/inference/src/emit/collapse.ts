import type { CollapsePlan } from "../analyse/collapse";
import { gate, select } from "../graph/algebra";
import { derivatives } from "../graph/derivative";
import { lowerTriangle, symmetricOf } from "../graph/matrix";
import type { Scalar } from "../graph/node";
import { setting } from "../graph/traverse";
import { casesOf } from "../lower/cases";
import { countsWithin } from "../lower/table";
import type { ModelGraph } from "../lower/lower";
import type { CollapseLayout, NewKernel } from "./program";

/** A kernel that lays out each date's regression under every labelling, in `design`. */
export function emitDesign(
  { template }: ModelGraph,
  { block, factors, rest }: CollapsePlan,
  index: number,
  newKernel: NewKernel,
): CollapseLayout["labellings"] {
  const { graph, expanded } = template;
  const atZero = setting(block.cells, 0);
  const rows = factors.flatMap((factor) =>
    factor.residual.map((residual, i) => {
      const counts = countsWithin(factor.dates!, rest.rows);
      return { factor, i, counts, residual: gate(counts, residual) };
    }),
  );
  const covariance = symmetricOf(rows.length, (a, b) => {
    const { factor, i, counts } = rows[a];
    if (factor !== rows[b].factor) return 0;
    return select(counts, factor.covariance[i][rows[b].i], Number(a === b));
  });

  const columns = new Map<Scalar, number>();
  const columnOf = (value: Scalar): number =>
    columns.get(value) ?? columns.set(value, columns.size).size - 1;
  // The first chain's label changes fastest, as in `Labels`.
  const chains = rest.columns.map((chain) => graph.series(rest.array, chain)).reverse();
  const labellings = casesOf(chains, expanded.regimes).map(({ assume }) => ({
    covariance: lowerTriangle(covariance).map((cell) => columnOf(assume(cell))),
    residuals: rows.map(({ residual }) => {
      const slopes = [...derivatives(assume(residual), (leaf) => block.cells.includes(leaf))];
      return {
        intercept: columnOf(atZero(assume(residual))),
        cells: slopes.map(([cell]) => block.cells.indexOf(cell)),
        slopes: slopes.map(([, slope]) => columnOf(slope)),
      };
    }),
  }));
  newKernel(`design${index}`).loop({
    rows: rest.rows,
    stores: [...columns].map(([value, i]) => ({ target: graph.series("design", i), value })),
  });
  return labellings;
}
