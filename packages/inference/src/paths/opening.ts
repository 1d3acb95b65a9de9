import { REFERENCE } from "../analyse/stand-in";
import { STATES } from "../graph/node";
import type { Target } from "../moves/target";
import { climb } from "../numerics/climb";
import type { Random } from "../random/random";

const EVALUATIONS = 60;
const NEWTON_STEPS = 8;
const HALVINGS = 6;

/** Climbs in some coordinates, with the regimes and nonlinear states held. */
export function climbGivenPaths(target: Target, coordinates: number[]): void {
  target.locate();
  const objective = target.objective(coordinates);
  const top = climb(objective, target.valuesOf(coordinates), EVALUATIONS);
  if (objective(top.point, top.point.slice()) === -Infinity) target.goBack();
}

/** Takes the states to their conditional mode by damped Gauss-Newton steps, then scatters them about it. */
export function approachMode(transport: Target, joint: Target, random: Random): void {
  const { [STATES]: states, [REFERENCE]: reference } = transport.machine.arrays;
  joint.locate();
  let best = joint.logDensity();
  const tryToward = (accepts: (value: number) => boolean): void => {
    transport.logDensity();
    for (let halving = 0; halving < HALVINGS; halving++) {
      const value = joint.logDensity();
      if (accepts(value)) return void (best = value);
      states.forEach((x, i) => (states[i] = (x + reference[i]) / 2));
    }
    states.set(reference);
  };
  for (let step = 0; step <= NEWTON_STEPS; step++) {
    reference.set(states);
    if (step < NEWTON_STEPS) transport.standardised.fill(0);
    else random.fillNormal(transport.standardised);
    tryToward(
      (value) => value > (step < NEWTON_STEPS ? best : best - 2 * transport.standardised.length),
    );
  }
}
