import type { Span } from "../errors/diagnostic";
import { fail, Fault } from "../errors/fault";
import { shown } from "../errors/wording";
import { FAMILIES } from "../expand/distributions";
import type { PlacedLaw } from "../expand/laws";
import { runs } from "../expand/tensor";
import type { Priors } from "./priors";
import { familySupport, limitsOf } from "./supports";
import { choleskyOf, valuesOf, type Trace } from "./trace";

/** The relative difference that is put down to rounding. */
export const ROUNDING = 1e-9;

export function checkFinite(cells: Trace[], span: Span, what: string): void {
  const bad = cells.find(({ value }) => value !== undefined && !Number.isFinite(value));
  if (!bad) return;
  const hint = "look for a division by 0, or a `log`, `sqrt`, `chol` or `solve` with no answer";
  fail(span, `${what} must be finite, but is ${shown(bad.value!)}`, hint);
}

function checkPositive(cell: Trace, span: Span, what: string, priors: Priors): void {
  const value = cell.isZero ? 0 : cell.value;
  if (value !== undefined && value <= 0)
    fail(span, `${what} must be positive, but is ${shown(value)}`);
  const prior = priors.negativeIn(cell);
  if (!prior) return;
  throw new Fault({
    span,
    message: `${what} must be positive, but \`${prior.name}\` can be negative`,
    hint: "give it a positive prior, or truncate it with `in (0, inf)`",
    related: { span: prior.law.node.span, message: "this is its prior" },
  });
}

/** A scalar itself or, where a regime picks it, what it is in the first regime. */
export function firstBranch(cell: Trace): Trace {
  let branch = cell;
  while (branch.op === "select") branch = branch.inputs[1];
  return branch;
}

/** Strips what two scalars share, so that `dt * a` and `dt * b` come down to `a` and `b`. */
function differingParts(first: Trace, second: Trace): Trace[] {
  let [a, b] = [first, second].map(firstBranch);
  while (a.op === b.op && (a.op === "multiply" || a.op === "divide") && !a.isZero) {
    const side = a.inputs[0] === b.inputs[0] ? 1 : 0;
    if (a.inputs[1 - side] !== b.inputs[1 - side]) break;
    [a, b] = [a.inputs[side], b.inputs[side]].map(firstBranch);
  }
  return [a, b];
}

export function checkSymmetric(rows: Trace[][], span: Span, what: string, priors?: Priors): void {
  rows.forEach((row, i) => {
    for (let j = 0; j < i; j++) {
      const [a, b] = differingParts(row[j], rows[j][i]);
      const constants = valuesOf([a, b]);
      const scale = Math.sqrt(Math.abs((row[i].value ?? 1) * (rows[j][j].value ?? 1)));
      if (constants && Math.abs(constants[0] - constants[1]) > ROUNDING * scale) {
        const [below, above] = constants.map(shown);
        fail(
          span,
          `${what} must be symmetric, but has ${above} above the diagonal and ${below} below`,
        );
      }
      const prior = priors?.of(a) ?? priors?.of(b);
      if (prior && a !== b && [a, b].every((cell) => cell.leaf || cell.value !== undefined)) {
        throw new Fault({
          span,
          message: `${what} must be symmetric, but \`${prior.name}\` differs from its mirror cell`,
          hint: "give the matrix an `inv_wishart` prior, or build it as `L * L'`",
          related: { span: prior.law.node.span, message: "this is its prior" },
        });
      }
    }
  });
}

function checkCovariance(cells: Trace[], span: Span, what: string, priors?: Priors): void {
  const rows = runs(cells, Math.sqrt(cells.length));
  checkSymmetric(rows, span, what, priors);
  const values = valuesOf(cells);
  if (values && !choleskyOf(runs(values, rows.length)))
    fail(span, `${what} is not positive definite`);
  if (priors)
    rows.forEach((row, i) => checkPositive(row[i], span, `the diagonal of ${what}`, priors));
}

/** Checks the `i`th argument of a law. */
export function checkArgument(placed: PlacedLaw<Trace>, i: number, priors: Priors): void {
  const { family, node, args, law } = placed;
  const { name, rank, positive } = FAMILIES[family].parameters[i];
  const what = `the ${name} of \`${family}\``;
  const { span } = node.args[i];
  checkFinite(args[i], span, what);
  if (positive) for (const cell of args[i]) checkPositive(cell, span, what, priors);
  if (rank === 2) checkCovariance(args[i], span, what, priors);
  if (law.kind === "inv_wishart" && name === "df" && !placed.provisional) {
    const least = law.value.length - 1;
    if (law.df.value !== undefined && law.df.value <= least) {
      fail(span, `${what} must be above ${least}, one less than the size of the matrix`);
    }
  }
}

/** Checks that a law leaves room between its ends. */
export function checkBounds(placed: PlacedLaw<Trace>): void {
  const { family, node, truncation, law } = placed;
  const { lower: least = -Infinity, upper: most = Infinity } = familySupport(placed);
  const support = (): string => `(${shown(least)}, ${shown(most)})`;
  if (least >= most) fail(node.span, `\`${family}\` needs lo below hi, not ${support()}`);
  if (!truncation) return;

  const { span } = node.bounds!;
  const bounded = truncation.flatMap((bounds, i) => {
    const [lower = -Infinity, upper = Infinity] = [bounds.lower.value, bounds.upper.value];
    const written = `(${shown(lower)}, ${shown(upper)})`;
    if (!(lower < upper)) fail(span, `the lower bound must be below the upper, not ${written}`);
    if (lower >= most || upper <= least) {
      fail(span, `${written} lies outside ${support()}, the support of \`${family}\``);
    }
    return bounds.lower.value === -Infinity && bounds.upper.value === Infinity ? [] : [i];
  });
  if (law.kind !== "mvnormal") return;
  for (const i of bounded) {
    const j = bounded.find((other) => other > i && !law.covariance[other][i].isZero);
    if (j === undefined) continue;
    fail(
      span,
      `bounded cells must be uncorrelated, but cells ${i + 1} and ${j + 1} may be correlated`,
    );
  }
}

export function checkSumsToOne(values: number[], span: Span, what: string): void {
  const negative = values.find((value) => value < 0);
  if (negative !== undefined)
    fail(span, `${what} holds the negative probability ${shown(negative)}`);
  const total = values.reduce((a, b) => a + b, 0);
  if (Math.abs(total - 1) > ROUNDING)
    fail(span, `${what} must sum to 1, but sums to ${shown(total)}`);
}

/** Checks that the value which `--set` gives a param is one that its prior allows. */
export function checkFixedValue(placed: PlacedLaw<Trace>, name: string, span: Span): void {
  const { family, value } = placed;
  const what = `the value of \`${name}\``;
  checkFinite(value, span, what);
  const values = valuesOf(value)!;
  // These densities have no value at the end of their support.
  const isOpen = ["lognormal", "gamma", "inv_gamma"].includes(family);
  values.forEach((number, i) => {
    for (const { lower = -Infinity, upper = Infinity } of limitsOf(placed, i)) {
      if (number >= lower && number <= upper && !(isOpen && number === 0)) continue;
      throw new Fault({
        span,
        message: `${what} must lie in (${shown(lower)}, ${shown(upper)}), but is ${shown(number)}`,
        related: { span: placed.node.span, message: "this is its prior" },
      });
    }
  });
  if (family === "dirichlet") checkSumsToOne(values, span, `each row of \`${name}\``);
  if (FAMILIES[family].rank === 2) checkCovariance(value, span, what);
  const step = Math.sqrt(values.length) + 1;
  if (family === "lkj" && values.some((number, i) => i % step === 0 && number !== 1)) {
    fail(span, `${what} must have ones on its diagonal`);
  }
}
