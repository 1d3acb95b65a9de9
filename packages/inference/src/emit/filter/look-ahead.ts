import { multiply } from "../../graph/algebra";
import { isDated } from "../../graph/node";
import { lagged } from "../../kernel/kernel";
import type { GaussianFactor } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import type { NewKernel } from "../program";
import { addPotentials, integrate, layOver, pack, standardWhere, unpack } from "./gaussians";
import type { Particle } from "./particle";
import { idleFlags, newest, potentialOn } from "./step";

/**
 * The look-ahead is the stand-in's density of later data, given the values that a particle holds:
 * the elimination step, run backward. The stand-in is averaged over several paths, as one taken
 * about their mean would see too little of their shocks.
 */
export function emitLookAhead(
  model: ModelGraph,
  standIns: GaussianFactor[],
  particle: Particle,
  newKernel: NewKernel,
): void {
  const {
    rows,
    template: { graph },
  } = model;
  const arriving = newest(model, model.latent);
  const cells = [...arriving, ...particle.values.map((cell) => lagged(cell, 1))];
  const terms = pack(potentialOn(standIns, cells));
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
