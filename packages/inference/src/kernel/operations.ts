import type { Op } from "../graph/node";
import { type Bytes, op } from "../wasm/instructions";
import { expSeries, type Writer } from "./elementary";
import {
  abs,
  add,
  choose,
  divide,
  isAtMost,
  isEqual,
  isLess,
  masked,
  multiply,
  negate,
  subtract,
} from "./lanes";

/** An argument may be read many times at no cost. */
type Template = (writer: OperationWriter, ...args: Bytes[]) => Bytes;

export interface OperationWriter extends Writer {
  /** The mask of a condition. One that is NaN, as at a blank, does not hold. */
  holds: (condition: Bytes) => Bytes;
  exp: (x: Bytes) => Bytes;
  log: (x: Bytes) => Bytes;
  logNormalCdf: (x: Bytes) => Bytes;
}

const indicator = ({ number }: Writer, mask: Bytes): Bytes => masked(mask, number(1));

function logistic({ body, number, exp }: OperationWriter, x: Bytes): Bytes {
  const small = body.hold(exp(negate(abs(x))));
  return divide(choose(isAtMost(number(0), x), number(1), small), add(number(1), small));
}

function softplus({ body, number, exp, log }: OperationWriter, x: Bytes): Bytes {
  const small = body.hold(exp(negate(abs(x))));
  const sum = body.hold(add(number(1), small));
  // What rounding took from the sum, put back to first order.
  const lost = divide(subtract(small, subtract(sum, number(1))), sum);
  return add(op("f64x2.max", [x, number(0)]), add(log(sum), lost));
}

/** Away from 0 nothing cancels. */
function exprel(writer: OperationWriter, x: Bytes): Bytes {
  const { number, exp } = writer;
  const far = divide(subtract(exp(x), number(1)), x);
  return choose(isLess(number(0.02), abs(x)), far, expSeries(writer, x, 1, 7));
}

/** The operations that have code of their own. The rest are calls to the library. */
export const TEMPLATES: Partial<Record<Op, Template>> = {
  add: (_, a, b) => add(a, b),
  subtract: (_, a, b) => subtract(a, b),
  multiply: (_, a, b) => multiply(a, b),
  divide: (_, a, b) => divide(a, b),
  negate: (_, a) => negate(a),
  abs: (_, a) => abs(a),
  sqrt: (_, a) => op("f64x2.sqrt", [a]),
  min: (_, a, b) => op("f64x2.min", [a, b]),
  max: (_, a, b) => op("f64x2.max", [a, b]),
  exp: ({ exp }, a) => exp(a),
  log: ({ log }, a) => log(a),
  logNormalCdf: ({ logNormalCdf }, a) => logNormalCdf(a),
  logistic,
  softplus,
  exprel,
  less: (writer, a, b) => indicator(writer, isLess(a, b)),
  lessEqual: (writer, a, b) => indicator(writer, isAtMost(a, b)),
  equal: (writer, a, b) => indicator(writer, isEqual(a, b)),
  and: (writer, a, b) => indicator(writer, masked(writer.holds(a), writer.holds(b))),
  or: (writer, a, b) => indicator(writer, op("v128.or", [writer.holds(a), writer.holds(b)])),
  not: ({ holds, number }, a) => choose(holds(a), number(0), number(1)),
  select: ({ holds }, condition, a, b) => choose(holds(condition), a, b),
  gate: ({ holds }, condition, a) => masked(holds(condition), a),
};
