import { readdirSync, readFileSync } from "node:fs";
import { check, expandModel, loadModel } from "../src";
import type { CheckOptions, Scalars } from "../src";
import { TRACES, type Trace } from "../src/check/trace";

const folder = new URL("../../../fixtures/reference/models/", import.meta.url);

export const REFERENCE_MODELS = readdirSync(folder).map((name) => ({
  name,
  text: readFileSync(new URL(name, folder), "utf8"),
}));

export const reference = (name: string) =>
  REFERENCE_MODELS.find((model) => model.name === `${name}.tenor`)!;

/** The least that makes a model of some statements. */
export const OBSERVED = "\ndata seen[t]: series\nobserve seen[t] ~ normal(0, 1)\n";

export const PANELS = { y: { labels: ["3M", "24M", "120M"], years: [0.25, 2, 10] } };

export const messagesOf = (text: string, options?: CheckOptions) =>
  check({ name: "test.tenor", text }, options).errors.map(({ message }) => message);

/** A number that the expansion may or may not know. */
interface Plain {
  number: number;
  known: boolean;
}

/**
 * Plain numbers at one point, where the `i`th unknown is `i + 1`, a state's cell is 100 times that
 * less its lag, a column is 1000 times that less its lag, and a chain holds `regimes[lag]`. The row
 * is `row`, and every date covers rows 12 to 23. Every yield is the short rate.
 */
function plainScalars({ regimes = [2, 1], row = 0 }): Scalars<Plain> {
  const known = (number: number) => ({ number, known: true });
  const unknown = (number: number) => ({ number, known: false });
  const lift = ({ number }: Plain) => TRACES.constant(number);
  const lower = (result: Trace, inputs: Plain[]) => ({
    number: result.value!,
    known: inputs.every((input) => input.known),
  });
  const lifted = (matrix: Plain[][]) => matrix.map((cells) => cells.map(lift));
  const onMatrix = (method: "cholesky" | "inverse" | "expm") => (matrix: Plain[][]) =>
    TRACES[method](lifted(matrix)).map((cells) => cells.map((cell) => lower(cell, matrix.flat())));
  return {
    constant: known,
    valueOf: (scalar) => (scalar.known ? scalar.number : undefined),
    apply: (op, ...args) => lower(TRACES.apply(op, ...args.map(lift)), args),
    cholesky: onMatrix("cholesky"),
    inverse: onMatrix("inverse"),
    expm: onMatrix("expm"),
    spectralRadius: (matrix) => lower(TRACES.spectralRadius(lifted(matrix)), matrix.flat()),
    yieldLoadings: ({ shortRate }, maturities) =>
      maturities.map(() => ({ intercepts: shortRate.constants, slopes: shortRate.slopes })),
    param: (cell) => unknown(cell + 1),
    state: (cell, lag) => unknown(100 * (cell + 1) - lag),
    data: (column, lag) => unknown(1000 * (column + 1) - lag),
    regime: (_, lag) => unknown(regimes[lag]),
    row: () => unknown(row),
    rowsOf: () => ({ first: known(12), last: known(23) }),
    dt: () => known(0.25),
    sampleStatistic: (statistic, { number }) => known(statistic === "mean" ? number : -number),
  };
}

export type Point = Parameters<typeof plainScalars>[0] & CheckOptions;

/** A model expanded into plain numbers, without its spans. */
export function expand(text: string, point: Point = {}) {
  const model = loadModel({ name: "test.tenor", text }, point);
  const plain = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(plain);
    if (typeof part !== "object" || part === null) return part;
    if ("known" in part) return (part as Plain).number + 0;
    const fields = Object.entries(part).filter(([key]) => !/span$/i.test(key));
    return Object.fromEntries(fields.map(([key, value]) => [key, plain(value)]));
  };
  const expanded = expandModel(model, plainScalars(point), PANELS);
  return plain(expanded) as ReturnType<typeof expandModel<number>>;
}
