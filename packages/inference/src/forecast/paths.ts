import { InputError } from "@tenor/dsl";
import { greatest, range } from "../collections";
import type { Future } from "./future";
import { type Condition, Pin } from "./pin";
import { type Drawing, drawPinned, startOfPath } from "./pinned-paths";

/** Equally likely paths. */
export interface DrawnPaths {
  /** For each cell that was asked for, its value on each path. */
  cells: Float64Array[];
  /** How many were dropped, as the equations were not defined along them. */
  undefinedPaths: number;
  /** Under conditions, the effective number of the posterior's draws that their weights leave. */
  effectiveDraws?: number;
}

function recorder(
  { future, paths }: Drawing,
  cells: number[],
): [Float64Array[], (path: number) => void] {
  const table = cells.map(() => new Float64Array(paths));
  const record = (path: number): void => {
    for (let i = 0; i < cells.length; i++) table[i][path] = future.read(cells[i]);
  };
  return [table, record];
}

function noPath(future: Future, otherwise: string): InputError {
  const missing = future.missing();
  return new InputError(
    missing
      ? `The forecast needs ${missing}, which is missing. Fill it in, or end the sample earlier with --to.`
      : otherwise,
  );
}

export function drawPaths(drawing: Drawing, cells: number[]): DrawnPaths {
  const { future, starts, paths, random } = drawing;
  const [table, record] = recorder(drawing, cells);
  const shocks = new Float64Array(future.horizon * future.program.shocks);
  let kept = 0;
  for (let path = 0; path < paths; path++) {
    const start = startOfPath(drawing, path);
    if (start !== startOfPath(drawing, path - 1)) future.begin(starts[start]);
    random.fillNormal(shocks);
    if (future.run(shocks, future.horizon, random)) record(kept++);
  }
  if (kept === 0) {
    throw noPath(
      future,
      "No path of the forecast is finite: the dynamics explode, or a variance is not positive.",
    );
  }
  return { cells: table.map((values) => values.subarray(0, kept)), undefinedPaths: paths - kept };
}

/** Systematic resampling. */
function resample(weights: Float64Array, offset: number): number[] {
  const total = weights.reduce((a, b) => a + b);
  const last = weights.findLastIndex((weight) => weight > 0);
  let [path, reached] = [0, weights[0]];
  return range(weights.length).map((i) => {
    while (path < last && reached < ((i + offset) * total) / weights.length)
      reached += weights[++path];
    return path;
  });
}

/** The weights also tell on the params and the states, as each path has a draw of them. */
export function drawPathsGiven(
  drawing: Drawing,
  cells: number[],
  conditions: Condition[],
): DrawnPaths {
  const [table, record] = recorder(drawing, cells);
  const [logWeights] = drawPinned(drawing, [new Pin(drawing.future, conditions)], record);
  const top = greatest(logWeights, -Infinity);
  if (top === -Infinity) throw noPath(drawing.future, "The model gives this scenario no chance.");
  const weights = logWeights.map((log) => Math.exp(log - top));
  const chosen = resample(weights, drawing.random.uniform());
  for (const values of table) values.set(chosen.map((path) => values[path]));
  // The roots are found only to rounding.
  for (const { cell, value } of conditions) table[cells.indexOf(cell)]?.fill(value);

  const byStart = new Float64Array(drawing.starts.length);
  weights.forEach((weight, path) => (byStart[startOfPath(drawing, path)] += weight));
  const effectiveDraws =
    byStart.reduce((a, b) => a + b) ** 2 / byStart.reduce((a, b) => a + b * b, 0);
  return { cells: table, undefinedPaths: 0, effectiveDraws };
}
