import type { Op } from "../graph/node";

type Template = (...args: string[]) => string;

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
  exprel: (a) => `Math.abs(${a}) > 0.02 ? (Math.exp(${a}) - 1) / ${a} : operations.exprel(${a})`,
  less: (a, b) => `${a} < ${b} ? 1 : 0`,
  lessEqual: (a, b) => `${a} <= ${b} ? 1 : 0`,
  equal: (a, b) => `${a} === ${b} ? 1 : 0`,
  and: (a, b) => `${a} !== 0 && ${b} !== 0 ? 1 : 0`,
  or: (a, b) => `${a} !== 0 || ${b} !== 0 ? 1 : 0`,
  not: (a) => `${a} === 0 ? 1 : 0`,
  select: (condition, a, b) => `${condition} !== 0 ? ${a} : ${b}`,
  gate: (condition, a) => `${condition} !== 0 ? ${a} : 0`,
};

export function printOperation(op: Op, args: string[]): string {
  return TEMPLATES[op]?.(...args) ?? `operations.${op}(${args.join(", ")})`;
}

export function printNumber(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}
