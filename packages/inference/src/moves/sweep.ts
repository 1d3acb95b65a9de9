import type { PathMoves } from "../paths/path-moves";
import type { Random } from "../random/random";
import type { Gibbs } from "./gibbs";
import type { TunedBlock } from "./tuning";

/** What one sweep does beyond its fixed steps. */
export interface SweepOptions {
  /** The chance that nonlinear states get the wide candidates. */
  wideChance: number;
  /** How fast the path moves are tuned; 0 after warm-up. */
  gain: number;
  /** Leaves the regimes, the nonlinear states and the weights as they are. */
  holdsPaths?: boolean;
  /** Called where every path has just been drawn widely, with an estimate of their entropy. */
  onPaths?(entropy: number): void;
}

/** The regimes and the params that they switch are cheap to draw, and hold each other back. */
const REGIME_ROUNDS = Number(process.env.ROUNDS ?? 2);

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
  moveBlock("marginal");
  if (!paths || options.holdsPaths) return gibbs.step(random);
  if (!gibbs.drawStates(random)) return false;

  moveBlock("transport");
  const isWide = !paths.hasStates || random.uniform() < options.wideChance;
  const entropy = paths.moveStates(random, isWide, options.gain) + paths.moveRegimes(random, true);
  if (isWide) options.onPaths?.(entropy);
  let sound = true;
  for (let round = 0; round < (paths.hasRegimes ? REGIME_ROUNDS : 1); round++) {
    if (round > 0) paths.moveRegimes(random, false);
    moveBlock("joint");
    gibbs.drawWeights(random);
    sound = gibbs.drawParams(random) && sound;
  }
  return sound;
}
