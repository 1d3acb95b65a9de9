import betainc from "@stdlib/math-base-special-betainc";
import betaln from "@stdlib/math-base-special-betaln";
import gammainc from "@stdlib/math-base-special-gammainc";
import { logGamma, SCALAR_OPS } from "@tenor/dsl/numeric";

const { logistic, normalCdf, softplus } = SCALAR_OPS;

/** A distribution on the whole line whose log density is concave. */
export interface Shape {
  mode: number;
  logDensity(u: number): number;
  /** The mass above a finite `u`, or else below it; absent where it must be integrated. */
  tail?: (u: number, above: boolean) => number;
}

export const NORMAL_SHAPE: Shape = {
  mode: 0,
  logDensity: (u) => -0.5 * (u * u + Math.log(2 * Math.PI)),
  tail: (u, above) => normalCdf(above ? -u : u),
};

/** Against R, stdlib's incomplete gamma function has 12 digits up to here, and as few as none by 1,000. */
const MAX_GAMMAINC_SHAPE = 100;

/** The log of a gamma variable of rate 1. */
export function logGammaShape(shape: number): Shape {
  let constant: number | undefined;
  return {
    mode: Math.log(shape),
    logDensity: (u) => shape * u - Math.exp(u) - (constant ??= logGamma(shape)),
    tail:
      shape <= MAX_GAMMAINC_SHAPE
        ? (u, above) => gammainc(Math.exp(u), shape, true, above)
        : undefined,
  };
}

/** The logit of a beta variable. */
export function logitBetaShape(a: number, b: number): Shape {
  let constant: number | undefined;
  return {
    mode: Math.log(a / b),
    logDensity: (u) => -a * softplus(-u) - b * softplus(u) - (constant ??= betaln(a, b)),
    // A proportion near 1 has lost its digits, so work from the nearer end.
    tail: (u, above) =>
      u <= 0 ? betainc(logistic(u), a, b, true, above) : betainc(logistic(-u), b, a, true, !above),
  };
}

/** The part of a shape on one side of its highest point within an interval. */
export interface Flank {
  /** -1 or 1. */
  direction: number;
  /** The distance to the end of the interval. */
  room: number;
  /** A distance at which the log density has fallen by 1 or more, though not yet halfway; or `room`. */
  reach: number;
  /** How far the log density has fallen at a distance. */
  fall(distance: number): number;
}

/** The highest point of a shape within an interval, and how the density falls away from it. */
export interface Peak {
  place: number;
  logDensity: number;
  flanks: Flank[];
}

export function findPeak(shape: Shape, lower: number, upper: number): Peak {
  const place = Math.min(Math.max(shape.mode, lower), upper);
  const logDensity = shape.logDensity(place);
  const flank = (direction: number, room: number): Flank => {
    const fall = (distance: number): number =>
      logDensity - shape.logDensity(place + direction * distance);
    let reach = Math.min(1, room);
    while (reach < room && fall(reach) < 1) reach = Math.min(2 * reach, room);
    while (reach < Infinity && fall(reach / 2) >= 1) reach /= 2;
    return { direction, room, reach, fall };
  };
  const flanks = [flank(-1, place - lower), flank(1, upper - place)];
  const usable = Number.isFinite(logDensity) ? flanks.filter(({ room }) => room > 0) : [];
  return { place, logDensity, flanks: usable };
}
