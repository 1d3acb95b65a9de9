import { didYouMean, InputError, ModelError, type Param } from "@tenor/dsl";
import { range } from "../collections";
import { interpreter } from "../graph/interpret";
import { cholesky } from "../graph/matrix";
import { isNode, type Scalar } from "../graph/node";
import type { JointPrior, Prior } from "../lower/joint-prior";

/** A number, or nested arrays of numbers, for each param. */
export type Values = Record<string, unknown>;

/** Values typed to a few digits may miss symmetry, or a sum of one, by this much. */
const ROUNDING = 1e-6;

export function flatten(value: unknown, shape: number[], place: string): number[] {
  if (shape.length === 0) {
    if (typeof value === "number" && Number.isFinite(value)) return [value];
    throw new InputError(`The value of \`${place}\` must be a number.`);
  }
  if (!Array.isArray(value) || value.length !== shape[0]) {
    const found = Array.isArray(value) ? `has ${value.length}` : "is not an array";
    throw new InputError(
      `The value of \`${place}\` must be an array of ${shape.join(" × ")}, but it ${found}.`,
    );
  }
  return value.flatMap((part, i) => flatten(part, shape.slice(1), `${place}[${i + 1}]`));
}

function checkJointSupport({ law, name }: Prior, params: number[]): void {
  const at = (cell: Scalar): number => (isNode(cell) ? params[cell.index] : cell);
  if (law.kind === "dirichlet") {
    const row = law.value.map(at);
    if (row.every((p) => p >= 0) && Math.abs(row.reduce((a, b) => a + b) - 1) < ROUNDING) return;
    throw new InputError(`The values of \`${name}\` must be probabilities that sum to 1.`);
  }
  if (law.kind !== "inv_wishart" && law.kind !== "lkj") return;
  if (cholesky(law.value.map((row) => row.map(at))).every((row, i) => (row[i] as number) > 0))
    return;
  throw new InputError(`The value of \`${name}\` must be positive definite.`);
}

/**
 * Reads the params' cells from values by name, refusing any outside their family's support. A
 * truncation or a `require` restricts the prior alone, and is not applied.
 */
export function readValues(values: Values, declared: Param<Scalar>[], prior: JointPrior): number[] {
  const names = declared.map(({ name }) => name);
  const unknown = Object.keys(values).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) ?? `its params are ${names.join(", ") || "none"}`;
    throw new InputError(
      `The values name \`${unknown}\`, which is not a param of the model; ${hint}`,
    );
  }
  const params: number[] = [];
  for (const { name, shape, cells, cellNames } of declared) {
    if (!Object.hasOwn(values, name)) {
      if (!cells.some(isNode)) continue;
      throw new InputError(`The values lack the param \`${name}\`.`);
    }
    flatten(values[name], shape, name).forEach((value, i) => {
      const cell = cells[i];
      const expected = isNode(cell) ? (params[cell.index] ??= value) : cell;
      if (Math.abs(value - expected) <= ROUNDING * Math.abs(expected)) return;
      const why = isNode(cell) ? "the matrix is symmetric" : "the model fixes that cell";
      throw new InputError(`The value of \`${cellNames[i]}\` must be ${expected}, as ${why}.`);
    });
  }
  for (const part of prior.priors) checkJointSupport(part, params);
  const supports = prior.constraints.filter(({ kind }) => kind === "support");
  const met = interpreter(supports.map(({ condition }) => condition))(({ index }) => params[index]);
  const broken = supports[met.indexOf(0)];
  if (broken)
    throw new ModelError([
      { span: broken.span, message: "the value given lies outside this prior's support" },
    ]);
  return params;
}

/** The inverse of `readValues`. */
export function writeValues(params: number[], declared: Param<Scalar>[]): Values {
  const nest = (cells: number[], shape: number[]): unknown => {
    if (shape.length === 0) return cells[0];
    const size = cells.length / shape[0];
    return range(shape[0]).map((i) => nest(cells.slice(i * size, (i + 1) * size), shape.slice(1)));
  };
  return Object.fromEntries(
    declared.map(({ name, shape, cells }) => [
      name,
      nest(
        cells.map((cell) => (isNode(cell) ? params[cell.index] : cell)),
        shape,
      ),
    ]),
  );
}
