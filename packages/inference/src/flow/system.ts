/** How many numbers come before a packed system's lists. */
const HEADER = 5;

/** A polynomial differential equation y' = f(y) with y(0) = 0, and the times at which y is wanted. */
export interface Equations<S> {
  /** Where this is 0 there is no solution. */
  valid: S;
  states: number;
  /**
   * f is linear in the monomials. These are numbered: the states, then 1, then these products,
   * each of two earlier monomials.
   */
  products: [number, number][];
  /** For each state, the terms of its rate. */
  rates: { monomial: number; coefficient: S }[][];
  times: S[];
}

/** Lays equations out as a routine's arguments. Terms that are left out cost nothing to solve. */
export function pack<S>({ valid, states, products, rates, times }: Equations<S>): (S | number)[] {
  const terms = rates.flat();
  return [
    ...[valid, states, products.length, terms.length, times.length],
    ...products.flat(),
    ...rates.map(({ length }) => length),
    ...terms.map(({ monomial }) => monomial),
    ...terms.map(({ coefficient }) => coefficient),
    ...times,
  ];
}

/** Packed equations, read back into arrays that are reused from call to call. */
export class System {
  valid = false;
  states = 0;
  monomials = 0;
  terms = 0;
  timeCount = 0;
  /** The length of the packed form, which ends with the coefficients and the times. */
  length = 0;
  /** The two factors of each monomial that is a product. */
  left = new Int32Array(0);
  right = new Int32Array(0);
  /** State i has the terms from `firstTerm[i]` up to `firstTerm[i + 1]`. */
  firstTerm = new Int32Array(0);
  monomial = new Int32Array(0);
  coefficient = new Float64Array(0);
  times = new Float64Array(0);
  private packed = new Float64Array(0);
  private values = new Float64Array(0);

  /** Returns false if these are the equations that it already holds. */
  load(input: Float64Array): boolean {
    let same = 0;
    while (same < this.length && input[same] === this.packed[same]) same++;
    if (same > 0 && same === this.length) return false;

    const states = (this.states = input[1] | 0);
    const products = input[2] | 0;
    const terms = (this.terms = input[3] | 0);
    this.timeCount = input[4] | 0;
    this.monomials = states + 1 + products;
    this.length = HEADER + 2 * products + states + 2 * terms + this.timeCount;
    if (this.packed.length < this.length) this.grow(this.length);
    for (let i = 0; i < this.length; i++) this.packed[i] = input[i];

    let at = HEADER;
    for (let p = states + 1; p < this.monomials; p++) {
      this.left[p] = input[at++];
      this.right[p] = input[at++];
    }
    for (let i = 0; i < states; i++) this.firstTerm[i + 1] = this.firstTerm[i] + input[at++];
    for (let t = 0; t < terms; t++) this.monomial[t] = input[at++];
    let total = 0;
    for (let t = 0; t < terms; t++) total += this.coefficient[t] = input[at++];
    for (let m = 0; m < this.timeCount; m++) this.times[m] = input[at++];
    this.valid = input[0] > 0 && Number.isFinite(total);
    return true;
  }

  /** The last finite time, or 0. */
  horizon(): number {
    let last = 0;
    for (let m = 0; m < this.timeCount; m++) {
      if (this.times[m] > last && this.times[m] < Infinity) last = this.times[m];
    }
    return last;
  }

  /** The fastest rate at which a state pulls on itself. */
  stiffness(): number {
    let fastest = 0;
    for (let i = 0; i < this.states; i++) {
      for (let t = this.firstTerm[i]; t < this.firstTerm[i + 1]; t++) {
        if (this.monomial[t] === i) fastest = Math.max(fastest, Math.abs(this.coefficient[t]));
      }
    }
    return fastest;
  }

  /** The monomials at the states that start at `y[from]`. The next call overwrites them. */
  monomialsAt(y: Float64Array, from: number): Float64Array {
    const { states, values, left, right } = this;
    for (let i = 0; i < states; i++) values[i] = y[from + i];
    values[states] = 1;
    for (let p = states + 1; p < this.monomials; p++)
      values[p] = values[left[p]] * values[right[p]];
    return values;
  }

  /** The rate of one state. Given the monomials' slopes in place of their values, it is its slope. */
  rate(state: number, monomials: Float64Array): number {
    let total = 0;
    for (let t = this.firstTerm[state]; t < this.firstTerm[state + 1]; t++) {
      total += this.coefficient[t] * monomials[this.monomial[t]];
    }
    return total;
  }

  private grow(length: number): void {
    this.left = new Int32Array(length);
    this.right = new Int32Array(length);
    this.firstTerm = new Int32Array(length);
    this.monomial = new Int32Array(length);
    this.coefficient = new Float64Array(length);
    this.times = new Float64Array(length);
    this.packed = new Float64Array(length);
    this.values = new Float64Array(length);
  }
}

/** A way of solving a system, which remembers its last solution. */
export interface Solver {
  /** Writes the states at each time that it reaches. Returns false if the system is too stiff for it. */
  solve(system: System, output: Float64Array): boolean;
  /** Adds the slopes in the coefficients of the outputs, each weighted by its adjoint. */
  reverse(system: System, adjoints: Float64Array, slopes: Float64Array): void;
}

/** Errors are measured against a state's size plus this. */
export const SMALL_STATE = 0.01;

/** Steps shrink without end before a pole, and nowhere else to so small a share of the time gone. */
export function blowsUp(step: number, time: number): boolean {
  return !(step > 1e-5 * time);
}
