import { exprel, logistic, normalCdf, softplus } from "./special";

/** The scalar operations to which every expression comes down. A condition is 1 or 0. */
export type ScalarOp =
  | "add"
  | "subtract"
  | "multiply"
  | "divide"
  | "power"
  | "negate"
  | "exp"
  | "log"
  | "sqrt"
  | "abs"
  | "min"
  | "max"
  | "logistic"
  | "softplus"
  | "normalCdf"
  | "exprel"
  | "less"
  | "lessEqual"
  | "equal"
  | "and"
  | "or"
  | "not"
  | "select";

/** What each scalar operation means on numbers. */
export const SCALAR_OPS: Record<ScalarOp, (...args: number[]) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  power: (a, b) => a ** b,
  negate: (a) => -a,
  exp: Math.exp,
  log: Math.log,
  sqrt: Math.sqrt,
  abs: Math.abs,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  logistic,
  softplus,
  normalCdf,
  exprel,
  less: (a, b) => (a < b ? 1 : 0),
  lessEqual: (a, b) => (a <= b ? 1 : 0),
  equal: (a, b) => (a === b ? 1 : 0),
  and: (a, b) => (a && b ? 1 : 0),
  or: (a, b) => (a || b ? 1 : 0),
  not: (a) => (a ? 0 : 1),
  select: (condition, then, otherwise) => (condition ? then : otherwise),
};
