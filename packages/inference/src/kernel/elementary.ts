// WebAssembly has no exp or log, and a call to JavaScript's costs several times what these do.
import { SCALAR_OPS } from "@tenor/dsl/numeric";
import { solve } from "ml-matrix";
import { range } from "../collections";
import { SURE } from "../numerics/normal-tail";
import type { Body } from "../wasm/body";
import { type Bytes, integer, op, when } from "../wasm/instructions";
import { add, choose, divide, isAtMost, isLess, masked, multiply, negate, subtract } from "./lanes";

/** What the code of an operation is written with. */
export interface Writer {
  body: Body;
  number: (value: number) => Bytes;
  /** Calls the library's version of an operation, lane by lane. */
  inLibrary: (operation: "log" | "logNormalCdf", args: Bytes[]) => Bytes;
}

/** Log 2 in two parts (Cody and Waite 1980). The first ends in zeros, so its multiples are exact. */
const LOG_TWO_HEAD = 2977044471 / 2 ** 32;
const LOG_TWO_TAIL = 1.9082149292705877e-10;
const FRACTION_BITS = 52;
const EXPONENT_BIAS = 1023;
/** Adding this rounds to a whole number, and leaves that number's biased exponent in the last bits. */
const ROUNDER = 1.5 * 2 ** FRACTION_BITS + EXPONENT_BIAS;
const LEAST_NORMAL = 2 ** -1022;

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** Estrin's scheme, whose products do not wait for each other as Horner's do. */
function polynomial(body: Body, coefficients: Bytes[], x: Bytes): Bytes {
  const pairs = range(Math.ceil(coefficients.length / 2)).map((i) => {
    const [low, high] = coefficients.slice(2 * i);
    return high === undefined ? low : add(low, multiply(high, x));
  });
  return pairs.length === 1 ? pairs[0] : polynomial(body, pairs, body.hold(multiply(x, x)));
}

/** The first terms of the series of exp, less its first `skipped` terms and over `x` to that power. */
export function expSeries(writer: Writer, x: Bytes, skipped: number, terms: number): Bytes {
  const coefficients = range(terms).map((k) => writer.number(1 / factorial(k + skipped)));
  return polynomial(writer.body, coefficients, x);
}

export function exp(writer: Writer, argument: Bytes): Bytes {
  const { body, number } = writer;
  // In this order of operands a NaN passes through.
  const x = body.hold(op("f64x2.pmin", [op("f64x2.pmax", [argument, number(-750)]), number(710)]));
  const rounded = (value: Bytes): Bytes => body.hold(add(value, number(ROUNDER)));
  const twoToThe = (power: Bytes): Bytes => op("i64x2.shl", [power, integer(FRACTION_BITS)]);
  const n = body.hold(subtract(rounded(multiply(x, number(Math.LOG2E))), number(ROUNDER)));
  const head = subtract(x, multiply(n, number(LOG_TWO_HEAD)));
  const r = body.hold(subtract(head, multiply(n, number(LOG_TWO_TAIL))));
  const near = add(number(1), add(r, multiply(multiply(r, r), expSeries(writer, r, 2, 12))));
  // Scaling in two halves reaches the subnormal numbers and infinity with no branch.
  const half = rounded(multiply(n, number(0.5)));
  const rest = rounded(subtract(n, subtract(half, number(ROUNDER))));
  return multiply(multiply(near, twoToThe(half)), twoToThe(rest));
}

/** Leaves an operation to the library unless `isUsual` holds in both lanes. */
function deferUnless(isUsual: Bytes, body: Body, inLibrary: Bytes): void {
  body.run(when(op("i32.eqz", [op("i64x2.all_true", [isUsual])]), op("return", [inLibrary])));
}

/** Takes 0 to `SURE` onto 1 to -1, where the tail over exp(-z² / 2) is nearly a polynomial. */
const TAIL = { knee: 4, terms: 17 };
const TAIL_OFFSET = 1 + (2 * TAIL.knee) / SURE;
const TAIL_SCALE = TAIL.knee * (1 + TAIL_OFFSET);

/** The polynomial that agrees with the library's tail at Chebyshev's points. */
function tailCoefficients(): number[] {
  const nodes = range(TAIL.terms).map((k) => Math.cos((Math.PI * (k + 0.5)) / TAIL.terms));
  const tails = nodes
    .map((u) => TAIL_SCALE / (u + TAIL_OFFSET) - TAIL.knee)
    .map((z) => [SCALAR_OPS.normalCdf(-z) * Math.exp((z * z) / 2)]);
  const powers = nodes.map((u) => range(TAIL.terms).map((k) => u ** k));
  return solve(powers, tails).to1DArray();
}

/** A truncated state's mean is nearly always inside its bound, and often far inside. */
export function logNormalCdf(writer: Writer, z: Bytes): Bytes {
  const { body, number, inLibrary } = writer;
  const isSure = body.hold(isLess(number(SURE), z));
  body.run(when(op("i64x2.all_true", [isSure]), op("return", [number(0)])));
  deferUnless(isAtMost(number(0), z), body, inLibrary("logNormalCdf", [z]));
  const u = subtract(divide(number(TAIL_SCALE), add(z, number(TAIL.knee))), number(TAIL_OFFSET));
  const ratio = polynomial(body, tailCoefficients().map(number), body.hold(u));
  const tail = multiply(ratio, exp(writer, multiply(multiply(z, z), number(-0.5))));
  return logNearOne(writer, body.hold(negate(choose(isSure, number(0), tail))), 17, number(0));
}

/** log(1 + f) = 2 atanh(s) = f - s (f - 2 s² / 3 - 2 s⁴ / 5 - …), with `extra` added where it rounds least. */
function logNearOne({ body, number }: Writer, f: Bytes, terms: number, extra: Bytes): Bytes {
  const s = body.hold(divide(f, add(f, number(2))));
  const square = body.hold(multiply(s, s));
  const coefficients = range(terms).map((k) => number(2 / (2 * k + 3)));
  const rest = multiply(s, subtract(f, multiply(square, polynomial(body, coefficients, square))));
  return subtract(f, subtract(rest, extra));
}

export function log(writer: Writer, x: Bytes): Bytes {
  const { body, number, inLibrary } = writer;
  const isNormal = masked(isAtMost(number(LEAST_NORMAL), x), isLess(x, number(Infinity)));
  deferUnless(isNormal, body, inLibrary("log", [x]));

  const [whole, fractionBits] = [2 ** FRACTION_BITS, LEAST_NORMAL - Number.MIN_VALUE];
  const biased = op("v128.or", [op("i64x2.shr_u", [x, integer(FRACTION_BITS)]), number(whole)]);
  const fraction = body.hold(op("v128.or", [masked(x, number(fractionBits)), number(1)]));
  const isHigh = body.hold(isLess(number(Math.SQRT2), fraction));
  const n = body.hold(
    add(subtract(biased, number(whole + EXPONENT_BIAS)), masked(isHigh, number(1))),
  );
  const f = body.hold(
    subtract(choose(isHigh, multiply(fraction, number(0.5)), fraction), number(1)),
  );
  const small = logNearOne(writer, f, 10, multiply(n, number(LOG_TWO_TAIL)));
  return add(multiply(n, number(LOG_TWO_HEAD)), small);
}
