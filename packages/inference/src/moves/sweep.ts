import type { PathMoves } from "../paths/path-moves";
import type { Random } from "../random/random";
import type { Gibbs } from "./gibbs";
import type { TunedBlock } from "../plan/plan";

/** Minus the log density with which the path moves drew the nonlinear states, and the regimes. */
export interface PathEntropy {
  states: number;
  regimes: number;
}

/** The wide candidates cost as much as about four sweeps. */
export const USUAL_WIDE_CHANCE = 0.07;

/** What one sweep does beyond its fixed steps. */
export interface SweepOptions {
  /** The chance that nonlinear states get the wide candidates. */
  wideChance: number;
  /** The chance that the marginal block moves, where there are paths. */
  marginalChance: number;
  /** How fast the path moves are tuned; 0 after warm-up. */
  gain: number;
  /** Leaves the regimes, the nonlinear states and the weights as they are. */
  holdsPaths?: boolean;
  /** Called when the paths have been drawn, with the estimates of their entropy. */
  onPaths?(entropy: PathEntropy): void;
}

/** The regimes, the linear states and the params that switch are cheap to draw, and hold each other back. */
const REGIME_ROUNDS = { besideStates: 2, otherwise: 3 };

/**
 * One sweep, in an order that draws whatever a step integrated out before anything conditions on
 * it: the linear states after the marginal block, and the weights after the steps between.
 * Returns false if a draw lost too many digits.
 */
export function sweep(
  moveBlock: (target: TunedBlock["target"]) => void,
  gibbs: Gibbs,
  paths: PathMoves | undefined,
  random: Random,
  options: SweepOptions,
): boolean {
  if (random.uniform() < (paths ? options.marginalChance : 1)) moveBlock("marginal");
  if (!paths || options.holdsPaths) return gibbs.step(random);
  if (!gibbs.drawStates(random)) return false;

  moveBlock("transport");
  const isWide = paths.hasStates && random.uniform() < options.wideChance;
  const states = paths.moveStates(random, isWide, options.gain);
  const regimes = paths.moveRegimes(random, true);
  options.onPaths?.({ states, regimes });
  paths.collapse(random);
  let sound = true;
  const rounds = paths.hasRegimes
    ? REGIME_ROUNDS[paths.hasStates ? "besideStates" : "otherwise"]
    : 1;
  for (let round = 0; round < rounds; round++) {
    if (round > 0) {
      if (!gibbs.drawStates(random)) return false;
      paths.moveRegimes(random, false);
    }
    moveBlock("joint");
    gibbs.drawWeights(random);
    sound = gibbs.drawParams(random) && sound;
  }
  return sound;
}
