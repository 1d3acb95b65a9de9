import type { Op } from "../graph/node";

type Template = (...args: string[]) => string;

const exprelSeries: Template = (x) =>
  [7, 6, 5, 4, 3, 2].reduce((rest, k) => `1 + ${x} * ${1 / k} * (${rest})`, "1");

/** Choices go through memory, as V8 copies the work that leads to a branch into each branch that uses it. */
export const CHOICE_ARRAYS = "const gated = new Float64Array(2), either = new Float64Array(2);";

/** Operations that JavaScript has. The rest are calls to the library, under their own names. */
const TEMPLATES: Partial<Record<Op, Template>> = {
  add: (a, b) => `${a} + ${b}`,
  subtract: (a, b) => `${a} - ${b}`,
  multiply: (a, b) => `${a} * ${b}`,
  divide: (a, b) => `${a} / ${b}`,
  negate: (a) => `-${a}`,
  exp: (a) => `Math.exp(${a})`,
  log: (a) => `Math.log(${a})`,
  sqrt: (a) => `Math.sqrt(${a})`,
  abs: (a) => `Math.abs(${a})`,
  min: (a, b) => `Math.min(${a}, ${b})`,
  max: (a, b) => `Math.max(${a}, ${b})`,
  // Away from 0 nothing cancels, and V8 shares this exp with the one that usually stands beside it.
  exprel: (a) => `Math.abs(${a}) > 0.02 ? (Math.exp(${a}) - 1) / ${a} : ${exprelSeries(a)}`,
  less: (a, b) => `${a} < ${b} ? 1 : 0`,
  lessEqual: (a, b) => `${a} <= ${b} ? 1 : 0`,
  equal: (a, b) => `${a} === ${b} ? 1 : 0`,
  and: (a, b) => `${a} !== 0 && ${b} !== 0 ? 1 : 0`,
  or: (a, b) => `${a} !== 0 || ${b} !== 0 ? 1 : 0`,
  not: (a) => `${a} === 0 ? 1 : 0`,
  select: (condition, a, b) => `(either[0] = ${b}, either[1] = ${a}, either[${condition} & 1])`,
  gate: (condition, a) => `(gated[1] = ${a}, gated[${condition} & 1])`,
};

export function printOperation(op: Op, args: string[]): string {
  return TEMPLATES[op]?.(...args) ?? `operations.${op}(${args.join(", ")})`;
}

export function printNumber(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}
