import { dot } from "./dense";
import { searchLine } from "./line-search";
import { evaluate, type Evaluation, type Objective } from "./objective";

const SMALL_GAIN = 1e-3;

/**
 * The predicted gain is too small along any direction whose curvature is not yet learnt, or was
 * learnt far away. So it is believed only if the gradient is this flat too, or steps stay this idle.
 */
const FLAT_GRADIENT = 1e-4;
const IDLE_STEPS = 10;

/** The least cap on how far a step moves any coordinate. The cap grows while steps reach it. */
const BASE_CAP = 2;

/**
 * Maximises a log density by BFGS (Nocedal and Wright, Numerical Optimization, chapter 6).
 * An invalid start comes back as it is, with the value -Infinity.
 */
export function climb(
  objective: Objective,
  start: Float64Array,
  maxEvaluations: number,
): { point: Float64Array; value: number; evaluations: number } {
  let evaluations = 1;
  const probe = (point: Float64Array): Evaluation | undefined => {
    if (evaluations >= maxEvaluations) return undefined;
    evaluations++;
    return evaluate(objective, point);
  };
  let here = evaluate(objective, start.slice());
  let covariance = identity(start.length);
  let valueAtReset = here.value;
  let cap = BASE_CAP;
  let idleSteps = 0;
  while (here.value > -Infinity && evaluations < maxEvaluations) {
    const direction = multiply(covariance, here.gradient);
    const predictedGain = dot(here.gradient, direction) / 2;
    const settled = greatestSize(here.gradient) < FLAT_GRADIENT || idleSteps >= IDLE_STEPS;
    if (settled && Math.abs(predictedGain) < SMALL_GAIN) break;
    const next =
      predictedGain > 0 ? searchLine(probe, here, direction, cap / greatestSize(direction)) : here;
    if (next === here) {
      // What was learnt may be what misleads: forget it, unless that has just been tried.
      if (here.value - valueAtReset < SMALL_GAIN) break;
      covariance = identity(start.length);
      valueAtReset = here.value;
      continue;
    }
    const step = difference(next.point, here.point);
    learn(covariance, step, difference(here.gradient, next.gradient));
    cap = Math.max(BASE_CAP, cap / 2, 2 * greatestSize(step));
    idleSteps = next.value - here.value < SMALL_GAIN / 100 ? idleSteps + 1 : 0;
    here = next;
  }
  return { point: here.point, value: here.value, evaluations };
}

/** The BFGS update of the inverse of minus the Hessian, from a step and the gradient's fall over it. */
function learn(covariance: Float64Array[], step: Float64Array, fall: Float64Array): void {
  const curvature = dot(step, fall);
  if (!(curvature > 1e-12 * Math.sqrt(dot(step, step) * dot(fall, fall)))) return;
  const expected = multiply(covariance, fall);
  const weight = (1 + dot(fall, expected) / curvature) / 2;
  const change = step.map((x, i) => (weight * x - expected[i]) / curvature);
  covariance.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) row[j] += step[i] * change[j] + change[i] * step[j];
  });
}

function identity(size: number): Float64Array[] {
  return Array.from({ length: size }, (_, i) => new Float64Array(size).fill(1, i, i + 1));
}

function multiply(rows: Float64Array[], vector: Float64Array): Float64Array {
  return vector.map((_, i) => dot(rows[i], vector));
}

function difference(left: Float64Array, right: Float64Array): Float64Array {
  return left.map((x, i) => x - right[i]);
}

function greatestSize(vector: Float64Array): number {
  return vector.reduce((greatest, x) => Math.max(greatest, Math.abs(x)), 0);
}
