import { range } from "../collections";
import { mean } from "../diagnostics/moments";
import { logMass } from "../numerics/mass";

/** Both are NaN where the differences are constant, or are too few for the horizon. */
export interface DieboldMariano {
  statistic: number;
  /** Two-sided. */
  p_value: number;
}

/**
 * Tests that two forecasts' losses, in order of date, have one mean (Diebold and Mariano 1995), with
 * the correction and the Student-t law of Harvey, Leybourne and Newbold (1997).
 */
export function dieboldMariano(differences: number[], horizon: number): DieboldMariano {
  const [n, centre] = [differences.length, mean(differences)];
  if (n < 2 * horizon) return { statistic: NaN, p_value: NaN };
  const centred = differences.map((difference) => difference - centre);
  const autocovariances = range(horizon).map(
    (lag) => centred.slice(lag).reduce((total, x, t) => total + x * centred[t], 0) / n,
  );
  const longRun = (weight: (lag: number) => number): number =>
    autocovariances.reduce((total, value, lag) => total + 2 * weight(lag) * value);
  // Equal weights can give a negative variance, which Bartlett's cannot.
  const variance = longRun(() => 1) > 0 ? longRun(() => 1) : longRun((lag) => 1 - lag / horizon);
  if (!(variance > 0)) return { statistic: NaN, p_value: NaN };
  const correction = (n + 1 - 2 * horizon + (horizon * (horizon - 1)) / n) / n;
  const statistic = centre * Math.sqrt((correction * n) / variance);
  const tail = logMass("student_t", [n - 1, 0, 1], Math.abs(statistic), Infinity);
  return { statistic, p_value: 2 * Math.exp(tail) };
}
