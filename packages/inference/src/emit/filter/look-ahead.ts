import { about, standInFactors } from "../../analyse/stand-in";
import { add, divide, gate, less, multiply, square, subtract } from "../../graph/algebra";
import { isDated, isState, type Node, type Scalar } from "../../graph/node";
import { lagged } from "../../kernel/kernel";
import type { Factor, GaussianFactor } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import type { Potential } from "../potentials";
import type { NewKernel } from "../program";
import { boundsOn } from "./bounded";
import { isSkewed } from "./factors";
import { addPotentials, integrate, layOver, pack, standardWhere, unpack } from "./gaussians";
import type { Particle } from "./particle";
import { idleFlags, newest, potentialOn } from "./step";

/**
 * Where a variance can vanish, the one path that comes nearest would rule an average over paths. So
 * skewed laws are left out, and so is what a variance says of a bounded state.
 */
function steadyStandIns(model: ModelGraph, factors: Factor[]): GaussianFactor[] {
  const cells = newest(model, model.latent);
  const bounds = boundsOn(cells, factors);
  const bounded = cells.filter((_, i) => Object.keys(bounds[i]).length > 0);
  const isScored = (leaf: Node): boolean =>
    isState(leaf) && !bounded.some(({ index }) => index === leaf.index);
  const steady = factors.filter((factor) => !isSkewed(factor));
  return standInFactors(model, steady, isScored);
}

/** A bound is half felt by a cell that lies this many of its own sds from it. */
const REACH = 2;

/**
 * A bound takes up the pull of data that lie beyond it. It stands in as the log of the distance to it,
 * about the `REFERENCE` path, which matches the moments of a cell that is pressed against it.
 */
function barrier(model: ModelGraph, factors: Factor[], unbounded: Potential): Potential {
  const atReference = about([]);
  const cells = newest(model, model.latent);
  const terms = boundsOn(cells, factors).map(({ lower = -Infinity, upper = Infinity }, i) => {
    const centre = atReference(cells[i]);
    const gaps = [subtract(centre, atReference(lower)), subtract(atReference(upper), centre)];
    const [up, down] = gaps.map((gap) => {
      const distance = divide(multiply(square(gap), unbounded.precision[i][i]), REACH ** 2);
      const slope = divide(1, multiply(gap, add(1, square(distance))));
      const whereFelt = (value: Scalar): Scalar =>
        gate(less(0, gap), gate(less(gap, Infinity), value));
      return { slope: whereFelt(slope), precision: whereFelt(divide(slope, gap)) };
    });
    const precision = add(up.precision, down.precision);
    return { precision, shift: add(multiply(precision, centre), subtract(up.slope, down.slope)) };
  });
  return {
    precision: terms.map(({ precision }, i) => terms.map((_, j) => (i === j ? precision : 0))),
    shift: terms.map(({ shift }) => shift),
  };
}

/**
 * The look-ahead is the stand-in's density of later data, given the values that a particle holds:
 * the elimination step, run backward. The stand-in is averaged over several paths, as one taken
 * about their mean would see too little of their shocks.
 */
export function emitLookAhead(
  model: ModelGraph,
  factors: Factor[],
  particle: Particle,
  newKernel: NewKernel,
): void {
  const {
    rows,
    template: { graph },
  } = model;
  const arriving = newest(model, model.latent);
  const cells = [...arriving, ...particle.values.map((cell) => lagged(cell, 1))];
  const terms = pack(potentialOn(steadyStandIns(model, factors), cells));
  newKernel("gather").loop({
    rows,
    stores: terms.filter(isDated).map((term, i) => ({
      target: graph.series("potentials", i),
      value: multiply(graph.cell("share", 0), term),
      accumulate: true,
    })),
  });

  let column = 0;
  const averaged = terms.map((term) =>
    isDated(term) ? graph.series("potentials", column++) : term,
  );
  const later = unpack(particle.values.length, (i) => graph.series("lookAhead", i));
  const unbounded = addPotentials(
    unpack(cells.length, (i) => averaged[i]),
    layOver(standardWhere(idleFlags(model, model.latent)), arriving, cells),
    layOver(later, particle.values, cells),
  );
  const window = addPotentials(
    unbounded,
    layOver(barrier(model, factors, unbounded), arriving, cells),
  );
  const stores = pack(integrate(window, arriving.length).message).map((value, i) => ({
    target: graph.series("lookAhead", i, 1),
    value,
  }));
  newKernel("lookBack").loop({ rows, backward: true, stores });
}
