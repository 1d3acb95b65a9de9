import { range } from "../collections";
import type { Straightening } from "../numerics/chart";
import type { Guide } from "../paths/guide";

/** A mode this far below the best, in log mass, holds too little to matter. */
export const NEGLIGIBLE = 7;

/** A normal on the unconstrained scale. */
export interface Ellipsoid {
  centre: number[];
  /** The lower Cholesky factor of the covariance, by rows. */
  root: number[];
}

/** A peak of the posterior, with the normal that has its curvature or, from an earlier fit, its straightened shape. */
export interface Mode extends Ellipsoid, Straightening {
  logDensity: number;
  /** Laplace's approximation, less a constant. */
  logMass: number;
  /** Under transport, the states and regimes there. */
  guide?: Guide;
  /** Of the other paths found with these params, the most unlike. */
  rival?: Guide;
}

/**
 * A start for each of some chains and for each mode, taking the modes in turn. Every other start
 * in a mode has its rival path, so that R-hat can see a second reading.
 */
export function modesInTurn(modes: Mode[], chains: number): Mode[] {
  return range(Math.max(chains, modes.length)).map((i) => {
    const { rival, ...mode } = modes[i % modes.length];
    return Math.floor(i / modes.length) % 2 === 1 && rival ? { ...mode, guide: rival } : mode;
  });
}
