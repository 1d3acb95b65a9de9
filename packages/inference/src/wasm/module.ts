// The binary format of a module: WebAssembly Core Specification 2.0, section 5.5.
import { type Bytes, op, unsigned } from "./instructions";

const VALUE_TYPES = { i32: 0x7f, f64: 0x7c, v128: 0x7b };
export type ValueType = keyof typeof VALUE_TYPES;

export interface Signature {
  parameters: ValueType[];
  results: ValueType[];
}

export interface Definition extends Signature {
  locals: { type: ValueType; count: number }[];
  /** Without the closing `end`. */
  body: Uint8Array;
  exportAs?: string;
}

/** A module imports its memory, the `functions` and the `globals`, which are integers, from `HOST`. */
export interface Module {
  functions: (Signature & { name: string })[];
  globals: string[];
  /** Numbered on from the imported functions. */
  definitions: Definition[];
}

export const HOST = "host";
export const MEMORY = "memory";

const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const Section = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const Kind = { function: 0, memory: 2, global: 3 };
const FUNCTION_TYPE = 0x60;

export function flatten(code: Bytes): Uint8Array {
  const bytes: number[] = [];
  const visit = (parts: Bytes[]): void => {
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (typeof part === "number") bytes.push(part);
      else visit(part);
    }
  };
  visit([code]);
  return new Uint8Array(bytes);
}

function join(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

const list = (items: Bytes[]): Bytes => [unsigned(items.length), items];
const ascii = (name: string): Bytes => list(Array.from(name, (letter) => letter.charCodeAt(0)));
const types = (names: ValueType[]): Bytes => list(names.map((name) => VALUE_TYPES[name]));

function sized(parts: Uint8Array[]): Uint8Array {
  const whole = join(parts);
  return join([flatten(unsigned(whole.length)), whole]);
}

function section(id: number, items: Uint8Array[]): Uint8Array {
  return join([flatten(id), sized([flatten(unsigned(items.length)), ...items])]);
}

function encodeBody({ locals, body }: Definition): Uint8Array {
  const declared = list(locals.map(({ type, count }) => [unsigned(count), VALUE_TYPES[type]]));
  return sized([flatten(declared), body, flatten(op("end"))]);
}

/** Each function has a type of its own, with the same number. */
export function encode({ functions, globals, definitions }: Module): Uint8Array {
  const imported = (name: string, ...what: Bytes[]): Bytes => [ascii(HOST), ascii(name), what];
  const numberOf = (definition: number): Bytes => unsigned(functions.length + definition);
  const signatures = [...functions, ...definitions].map(({ parameters, results }) => [
    FUNCTION_TYPE,
    types(parameters),
    types(results),
  ]);
  const imports = [
    imported(MEMORY, Kind.memory, 0, 0),
    ...functions.map(({ name }, i) => imported(name, Kind.function, unsigned(i))),
    ...globals.map((name) => imported(name, Kind.global, VALUE_TYPES.i32, 0)),
  ];
  const exports = definitions.flatMap(({ exportAs }, i) =>
    exportAs ? [[ascii(exportAs), Kind.function, numberOf(i)]] : [],
  );
  return join([
    flatten(PREAMBLE),
    section(Section.types, signatures.map(flatten)),
    section(Section.imports, imports.map(flatten)),
    section(
      Section.functions,
      definitions.map((_, i) => flatten(numberOf(i))),
    ),
    section(Section.exports, exports.map(flatten)),
    section(Section.code, definitions.map(encodeBody)),
  ]);
}
