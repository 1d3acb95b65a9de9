import { OPERATIONS, resultCount, type Routine, runRoutine } from "./library";
import { hasOp, isNode, type Operation, type Scalar } from "./node";

// Builders of scalars. They fold constants and keep one normal form: gates outermost, then the
// sign, with the arguments of commutative operations in order.

function plain(op: Operation, ...args: Scalar[]): Scalar {
  const node = args.find(isNode);
  return node ? node.graph.node(op, args) : OPERATIONS[op](...(args as number[]));
}

function commutative(op: Operation, a: Scalar, b: Scalar): Scalar {
  return !isNode(b) || (isNode(a) && a.id > b.id) ? plain(op, b, a) : plain(op, a, b);
}

/** `value` where `condition` holds and otherwise 0, even where `value` is not a number. */
export function gate(condition: Scalar, value: Scalar): Scalar {
  if (!isNode(condition)) return condition ? value : 0;
  if (value === 0) return 0;
  if (hasOp(value, "gate")) {
    const [inner, rest] = value.args;
    if (inner === condition) return value;
    if (isNode(inner) && inner.id < condition.id)
      return plain("gate", inner, gate(condition, rest));
  }
  return plain("gate", condition, value);
}

export function negate(a: Scalar): Scalar {
  if (!isNode(a)) return 0 - a;
  if (hasOp(a, "gate")) return gate(a.args[0], negate(a.args[1]));
  return a.op === "negate" ? a.args[0] : plain("negate", a);
}

export function add(a: Scalar, b: Scalar): Scalar {
  if (a === 0 || b === 0) return a === 0 ? b : a;
  if (hasOp(a, "gate") && hasOp(b, "gate") && a.args[0] === b.args[0]) {
    return gate(a.args[0], add(a.args[1], b.args[1]));
  }
  if (hasOp(a, "negate") && hasOp(b, "negate")) return negate(add(a.args[0], b.args[0]));
  if (hasOp(b, "negate")) return a === b.args[0] ? 0 : plain("subtract", a, b.args[0]);
  if (hasOp(a, "negate")) return add(b, a);
  return commutative("add", a, b);
}

export function subtract(a: Scalar, b: Scalar): Scalar {
  return add(a, negate(b));
}

export function multiply(a: Scalar, b: Scalar): Scalar {
  if (a === 0 || b === 0) return 0;
  if (a === 1 || b === 1) return a === 1 ? b : a;
  if (a === -1 || b === -1) return negate(a === -1 ? b : a);
  if (hasOp(a, "gate")) return gate(a.args[0], multiply(a.args[1], b));
  if (hasOp(b, "gate")) return multiply(b, a);
  if (hasOp(a, "negate")) return negate(multiply(a.args[0], b));
  if (hasOp(b, "negate")) return multiply(b, a);
  return commutative("multiply", a, b);
}

export function divide(a: Scalar, b: Scalar): Scalar {
  if (b === 1 || (a === 0 && isNode(b))) return a;
  if (hasOp(a, "gate")) return gate(a.args[0], divide(a.args[1], b));
  if (hasOp(a, "negate")) return negate(divide(a.args[0], b));
  return plain("divide", a, b);
}

export function power(base: Scalar, exponent: Scalar): Scalar {
  if (exponent === 0) return 1;
  if (exponent === 1) return base;
  if (exponent === 2) return square(base);
  return exponent === 0.5 ? sqrt(base) : plain("power", base, exponent);
}

export function select(condition: Scalar, then: Scalar, otherwise: Scalar): Scalar {
  if (!isNode(condition)) return condition ? then : otherwise;
  if (then === otherwise) return then;
  if (otherwise === 0) return gate(condition, then);
  if (then === 0) return gate(not(condition), otherwise);
  return plain("select", condition, then, otherwise);
}

export function and(a: Scalar, b: Scalar): Scalar {
  if (!isNode(a)) return a ? b : 0;
  if (!isNode(b)) return and(b, a);
  return a === b ? a : commutative("and", a, b);
}

export function or(a: Scalar, b: Scalar): Scalar {
  if (!isNode(a)) return a ? 1 : b;
  if (!isNode(b)) return or(b, a);
  return a === b ? a : commutative("or", a, b);
}

export const not = (a: Scalar): Scalar => (hasOp(a, "not") ? a.args[0] : plain("not", a));
export const less = (a: Scalar, b: Scalar): Scalar => plain("less", a, b);
export const lessEqual = (a: Scalar, b: Scalar): Scalar => plain("lessEqual", a, b);
export const square = (a: Scalar): Scalar => multiply(a, a);
export const half = (a: Scalar): Scalar => multiply(0.5, a);
export const exp = (a: Scalar): Scalar => plain("exp", a);
export const log = (a: Scalar): Scalar => (hasOp(a, "exp") ? a.args[0] : plain("log", a));
export const sqrt = (a: Scalar): Scalar => plain("sqrt", a);
export const abs = (a: Scalar): Scalar => plain("abs", a);
export const max = (a: Scalar, b: Scalar): Scalar => plain("max", a, b);
export const min = (a: Scalar, b: Scalar): Scalar => plain("min", a, b);
export const logistic = (a: Scalar): Scalar => plain("logistic", a);
export const softplus = (a: Scalar): Scalar => plain("softplus", a);
export const logGamma = (a: Scalar): Scalar => plain("logGamma", a);

const BUILDERS: Partial<Record<Operation, (...args: Scalar[]) => Scalar>> = {
  add,
  subtract,
  multiply,
  divide,
  power,
  negate,
  log,
  gate,
  select,
  and,
  or,
  not,
};

export function apply(op: Operation, ...args: Scalar[]): Scalar {
  return BUILDERS[op]?.(...args) ?? plain(op, ...args);
}

/** Combines in a balanced tree, which keeps expressions shallow and lets the processor overlap them. */
function combine(terms: Scalar[], join: (a: Scalar, b: Scalar) => Scalar, empty: number): Scalar {
  if (terms.length <= 1) return terms[0] ?? empty;
  const middle = terms.length >> 1;
  const [left, right] = [terms.slice(0, middle), terms.slice(middle)];
  return join(combine(left, join, empty), combine(right, join, empty));
}

/** Terms under one gate are added under it, so that its condition is tested once. */
export function sum(terms: Scalar[]): Scalar {
  const open: Scalar[] = [];
  const gated = new Map<Scalar, Scalar[]>();
  for (const term of terms) {
    if (hasOp(term, "gate")) {
      const [condition, value] = term.args;
      if (!gated.get(condition)?.push(value)) gated.set(condition, [value]);
    } else if (term !== 0) open.push(term);
  }
  for (const [condition, values] of gated) open.push(gate(condition, sum(values)));
  return combine(open, add, 0);
}

export const product = (factors: Scalar[]): Scalar => combine(factors, multiply, 1);
export const all = (conditions: Scalar[]): Scalar => combine(conditions, and, 1);

/** The results of a routine that stays whole in the graph. */
export function call(routine: Routine, size: number, args: readonly Scalar[]): Scalar[] {
  const graph = args.find(isNode)?.graph;
  if (!graph) return Array.from(runRoutine(routine, size, args as number[]));
  const whole = graph.node("call", args, routine, size);
  return Array.from({ length: resultCount(routine, size) }, (_, index) =>
    graph.node("pick", [whole], "", index),
  );
}
