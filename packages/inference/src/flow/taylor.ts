// The Taylor series method (Jorba and Zou 2005). The rates are polynomials, so each order follows
// from those before it by Cauchy products, and a step's series gives every time within it.
import { blowsUp, SMALL_STATE, type Solver, type System } from "./system";

const ORDER = 16;
const WIDTH = ORDER + 1;
/** The size of a step's last two terms. The step is a continuous function of the coefficients. */
const TOLERANCE = 1e-10;
/** Beyond this an implicit method is quicker. */
const MOST_STEPS = 1000;
/** In units of the fastest decay. A mode that the solution leaves at rest still moves its slopes. */
const LONGEST_STEP = 3.5;

/** Fills the series of all monomials, from the states' values at order 0. */
function expand(system: System, series: Float64Array, base: number): void {
  const { states, monomials, left, right, firstTerm, monomial, coefficient } = system;
  for (let n = 0; n < ORDER; n++) {
    const order = (base + n) | 0;
    series[order + states * WIDTH] = n === 0 ? 1 : 0;
    for (let p = states + 1; p < monomials; p++) {
      let a = (base + left[p] * WIDTH) | 0;
      let b = (order + right[p] * WIDTH) | 0;
      let total = 0;
      if (left[p] === right[p]) {
        for (; a < b; a++, b--) total += series[a] * series[b];
        total = a === b ? 2 * total + series[a] * series[a] : 2 * total;
      } else {
        for (const last = a + n; a <= last; a++, b--) total += series[a] * series[b];
      }
      series[order + p * WIDTH] = total;
    }
    const weight = 1 / (n + 1);
    for (let i = 0, t = 0; i < states; i++) {
      let total = 0;
      for (const end = firstTerm[i + 1]; t < end; t++) {
        total += coefficient[t] * series[(order + Math.imul(monomial[t], WIDTH)) | 0];
      }
      series[order + i * WIDTH + 1] = weight * total;
    }
  }
}

/** The reverse of `expand`: carries the series' adjoints down to order 0, and into `slopes`. */
function contract(
  system: System,
  series: Float64Array,
  base: number,
  adjoints: Float64Array,
  slopes: Float64Array,
): void {
  const { states, monomials, left, right, firstTerm, monomial, coefficient } = system;
  for (let n = ORDER - 1; n >= 0; n--) {
    const weight = 1 / (n + 1);
    for (let i = 0, t = 0; i < states; i++) {
      const adjoint = weight * adjoints[i * WIDTH + n + 1];
      for (const end = firstTerm[i + 1]; t < end; t++) {
        const at = (Math.imul(monomial[t], WIDTH) + n) | 0;
        slopes[t] += adjoint * series[(base + at) | 0];
        adjoints[at] += adjoint * coefficient[t];
      }
    }
    for (let p = monomials - 1; p > states; p--) {
      const adjoint = adjoints[p * WIDTH + n];
      let a = (left[p] * WIDTH) | 0;
      let b = (right[p] * WIDTH + n) | 0;
      const last = a + n;
      if (left[p] === right[p]) {
        for (; a <= last; a++, b--) adjoints[a] += 2 * adjoint * series[(base + b) | 0];
      } else {
        for (; a <= last; a++, b--) {
          adjoints[a] += adjoint * series[(base + b) | 0];
          adjoints[b] += adjoint * series[(base + a) | 0];
        }
      }
    }
  }
}

function stepAllowed(states: number, series: Float64Array, base: number): number {
  let last = 0;
  let previous = 0;
  for (let at = base; at < base + states * WIDTH; at += WIDTH) {
    const allowed = TOLERANCE * (SMALL_STATE + Math.abs(series[at]));
    last = Math.max(last, Math.abs(series[at + ORDER]) / allowed);
    previous = Math.max(previous, Math.abs(series[at + ORDER - 1]) / allowed);
  }
  return Math.exp(-Math.max(Math.log(last) / ORDER, Math.log(previous) / (ORDER - 1)));
}

function sumSeries(series: Float64Array, at: number, offset: number): number {
  let total = 0;
  for (let n = at + ORDER; n >= at; n--) total = total * offset + series[n];
  return total;
}

/** The reverse of `sumSeries`. */
function spread(adjoints: Float64Array, at: number, offset: number, adjoint: number): void {
  if (adjoint === 0) return;
  for (let n = at; n < at + WIDTH; n++, adjoint *= offset) adjoints[n] += adjoint;
}

export class Taylor implements Solver {
  private steps = 0;
  /** Step s covers the times after `starts[s]`, up to `starts[s + 1]`. */
  private readonly starts = new Float64Array(MOST_STEPS + 1);
  /** By step, monomial and order. */
  private series = new Float64Array(0);
  private adjoints = new Float64Array(0);

  solve(system: System, output: Float64Array): boolean {
    const { states, times, timeCount } = system;
    const { starts } = this;
    const size = system.monomials * WIDTH;
    const horizon = system.horizon();
    const longest = LONGEST_STEP / system.stiffness();
    if (horizon > longest * MOST_STEPS) return false;

    for (this.steps = 0; starts[this.steps] < horizon; this.steps++) {
      if (this.steps === MOST_STEPS) return false;
      const base = this.steps * size;
      const start = starts[this.steps];
      const series = this.seriesUpTo(base + size);
      for (let at = base; at < base + states * WIDTH; at += WIDTH) {
        series[at] = base === 0 ? 0 : sumSeries(series, at - size, start - starts[this.steps - 1]);
      }
      expand(system, series, base);
      const step = Math.min(longest, stepAllowed(states, series, base));
      if (blowsUp(step, start)) break;
      const end = (starts[this.steps + 1] = Math.min(horizon, start + step));
      for (let m = 0; m < timeCount; m++) {
        if (!(times[m] > start && times[m] <= end)) continue;
        for (let i = 0; i < states; i++) {
          output[m * states + i] = sumSeries(series, base + i * WIDTH, times[m] - start);
        }
      }
    }
    return true;
  }

  reverse(system: System, ofOutput: Float64Array, slopes: Float64Array): void {
    const { states, times, timeCount } = system;
    const size = system.monomials * WIDTH;
    if (this.adjoints.length < size) this.adjoints = new Float64Array(size);
    const { adjoints, starts, series } = this;
    adjoints.fill(0, 0, size);
    for (let step = this.steps - 1; step >= 0; step--) {
      const start = starts[step];
      const end = starts[step + 1];
      for (let at = 0; at < states * WIDTH; at += WIDTH) {
        let adjoint = adjoints[at];
        for (let n = at; n < at + WIDTH; n++, adjoint *= end - start) adjoints[n] = adjoint;
      }
      adjoints.fill(0, states * WIDTH, size);
      for (let m = 0; m < timeCount; m++) {
        if (!(times[m] > start && times[m] <= end)) continue;
        for (let i = 0; i < states; i++) {
          spread(adjoints, i * WIDTH, times[m] - start, ofOutput[m * states + i]);
        }
      }
      contract(system, series, step * size, adjoints, slopes);
    }
  }

  private seriesUpTo(length: number): Float64Array {
    if (this.series.length < length) {
      const grown = new Float64Array(2 * length);
      grown.set(this.series);
      this.series = grown;
    }
    return this.series;
  }
}
