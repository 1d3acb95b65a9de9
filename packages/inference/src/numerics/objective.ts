import { multiplyLower, multiplyUpper } from "./dense";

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

/** An objective in offsets from `centre`, whose units are the columns of a lower triangular `root`. */
export function whitened(
  objective: Objective,
  centre: Float64Array,
  root: Float64Array,
): { objective: Objective; pointAt(offset: Float64Array): Float64Array } {
  const point = centre.slice();
  const pointAt = (offset: Float64Array): Float64Array => {
    multiplyLower(root, offset, point, point.length);
    for (let i = 0; i < point.length; i++) point[i] += centre[i];
    return point;
  };
  return {
    pointAt,
    objective(offset, gradient) {
      const value = objective(pointAt(offset), gradient);
      multiplyUpper(root, gradient, gradient, point.length);
      return value;
    },
  };
}
