import { type Immediate, INSTRUCTIONS, VECTOR_PREFIX } from "./instructions";
import { type Definition, HOST, MEMORY, type Module, type Signature } from "./module";

const BY_OPCODE = new Map(
  Object.entries(INSTRUCTIONS).map(([name, { opcode, isVector, immediates }]) => [
    `${isVector}:${opcode}`,
    { name, immediates },
  ]),
);

/** A line for each instruction that stores, sets or steers, with those that lead up to it. */
function listBody(body: Uint8Array): string[] {
  let at = 0;
  const read = (isSigned = false): number => {
    const byte = body[at++];
    if (byte >= 128) return byte - 128 + 128 * read(isSigned);
    return isSigned && byte >= 64 ? byte - 128 : byte;
  };
  const readers: Record<Immediate, () => string> = {
    index: () => ` ${read()}`,
    integer: () => ` ${read(true)}`,
    place: () => (at++, ` offset=${read()} align=1`),
    lane: () => ` ${body[at++]}`,
    block: () => (at++, ""),
  };
  const lines = [""];
  while (at < body.length) {
    const first = body[at++];
    const key = first === VECTOR_PREFIX ? `true:${read()}` : `false:${first}`;
    const { name, immediates } = BY_OPCODE.get(key)!;
    lines[lines.length - 1] += ` ${name}${immediates.map((kind) => readers[kind]()).join("")}`;
    if (/store|\.set|^(call|loop|if|end)$/.test(name)) lines.push("");
  }
  return lines.filter((line) => line !== "").map((line) => `   ${line}`);
}

function listSignature({ parameters, results }: Signature): string {
  return `(param ${parameters.join(" ")}) (result ${results.join(" ")})`;
}

function listDefinition(definition: Definition, number: number): string[] {
  const { exportAs, locals, body } = definition;
  const exported = exportAs ? ` (export "${exportAs}")` : "";
  const declared = locals.map(({ type, count }) => ` ${type}`.repeat(count)).join("");
  return [
    `  (func (; function ${number} ;)${exported} ${listSignature(definition)} (local${declared})`,
    ...listBody(body),
    "  )",
  ];
}

/** A module in WebAssembly's text format. */
export function toText({ functions, globals, definitions }: Module): string {
  const imported = (name: string, what: string): string => `  (import "${HOST}" "${name}" ${what})`;
  return [
    "(module",
    imported(MEMORY, "(memory 0)"),
    ...functions.map((signature) => imported(signature.name, `(func ${listSignature(signature)})`)),
    ...globals.map((name) => imported(name, "(global i32)")),
    ...definitions.flatMap((definition, i) => listDefinition(definition, functions.length + i)),
    ")",
  ].join("\n");
}
