import type { Law, Span, Truncation } from "@tenor/dsl";
import { apply, less, negate } from "../graph/algebra";
import { hasOp, isNode, type Scalar } from "../graph/node";
import { supportOf } from "./densities";
import { truncationOf, valuesOf } from "./laws";

/** A condition on the params. A `support` is one that a family's own draws always meet. */
export interface Constraint {
  kind: "support" | "truncation" | "require";
  condition: Scalar;
  span: Span;
}

/** Splits a condition into the simplest conditions that must all hold. */
export function conjuncts(condition: Scalar): Scalar[] {
  if (condition === 1) return [];
  if (!isNode(condition)) return [condition];
  const { op } = condition;
  const [a, b] = condition.args;
  if (op === "and") return condition.args.flatMap(conjuncts);
  if (op !== "less" && op !== "lessEqual") return [condition];
  if (hasOp(a, "max")) return a.args.flatMap((part) => conjuncts(apply(op, part, b)));
  if (hasOp(a, "abs")) {
    return [apply(op, a.args[0], b), apply(op, negate(b), a.args[0])].flatMap(conjuncts);
  }
  return [condition];
}

function between(value: Scalar, { lower, upper }: Truncation<Scalar>): Scalar[] {
  return [
    ...(lower === -Infinity ? [] : [less(lower, value)]),
    ...(upper === Infinity ? [] : [less(value, upper)]),
  ];
}

/** The bounds within which a law's values lie. */
export function constraintsOfLaw(law: Law<Scalar>, span: Span): Constraint[] {
  const values = valuesOf(law);
  const as = (kind: Constraint["kind"], conditions: Scalar[]): Constraint[] =>
    conditions.map((condition) => ({ kind, condition, span }));
  const truncation = truncationOf(law).flatMap((bounds, i) => between(values[i], bounds));
  if (law.kind !== "scalar") return as("truncation", truncation);
  const isCut = law.family === "half_normal" || law.family === "uniform";
  const support = between(law.value, supportOf(law));
  return [...as(isCut ? "truncation" : "support", support), ...as("truncation", truncation)];
}
