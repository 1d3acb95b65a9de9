import { linearFactors } from "../../analyse/states";
import { pushTo } from "../../collections";
import { abs, add, divide, gate, log, multiply, square, subtract, sum } from "../../graph/algebra";
import { leavesIn } from "../../graph/linearity";
import { diagonal } from "../../graph/matrix";
import { isState, type Node, REGIMES, type Scalar, STATES } from "../../graph/node";
import { type Rewrite, setting, topological } from "../../graph/traverse";
import { lagged } from "../../kernel/kernel";
import { holds } from "../../lower/cases";
import type { LatentCell } from "../../lower/dated-factors";
import {
  type Factor,
  type GaussianFactor,
  logDensityAtDate,
  mapFactor,
  scalarsOf,
} from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import { type Potential, totalPotential } from "../potentials";
import { addPotentials, integrate, layOver, logStandardWhere, standardWhere } from "./gaussians";
import type { Particle } from "./particle";
import { Head } from "./program";

/** How a child comes by today's labels and values. */
export interface Choice {
  read: Rewrite;
  /** What the choice adds to the log weight. */
  correction: Scalar;
  promise: Scalar;
}

/** For each cell, whether it is no unknown today. It then gets a standard normal that nothing reads. */
export function idleFlags({ table }: ModelGraph, cells: LatentCell[]): Scalar[] {
  return cells.map(({ unknown }) => table.flag((t) => !unknown.has(t)));
}

export function newest({ template }: ModelGraph, cells: LatentCell[]): Node[] {
  return cells.map(({ column }) => template.graph.series(STATES, column));
}

/** Factors that read the same arrays are added up first, so that their sum is made in their own stage. */
function inLikeGroups<F extends Factor>(factors: F[]): F[][] {
  const groups = new Map<string, F[]>();
  for (const factor of factors) {
    const arrays = topological(scalarsOf(factor)).filter(({ op }) => op === "series");
    pushTo(groups, [...new Set(arrays.map(({ symbol }) => symbol))].sort().join(), factor);
  }
  return [...groups.values()];
}

/** The potential on `cells` of factors that are linear in them. */
export function potentialOn(factors: GaussianFactor[], cells: Node[]): Potential {
  const isInput = (leaf: Node): boolean => cells.includes(leaf);
  const reading = factors.filter(({ residual }) => leavesIn(residual, isInput).length > 0);
  return addPotentials(
    totalPotential([], cells),
    ...inLikeGroups(reading).map((group) => totalPotential(linearFactors(group, isInput), cells)),
  );
}

/** A chain holds its first label until it begins. */
function waiting({ regimeRows, rows, table, template }: ModelGraph): Scalar[] {
  return regimeRows.map(({ from }, chain) => {
    const isFirst = holds(template.graph.series(REGIMES, chain), 1);
    return from > rows.from
      ? gate(
          table.flag((t) => t < from),
          log(isFirst),
        )
      : 0;
  });
}

/** A child's row: today's factors times its parent's message, less the cells that no later date reads. */
export function childRow(
  model: ModelGraph,
  modelFactors: Factor[],
  particle: Particle,
  linear: LatentCell[],
  { read, correction, promise }: Choice,
): Scalar[] {
  const factors = modelFactors.map((factor) => mapFactor(factor, read));
  const staying = particle.integrated;
  const [arriving, received] = [newest(model, linear), staying.map((cell) => lagged(cell, 1))];
  const leaving = [...received, ...arriving].filter((cell) => !staying.includes(cell));
  const cells = [...leaving, ...staying];
  const idle = idleFlags(model, linear);
  const window = addPotentials(
    layOver(standardWhere(idle), arriving, cells),
    potentialOn(
      factors.filter((factor) => factor.kind === "gaussian"),
      cells,
    ),
    layOver(particle.message, received, cells),
  );
  const step = integrate(window, leaving.length);
  const rest = integrate(step.message);

  const atZero = setting(leavesIn(factors.flatMap(scalarsOf), isState), 0);
  const constants = inLikeGroups(factors).map((group) =>
    sum(
      group.map((factor) => gate(factor.dates!.flag, logDensityAtDate(mapFactor(factor, atZero)))),
    ),
  );
  const gain = [
    logStandardWhere(
      idle,
      idle.map(() => 0),
    ),
    read(sum(waiting(model))),
    ...constants,
    correction,
    subtract(step.logMass, particle.parent(Head.mass)),
    rest.logMass,
  ].reduce(add);

  // Digits are lost in pivots that are small beside their terms, and where large masses cancel.
  const pivots = [...diagonal(step.root), ...diagonal(rest.root)];
  const losses = diagonal(window.precision).map((term, i) => divide(term, square(pivots[i])));
  const rounding = multiply(
    Number.EPSILON,
    add(sum(losses), add(abs(step.logMass), abs(rest.logMass))),
  );
  return particle.row({ gain, promise, mass: rest.logMass, rounding }, read, step.message);
}
