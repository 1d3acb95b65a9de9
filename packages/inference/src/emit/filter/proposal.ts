import { readsStates } from "../../analyse/conditional";
import { REFERENCE } from "../../analyse/stand-in";
import { gate, half, multiply, subtract } from "../../graph/algebra";
import { addMatrices, cholesky, dot, gram, invertLower, minus, times } from "../../graph/matrix";
import { isLoadOf, type Node, STATES } from "../../graph/node";
import { rewriter } from "../../graph/traverse";
import { type Factor, type GaussianFactor, mapFactor } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import { boundsOn } from "./bounded";
import { isSkewed } from "./factors";
import {
  addPotentials,
  layOver,
  logStandardWhere,
  mapPotential,
  standardWhere,
  unpack,
} from "./gaussians";
import { drawFrom, either, type Gaussian, gaussianOf, logMixture } from "./mixture";
import type { Particle } from "./particle";
import { type Defence, Noise } from "./program";
import { type Choice, idleFlags, newest, potentialOn } from "./step";

/** The wide proposal is the transition with this much of the guided one, which keeps it proper. */
const TEMPER = 0.01;

/** Under Student-t factors or skewed laws the states' own tails are heavy, and so is most of their proposal. */
export function defenceFor(factors: Factor[]): Defence {
  const isHeavy = factors
    .filter(readsStates)
    .some((factor) => factor.kind === "student" || isSkewed(factor));
  return isHeavy
    ? { guided: 0.3, learnt: 0.55, wide: 0.03, df: 4 }
    : { guided: 0.1, learnt: 0, wide: 0.03, df: 4 };
}

/** The shape of the guide's paths at the date. Under heavy tails that can be many times wider than the stand-in's. */
function learntShape(model: ModelGraph, cells: Node[]): Gaussian {
  const { graph } = model.template;
  const own = newest(model, model.latent);
  const { precision: scatter } = unpack(own.length, (i) => graph.series("scatter", i));
  const idle = standardWhere(idleFlags(model, model.latent));
  const precision = gram(invertLower(cholesky(addMatrices(scatter, idle.precision))));
  return gaussianOf(layOver({ precision, shift: idle.shift }, own, cells));
}

/**
 * Draws all of today's states from the stand-in, taken about the particle's own past, times the
 * look-ahead (Vihola, Helske and Franks 2020). Heavy tails about that and about the transition are
 * mixed in, so that the weights have finite variance.
 */
export function drawnChoice(
  model: ModelGraph,
  factors: Factor[],
  standIns: GaussianFactor[],
  particle: Particle,
): Choice {
  const { graph } = model.template;
  const readPast = particle.reading(() => undefined);
  const givenPast = factors.map((factor) => mapFactor(factor, readPast));
  // The last cell is drawn first, and bounds are best met before other cells are fixed.
  const sides = boundsOn(newest(model, model.latent), givenPast).map(
    (own) => Object.keys(own).length,
  );
  const latent = model.latent.toSorted(
    (a, b) => sides[model.latent.indexOf(a)] - sides[model.latent.indexOf(b)],
  );
  const [cells, idle] = [newest(model, latent), idleFlags(model, latent)];
  const bounds = boundsOn(cells, givenPast);

  const aboutOwnPast = rewriter((node) =>
    isLoadOf(node, REFERENCE) && node.lag > 0
      ? graph.series(STATES, node.index, node.lag)
      : undefined,
  );
  const local = standIns.map((factor) =>
    mapFactor(factor, (scalar) => readPast(aboutOwnPast(scalar))),
  );
  const [transition, observation] = [false, true].map((isObserved) =>
    potentialOn(
      local.filter(({ role }) => (role === "observation") === isObserved),
      cells,
    ),
  );
  const ahead = unpack(particle.values.length, (i) => graph.series("lookAhead", i));
  const places = cells.map((cell) => particle.values.indexOf(cell));
  const past = particle.values.map((cell) => (cell.lag > 0 ? readPast(cell) : 0));
  const prior = addPotentials(standardWhere(idle), transition);
  const informed = addPotentials(observation, {
    precision: places.map((i) => places.map((j) => ahead.precision[i][j])),
    shift: places.map((i) => subtract(ahead.shift[i], dot(ahead.precision[i], past))),
  });

  const best = gaussianOf(addPotentials(informed, prior));
  const tempered = mapPotential(informed, (cell) => gate(best.isSound, multiply(TEMPER, cell)));
  const loose = gaussianOf(addPotentials(tempered, prior));
  const wide = either(loose.isSound, loose, gaussianOf(standardWhere(cells.map(() => 1))));
  const guided = either(best.isSound, best, wide);

  const defence = defenceFor(factors);
  const shape = defence.learnt > 0 ? learntShape(model, cells) : guided;
  const learnt = either(shape.isSound, { ...shape, mean: guided.mean }, guided);

  const noise = (column: number): Node => graph.series("noise", column);
  const values = drawFrom(
    either(noise(Noise.isWide), wide, either(noise(Noise.isLearnt), learnt, guided)),
    cells.map((_, i) => noise(Noise.variates + i)),
    bounds,
  );
  const read = particle.reading((cell) => values[cells.indexOf(cell)]);
  const held = particle.values.map((cell) => read(cell));
  return {
    read,
    correction: subtract(
      logStandardWhere(idle, values),
      logMixture(defence, values, { guided, learnt, wide }, bounds),
    ),
    promise: dot(held, minus(ahead.shift, times(ahead.precision, held).map(half))),
  };
}
