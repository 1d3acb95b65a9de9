// The routines that solve a polynomial differential equation inside a kernel. Both are pure: the
// last solution is kept only so that the slopes, which come next, need not solve it again.
import { Radau } from "./radau";
import { type Solver, System } from "./system";
import { Taylor } from "./taylor";

const system = new System();
const taylor = new Taylor();
const radau = new Radau();
let solver: Solver | undefined;
let solution = new Float64Array(0);
let adjoints = new Float64Array(0);
let slopes = new Float64Array(0);

function clearSolution(): void {
  const { states, times, timeCount, valid } = system;
  for (let m = 0; m < timeCount; m++) {
    const value = valid && times[m] === 0 ? 0 : NaN;
    for (let i = 0; i < states; i++) solution[m * states + i] = value;
  }
}

function solve(input: Float64Array): void {
  if (!system.load(input)) return;
  const size = system.states * system.timeCount;
  if (solution.length < size) {
    solution = new Float64Array(size);
    adjoints = new Float64Array(size);
  }
  clearSolution();
  solver = system.valid ? taylor : undefined;
  if (!solver || solver.solve(system, solution)) return;
  clearSolution();
  solver = radau;
  solver.solve(system, solution);
}

/** Whether the last solution took the stiff method, which can cost a hundred times the other. */
export const wasStiff = (): boolean => solver === radau;

/** From packed equations, the states at each time; NaN at a time that the solution does not reach. */
export function flow(input: Float64Array, output: Float64Array, size: number): void {
  solve(input);
  for (let i = 0; i < size; i++) output[i] = solution[i];
}

/** The reverse of `flow`: from its `size` arguments and its results' adjoints, the arguments' adjoints. */
export function flowSlopes(input: Float64Array, output: Float64Array, size: number): void {
  solve(input);
  const { states, terms, timeCount } = system;
  const firstTime = size - timeCount;
  output.fill(0, 0, size);
  let isReached = true;
  for (let m = 0; m < timeCount; m++) {
    const monomials = system.monomialsAt(solution, m * states);
    for (let i = 0; i < states; i++) {
      const adjoint = (adjoints[m * states + i] = input[size + m * states + i]);
      if (adjoint !== 0) output[firstTime + m] += adjoint * system.rate(i, monomials);
    }
    isReached &&= !Number.isNaN(output[firstTime + m]);
  }
  if (slopes.length < terms) slopes = new Float64Array(terms);
  slopes.fill(isReached ? 0 : NaN, 0, terms);
  if (isReached) solver?.reverse(system, adjoints, slopes);
  for (let t = 0; t < terms; t++) output[firstTime - terms + t] = slopes[t];
}
