import { expm } from "./expm";
import { inverse } from "./inverse";
import { lyapunov } from "./lyapunov";
import { spectralRadius } from "./spectral-radius";

export { SCALAR_OPS } from "./scalar-ops";
export { digamma, exprelSlope, logGamma } from "./special";

/**
 * Functions of row-major square matrices, fit to be called inside a sweep: they allocate nothing
 * after the first call at a size, and give NaN where there is no answer.
 */
export const MATRIX_FUNCTIONS: Record<
  "inverse" | "expm" | "spectralRadius" | "lyapunov",
  (input: Float64Array, output: Float64Array, size: number) => void
> = { inverse, expm, spectralRadius, lyapunov };
