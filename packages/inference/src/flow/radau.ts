// Radau IIA collocation of order 5 (Hairer and Wanner 1996, IV.5). It is L-stable, so its cost
// does not grow with stiffness. The error is judged by taking each step both whole and in halves.
import { MATRIX_FUNCTIONS } from "@tenor/dsl/numeric";
import { blowsUp, SMALL_STATE, type Solver, type System } from "./system";

const ROOT = Math.sqrt(6);
const TABLEAU = [
  [(88 - 7 * ROOT) / 360, (296 - 169 * ROOT) / 1800, (-2 + 3 * ROOT) / 225],
  [(296 + 169 * ROOT) / 1800, (88 + 7 * ROOT) / 360, (-2 - 3 * ROOT) / 225],
  [(16 - ROOT) / 36, (16 + ROOT) / 36, 1 / 9],
];
const STAGES = TABLEAU.length;

const TOLERANCE = 1e-8;
const NEWTON_TOLERANCE = 1e-12;
const MOST_ITERATIONS = 12;
/** Beside one for each time that is wanted. */
const MOST_ATTEMPTS = 1000;

interface Step {
  length: number;
  /** The states at each stage. The last stage is the step's end. */
  stages: Float64Array;
  /** The time at its end, where one may be wanted. */
  end?: number;
}

const endOf = ({ stages }: Step): Float64Array => stages.subarray(-stages.length / STAGES);

/** The greatest change, each against the size of its state. */
function relativeSize(changes: Float64Array, states: Float64Array): number {
  let size = 0;
  for (let i = 0; i < states.length; i++) {
    size = Math.max(size, Math.abs(changes[i]) / (SMALL_STATE + Math.abs(states[i])));
  }
  return size;
}

/** The inverse of the slopes of the stages' equations in the stages. */
function newtonInverse(system: System, { length, stages }: Step): Float64Array {
  const { states, monomials, left, right } = system;
  const size = stages.length;
  const matrix = new Float64Array(size * size);
  const slopes = new Float64Array(monomials);
  for (let column = 0; column < size; column++) {
    const stage = Math.floor(column / states);
    const values = system.monomialsAt(stages, stage * states);
    slopes.fill(0)[column % states] = 1;
    for (let p = states + 1; p < monomials; p++) {
      slopes[p] = slopes[left[p]] * values[right[p]] + values[left[p]] * slopes[right[p]];
    }
    for (let i = 0; i < states; i++) {
      const slope = length * system.rate(i, slopes);
      for (let s = 0; s < STAGES; s++) {
        matrix[(s * states + i) * size + column] = -TABLEAU[s][stage] * slope;
      }
    }
    matrix[column * size + column] += 1;
  }
  const inverse = new Float64Array(size * size);
  MATRIX_FUNCTIONS.inverse(matrix, inverse, size);
  return inverse;
}

/** One step, by simplified Newton iteration. Its stages are NaN if that does not converge. */
function takeStep(system: System, start: Float64Array, length: number): Step {
  const { states } = system;
  const size = STAGES * states;
  const stages = new Float64Array(size).map((_, i) => start[i % states]);
  const [residuals, changes] = [new Float64Array(size), new Float64Array(size)];
  const inverse = newtonInverse(system, { length, stages });
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    for (let i = 0; i < size; i++) residuals[i] = start[i % states] - stages[i];
    for (let stage = 0; stage < STAGES; stage++) {
      const values = system.monomialsAt(stages, stage * states);
      for (let i = 0; i < states; i++) {
        const rise = length * system.rate(i, values);
        for (let s = 0; s < STAGES; s++) residuals[s * states + i] += TABLEAU[s][stage] * rise;
      }
    }
    for (let i = 0; i < size; i++) {
      let change = 0;
      for (let j = 0; j < size; j++) change += inverse[i * size + j] * residuals[j];
      stages[i] += changes[i] = change;
    }
    if (relativeSize(changes, stages) < NEWTON_TOLERANCE) return { length, stages };
  }
  return { length, stages: stages.fill(NaN) };
}

export class Radau implements Solver {
  private steps: Step[] = [];

  solve(system: System, output: Float64Array): boolean {
    const { states, timeCount } = system;
    const times = system.times.subarray(0, timeCount);
    this.steps = [];
    let y: Float64Array = new Float64Array(states);
    let time = 0;
    let proposed = 0.1 / (1 + system.stiffness());
    let attempts = MOST_ATTEMPTS + timeCount;
    for (const target of times.filter(Number.isFinite).sort()) {
      while (time < target) {
        if (attempts-- === 0 || blowsUp(proposed, time)) return true;
        const end = Math.min(target, time + proposed);
        const length = end - time;
        const whole = endOf(takeStep(system, y, length));
        const first = takeStep(system, y, length / 2);
        const second = { ...takeStep(system, endOf(first), length / 2), end };
        const gaps = endOf(second).map((value, i) => value - whole[i]);
        const error = relativeSize(gaps, whole) / TOLERANCE;
        const next = length * Math.min(4, Math.max(0.2, 0.8 * error ** (-1 / 6) || 0));
        // A step that was cut short to meet a time says little about the next.
        proposed = error <= 1 && end === target ? Math.max(proposed, next) : next;
        if (!(error <= 1)) continue;
        this.steps.push(first, second);
        [y, time] = [endOf(second), end];
      }
      for (let m = 0; m < timeCount; m++) if (times[m] === time) output.set(y, m * states);
    }
    return true;
  }

  /** The stages are an implicit function of the step's start and the coefficients. */
  reverse(system: System, ofOutput: Float64Array, slopes: Float64Array): void {
    const { states, times, timeCount, firstTerm, monomial } = system;
    const size = STAGES * states;
    const adjoints = new Float64Array(states);
    const multipliers = new Float64Array(size);
    for (const step of this.steps.toReversed()) {
      for (let m = 0; m < timeCount; m++) {
        if (times[m] !== step.end) continue;
        for (let i = 0; i < states; i++) adjoints[i] += ofOutput[m * states + i];
      }
      const inverse = newtonInverse(system, step);
      multipliers.fill(0);
      for (let i = 0; i < states; i++) {
        const row = (size - states + i) * size;
        for (let j = 0; j < size; j++) multipliers[j] += adjoints[i] * inverse[row + j];
      }
      adjoints.fill(0);
      for (let stage = 0; stage < STAGES; stage++) {
        const values = system.monomialsAt(step.stages, stage * states);
        for (let i = 0; i < states; i++) {
          adjoints[i] += multipliers[stage * states + i];
          let weight = 0;
          for (let s = 0; s < STAGES; s++)
            weight += TABLEAU[s][stage] * multipliers[s * states + i];
          for (let t = firstTerm[i]; t < firstTerm[i + 1]; t++) {
            slopes[t] += step.length * weight * values[monomial[t]];
          }
        }
      }
    }
  }
}
