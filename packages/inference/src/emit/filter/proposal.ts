import { REFERENCE } from "../../analyse/stand-in";
import {
  abs,
  add,
  divide,
  exp,
  gate,
  half,
  less,
  log,
  logGamma,
  multiply,
  select,
  subtract,
  sum,
} from "../../graph/algebra";
import {
  dot,
  logDeterminant,
  type Matrix,
  minus,
  plus,
  times,
  transpose,
  type Vector,
} from "../../graph/matrix";
import { isLoadOf, type Node, type Scalar, STATES } from "../../graph/node";
import { rewriter } from "../../graph/traverse";
import { LOG_TWO_PI } from "../../lower/densities";
import { type GaussianFactor, mapFactor } from "../../lower/factor";
import type { ModelGraph } from "../../lower/lower";
import { substituteBack } from "../elimination";
import type { Potential } from "../potentials";
import {
  addPotentials,
  integrate,
  logStandardWhere,
  mapPotential,
  standardWhere,
  unpack,
} from "./gaussians";
import type { Particle } from "./particle";
import { DEFENCE, Noise } from "./program";
import { type Choice, idleFlags, newest, potentialOn } from "./step";

/** The wide proposal is the transition with this much of the guided one, which keeps it proper. */
const TEMPER = 0.01;

/** A Gaussian whose cells are `mean` plus `spread` times standard normals. */
interface Gaussian {
  mean: Vector;
  spread: Matrix;
  /** The inverse of `spread`, and the log of its determinant. */
  standardise: Matrix;
  logScale: Scalar;
  /** 0 where it is not made of numbers, as when the stand-in fails at a particle. */
  isSound: Scalar;
}

function gaussianOf(potential: Potential): Gaussian {
  const { conditional, root, whitened, logMass } = integrate(potential);
  return {
    mean: substituteBack(whitened, [], conditional),
    spread: transpose(conditional.whiten),
    standardise: transpose(root),
    logScale: logDeterminant(root),
    isSound: less(abs(logMass), Infinity),
  };
}

function orElse(first: Gaussian, second: Gaussian): Gaussian {
  const choose = (a: Vector, b: Vector): Vector => a.map((x, i) => select(first.isSound, x, b[i]));
  return {
    mean: choose(first.mean, second.mean),
    spread: first.spread.map((row, i) => choose(row, second.spread[i])),
    standardise: first.standardise.map((row, i) => choose(row, second.standardise[i])),
    logScale: select(first.isSound, first.logScale, second.logScale),
    isSound: 1,
  };
}

/** The log density of the whole mixture. */
function logProposal(values: Vector, guided: Gaussian, wide: Gaussian): Scalar {
  const [size, { df }] = [values.length, DEFENCE];
  const [near, far] = [guided, wide].map(({ mean, standardise }) => {
    const standard = times(standardise, minus(values, mean));
    return dot(standard, standard);
  });
  const constant = subtract(
    logGamma((df + size) / 2),
    add(logGamma(df / 2), (size / 2) * Math.log(df * Math.PI)),
  );
  const student = (distance: Scalar): Scalar =>
    subtract(constant, multiply((df + size) / 2, log(add(1, divide(distance, df)))));
  const normal = multiply(-0.5, add(near, size * LOG_TWO_PI));
  const parts = [
    multiply(1 - DEFENCE.guided - DEFENCE.wide, exp(normal)),
    multiply(DEFENCE.guided, exp(student(near))),
    multiply(DEFENCE.wide, exp(add(student(far), subtract(wide.logScale, guided.logScale)))),
  ];
  return add(guided.logScale, log(sum(parts)));
}

/**
 * Draws all of today's states from the stand-in, taken about the particle's own past, times the
 * look-ahead (Vihola, Helske and Franks 2020). Heavy tails about that and about the transition are
 * mixed in, so that the weights have finite variance.
 */
export function drawnChoice(
  model: ModelGraph,
  standIns: GaussianFactor[],
  particle: Particle,
): Choice {
  const { graph } = model.template;
  const cells = newest(model, model.latent);
  const idle = idleFlags(model, model.latent);
  const readPast = particle.reading(() => undefined);
  const aboutOwnPast = rewriter((node) =>
    isLoadOf(node, REFERENCE) && node.lag > 0
      ? graph.series(STATES, node.index, node.lag)
      : undefined,
  );
  const factors = standIns.map((factor) =>
    mapFactor(factor, (scalar) => readPast(aboutOwnPast(scalar))),
  );
  const [transition, observation] = [false, true].map((isObserved) =>
    potentialOn(
      factors.filter(({ role }) => (role === "observation") === isObserved),
      cells,
    ),
  );

  const ahead = unpack(particle.values.length, (i) => graph.series("lookAhead", i));
  const places = cells.map((cell) => particle.values.indexOf(cell));
  const past = particle.values.map((cell) => (cell.lag > 0 ? readPast(cell) : 0));
  const aheadGivenPast = {
    precision: places.map((i) => places.map((j) => ahead.precision[i][j])),
    shift: places.map((i) => subtract(ahead.shift[i], dot(ahead.precision[i], past))),
  };

  const prior = addPotentials(standardWhere(idle), transition);
  const informed = addPotentials(observation, aheadGivenPast);
  const best = gaussianOf(addPotentials(informed, prior));
  const tempered = mapPotential(informed, (cell) => gate(best.isSound, multiply(TEMPER, cell)));
  const wide = orElse(
    gaussianOf(addPotentials(tempered, prior)),
    gaussianOf(standardWhere(cells.map(() => 1))),
  );
  const guided = orElse(best, wide);

  const variates = cells.map((_, i) => graph.series("noise", Noise.variates + i));
  const [near, far] = [guided, wide].map(({ mean, spread }) => plus(mean, times(spread, variates)));
  const values = near.map((value, i) => select(graph.series("noise", Noise.isWide), far[i], value));
  const read = particle.reading((cell: Node) => values[cells.indexOf(cell)]);
  const held = particle.values.map((cell) => read(cell));
  return {
    read,
    correction: subtract(logStandardWhere(idle, values), logProposal(values, guided, wide)),
    promise: dot(held, minus(ahead.shift, times(ahead.precision, held).map(half))),
  };
}
