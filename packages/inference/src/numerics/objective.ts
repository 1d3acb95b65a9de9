/** A log density, -Infinity or NaN where the point is invalid. It writes its gradient. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface Evaluation {
  point: Float64Array;
  /** -Infinity where the value or the gradient is not finite. */
  value: number;
  gradient: Float64Array;
}

export function evaluate(objective: Objective, point: Float64Array): Evaluation {
  const gradient = new Float64Array(point.length);
  const value = objective(point, gradient);
  const valid = Number.isFinite(value) && gradient.every(Number.isFinite);
  return { point, value: valid ? value : -Infinity, gradient };
}
