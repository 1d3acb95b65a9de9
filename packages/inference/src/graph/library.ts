import type { ScalarFamily } from "@tenor/dsl";
import { digamma, exprelSlope, logGamma, MATRIX_FUNCTIONS, SCALAR_OPS } from "@tenor/dsl/numeric";
import { flow, flowSlopes } from "../flow/flow";
import { logMass } from "../numerics/mass";
import { logNormalCdf } from "../numerics/normal-tail";
import { drawScalar } from "../random/draws";
import { SEEDS, standardShock, streamSeededAt } from "../random/shock";
import type { Operation } from "./node";

/** What each operation does to numbers: for folding, the interpreter and generated code alike. */
export const OPERATIONS: Record<Operation, (...args: number[]) => number> = {
  ...SCALAR_OPS,
  gate: (condition, value) => (condition ? value : 0),
  logGamma,
  digamma,
  exprelSlope,
  logNormalCdf,
};

export const FAMILIES: ScalarFamily[] = [
  "normal",
  "student_t",
  "lognormal",
  "gamma",
  "inv_gamma",
  "beta",
  "uniform",
  "half_normal",
];

/** `input` holds `size` numbers: the family's place in `FAMILIES`, two bounds, then its arguments. */
function massOf(input: Float64Array, size: number): number {
  return logMass(FAMILIES[input[0]], Array.from(input.subarray(3, size)), input[1], input[2]);
}

/** Central differences: a slope only steers a proposal, and shapes have no closed form. */
function logMassSlopes(input: Float64Array, output: Float64Array, size: number): void {
  output.fill(0, 0, size);
  for (let i = 1; i < size; i++) {
    const value = input[i];
    if (!Number.isFinite(value)) continue;
    const step = 1e-6 * (Math.abs(value) || 1);
    input[i] = value + step;
    const above = massOf(input, size);
    input[i] = value - step;
    output[i] = (above - massOf(input, size)) / (2 * step);
    input[i] = value;
  }
}

/** `input` is as for `massOf`, and ends with seeds. */
function drawOfFamily(input: Float64Array, output: Float64Array, size: number): void {
  const [random, args] = [streamSeededAt(input, size - SEEDS), input.subarray(3, size - SEEDS)];
  output[0] = drawScalar(random, FAMILIES[input[0]], Array.from(args), input[1], input[2]);
}

/** The functions of arrays that stay whole in the graph. */
export const ROUTINES = {
  ...MATRIX_FUNCTIONS,
  logMass: (input: Float64Array, output: Float64Array, size: number): void => {
    output[0] = massOf(input, size);
  },
  logMassSlopes,
  flow,
  flowSlopes,
  standardShock,
  drawOfFamily,
};

export type Routine = keyof typeof ROUTINES;

export function resultCount(routine: Routine, size: number): number {
  if (["logMass", "spectralRadius", "drawOfFamily"].includes(routine)) return 1;
  return routine in MATRIX_FUNCTIONS ? size * size : size;
}

export function runRoutine(routine: Routine, size: number, args: number[]): Float64Array {
  const output = new Float64Array(resultCount(routine, size));
  ROUTINES[routine](Float64Array.from(args), output, size);
  return output;
}
