import { standInFactors } from "../../analyse/stand-in";
import { multiply } from "../../graph/algebra";
import { isDated, isState, type Node } from "../../graph/node";
import { lagged } from "../../kernel/kernel";
import type { Factor, GaussianFactor } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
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
  const window = addPotentials(
    unpack(cells.length, (i) => averaged[i]),
    layOver(standardWhere(idleFlags(model, model.latent)), arriving, cells),
    layOver(later, particle.values, cells),
  );
  const stores = pack(integrate(window, arriving.length).message).map((value, i) => ({
    target: graph.series("lookAhead", i, 1),
    value,
  }));
  newKernel("lookBack").loop({ rows, backward: true, stores });
}
