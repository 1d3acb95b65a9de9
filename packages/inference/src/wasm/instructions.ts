// The instructions that Tenor uses, from the WebAssembly Core Specification 2.0, section 5.4.

/** Binary code, flattened only once, when the module is put together. */
export type Bytes = number | Bytes[];

/** What follows an opcode. A `place` is an alignment and an offset in memory. */
export type Immediate = "index" | "integer" | "place" | "lane" | "block";

export function unsigned(value: number): Bytes {
  return value < 128 ? value : [(value & 127) | 128, unsigned(value >>> 7)];
}

function signed(value: number): Bytes {
  return value >= -64 && value < 64 ? value & 127 : [(value & 127) | 128, signed(value >> 7)];
}

export const VECTOR_PREFIX = 0xfd;

export interface Instruction {
  opcode: number;
  isVector: boolean;
  immediates: Immediate[];
}

const plain = (opcode: number, ...immediates: Immediate[]): Instruction => ({
  opcode,
  isVector: false,
  immediates,
});

const vector = (opcode: number, ...immediates: Immediate[]): Instruction => ({
  ...plain(opcode, ...immediates),
  isVector: true,
});

export const INSTRUCTIONS = {
  loop: plain(0x03, "block"),
  if: plain(0x04, "block"),
  end: plain(0x0b),
  br: plain(0x0c, "index"),
  return: plain(0x0f),
  call: plain(0x10, "index"),
  "local.get": plain(0x20, "index"),
  "local.set": plain(0x21, "index"),
  "global.get": plain(0x23, "index"),
  "i32.load": plain(0x28, "place"),
  "f64.load": plain(0x2b, "place"),
  "i32.store": plain(0x36, "place"),
  "i32.const": plain(0x41, "integer"),
  "i32.eqz": plain(0x45),
  "i32.ne": plain(0x47),
  "i32.lt_s": plain(0x48),
  "i32.ge_s": plain(0x4e),
  "i32.add": plain(0x6a),
  "i32.mul": plain(0x6c),
  "i32.and": plain(0x71),
  "i32.trunc_f64_s": plain(0xaa),
  "v128.load": vector(0x00, "place"),
  "v128.load64_splat": vector(0x0a, "place"),
  "v128.store": vector(0x0b, "place"),
  "f64x2.splat": vector(0x14),
  "f64x2.extract_lane": vector(0x21, "lane"),
  "f64x2.replace_lane": vector(0x22, "lane"),
  "f64x2.eq": vector(0x47),
  "f64x2.lt": vector(0x49),
  "f64x2.le": vector(0x4b),
  "v128.and": vector(0x4e),
  "v128.or": vector(0x50),
  "v128.bitselect": vector(0x52),
  "v128.load64_lane": vector(0x57, "place", "lane"),
  "v128.store64_lane": vector(0x5b, "place", "lane"),
  "i64x2.all_true": vector(0xc3),
  "i64x2.shl": vector(0xcb),
  "i64x2.shr_u": vector(0xcd),
  "f64x2.abs": vector(0xec),
  "f64x2.neg": vector(0xed),
  "f64x2.sqrt": vector(0xef),
  "f64x2.add": vector(0xf0),
  "f64x2.sub": vector(0xf1),
  "f64x2.mul": vector(0xf2),
  "f64x2.div": vector(0xf3),
  "f64x2.min": vector(0xf4),
  "f64x2.max": vector(0xf5),
  "f64x2.pmin": vector(0xf6),
  "f64x2.pmax": vector(0xf7),
};

export type Mnemonic = keyof typeof INSTRUCTIONS;

const NO_RESULT = 0x40;

const ENCODINGS: Record<Immediate, (value: number) => Bytes> = {
  index: unsigned,
  integer: signed,
  place: (offset) => [0, unsigned(offset)],
  lane: (lane) => lane,
  block: () => NO_RESULT,
};

const OPCODES = Object.fromEntries(
  Object.entries(INSTRUCTIONS).map(([name, { opcode, isVector }]) => [
    name,
    isVector ? [VECTOR_PREFIX, unsigned(opcode)] : opcode,
  ]),
);

/** An instruction, after the code that puts its operands on the stack. */
export function op(name: Mnemonic, operands: Bytes[] = [], ...values: number[]): Bytes {
  const code = [operands, OPCODES[name]];
  INSTRUCTIONS[name].immediates.forEach((kind, i) => code.push(ENCODINGS[kind](values[i])));
  return code;
}

export const integer = (value: number): Bytes => op("i32.const", [], value);
export const get = (local: number): Bytes => op("local.get", [], local);
export const set = (local: number, value: Bytes): Bytes => op("local.set", [value], local);
export const plus = (value: Bytes, by: number): Bytes =>
  by === 0 ? value : op("i32.add", [value, integer(by)]);
export const times = (value: Bytes, by: number): Bytes => op("i32.mul", [value, integer(by)]);

export const when = (condition: Bytes, body: Bytes): Bytes => [
  op("if", [condition]),
  body,
  op("end"),
];

export const repeatWhile = (condition: Bytes, body: Bytes): Bytes => [
  op("loop"),
  when(condition, [body, op("br", [], 1)]),
  op("end"),
];
