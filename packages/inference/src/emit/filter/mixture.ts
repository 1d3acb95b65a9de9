import {
  abs,
  add,
  divide,
  exp,
  less,
  log,
  logGamma,
  multiply,
  select,
  subtract,
  sum,
} from "../../graph/algebra";
import {
  diagonal,
  dot,
  logDeterminant,
  type Matrix,
  minus,
  transpose,
  type Vector,
} from "../../graph/matrix";
import type { Scalar } from "../../graph/node";
import { LOG_TWO_PI } from "../../lower/densities";
import { substituteBack } from "../elimination";
import type { Potential } from "../potentials";
import { type Bounds, type Normal, within } from "./bounded";
import { integrate } from "./gaussians";
import type { Defence } from "./program";

/** A Gaussian, as the law of each cell given those after it. */
export interface Gaussian {
  mean: Vector;
  sds: Vector;
  /** How far each later cell's distance from its mean lowers a cell's own. */
  slopes: Matrix;
  /** 0 where it is not made of numbers, as when the stand-in fails at a particle. */
  isSound: Scalar;
}

export function gaussianOf(potential: Potential): Gaussian {
  const { conditional, root, whitened, logMass } = integrate(potential);
  const sds = diagonal(conditional.whiten);
  return {
    mean: substituteBack(whitened, [], conditional),
    sds,
    slopes: transpose(root).map((row, i) => row.slice(i + 1).map((cell) => multiply(cell, sds[i]))),
    isSound: less(abs(logMass), Infinity),
  };
}

/** `first` where the condition holds, and otherwise `second`. */
export function either(condition: Scalar, first: Gaussian, second: Gaussian): Gaussian {
  const choose = (a: Vector, b: Vector): Vector => a.map((x, i) => select(condition, x, b[i]));
  return {
    mean: choose(first.mean, second.mean),
    sds: choose(first.sds, second.sds),
    slopes: first.slopes.map((row, i) => choose(row, second.slopes[i])),
    isSound: select(condition, first.isSound, second.isSound),
  };
}

function lawOfCell(
  { mean, sds, slopes }: Gaussian,
  i: number,
  later: Vector,
  bounds: Bounds[],
): Normal {
  const pull = dot(slopes[i], minus(later, mean.slice(i + 1)));
  return within({ mean: subtract(mean[i], pull), sd: sds[i] }, bounds[i]);
}

/** The cells that standard variates give, each moved to within its bounds. */
export function drawFrom(gaussian: Gaussian, variates: Vector, bounds: Bounds[]): Vector {
  return variates.reduceRight<Vector>((later, variate, i) => {
    const { mean, sd } = lawOfCell(gaussian, i, later, bounds);
    return [add(mean, multiply(sd, variate)), ...later];
  }, []);
}

/** The inverse of `drawFrom`: the squared length of the variates, and the log of the map's Jacobian. */
function measure(
  gaussian: Gaussian,
  values: Vector,
  bounds: Bounds[],
): { distance: Scalar; logVolume: Scalar } {
  const laws = values.map((_, i) => lawOfCell(gaussian, i, values.slice(i + 1), bounds));
  const variates = laws.map(({ mean, sd }, i) =>
    multiply(subtract(values[i], mean), divide(1, sd)),
  );
  const scales = laws.map(({ sd }) => laws.map(() => sd));
  return { distance: dot(variates, variates), logVolume: logDeterminant(scales) };
}

/** The log density of the mixture that `defence` describes. */
export function logMixture(
  defence: Defence,
  values: Vector,
  { guided, learnt, wide }: Record<"guided" | "learnt" | "wide", Gaussian>,
  bounds: Bounds[],
): Scalar {
  const [size, { df }] = [values.length, defence];
  const near = measure(guided, values, bounds);
  const constant = subtract(
    logGamma((df + size) / 2),
    add(logGamma(df / 2), (size / 2) * Math.log(df * Math.PI)),
  );
  const student = (distance: Scalar): Scalar =>
    subtract(constant, multiply((df + size) / 2, log(add(1, divide(distance, df)))));
  const normal = multiply(-0.5, add(near.distance, size * LOG_TWO_PI));
  const heavy = (share: number, gaussian: Gaussian): Scalar => {
    const { distance, logVolume } = measure(gaussian, values, bounds);
    return multiply(share, exp(add(student(distance), subtract(near.logVolume, logVolume))));
  };
  const parts = [
    multiply(1 - defence.guided - defence.learnt - defence.wide, exp(normal)),
    multiply(defence.guided, exp(student(near.distance))),
    heavy(defence.learnt, learnt),
    heavy(defence.wide, wide),
  ];
  return subtract(log(sum(parts)), near.logVolume);
}
