// Every number in a kernel is a vector of two lanes: two dates where a loop can take them together,
// and otherwise the same number twice.
import { type Bytes, integer, type Mnemonic, op } from "../wasm/instructions";

export const NUMBER_BYTES = 8;
export const VECTOR_BYTES = 16;

type Binary = (a: Bytes, b: Bytes) => Bytes;

const binary =
  (name: Mnemonic): Binary =>
  (a, b) =>
    op(name, [a, b]);

export const add = binary("f64x2.add");
export const subtract = binary("f64x2.sub");
export const multiply = binary("f64x2.mul");
export const divide = binary("f64x2.div");
export const abs = (a: Bytes): Bytes => op("f64x2.abs", [a]);
export const negate = (a: Bytes): Bytes => op("f64x2.neg", [a]);

/** Comparisons give masks: all of a lane's bits, or none. */
export const isLess = binary("f64x2.lt");
export const isAtMost = binary("f64x2.le");
export const isEqual = binary("f64x2.eq");
export const masked = binary("v128.and");
export const choose = (mask: Bytes, a: Bytes, b: Bytes): Bytes =>
  op("v128.bitselect", [a, b, mask]);

const NOWHERE = integer(0);

export const loadVector = (address: number): Bytes => op("v128.load", [NOWHERE], address);
export const storeVector = (address: number, value: Bytes): Bytes =>
  op("v128.store", [NOWHERE, value], address);

export const loadNumber = (offset: number, from = NOWHERE): Bytes =>
  op("v128.load64_splat", [from], offset);
export const storeLane = (offset: number, value: Bytes, lane = 0, from = NOWHERE): Bytes =>
  op("v128.store64_lane", [from, value], offset, lane);

export const laneOf = (value: Bytes, lane: number): Bytes =>
  op("f64x2.extract_lane", [value], lane);

/** A vector of one number twice, or of two. */
export function fromLanes([first, second]: Bytes[]): Bytes {
  const twice = op("f64x2.splat", [first]);
  return second === undefined ? twice : op("f64x2.replace_lane", [twice, second], 1);
}
