import { endianness } from "node:os";

const PIECE_LENGTH = 1 << 17;

/** Little-endian doubles, in pieces. */
export function* floatPieces(values: Float64Array): Generator<Uint8Array> {
  for (let start = 0; start < values.length; start += PIECE_LENGTH) {
    yield swapIfBigEndian(values.slice(start, start + PIECE_LENGTH));
  }
}

export async function readFloats(
  pieces: AsyncIterable<Uint8Array>,
  length: number,
): Promise<Float64Array> {
  const values = new Float64Array(length);
  const bytes = new Uint8Array(values.buffer);
  let offset = 0;
  for await (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  swapIfBigEndian(values);
  return values;
}

function swapIfBigEndian(values: Float64Array): Buffer {
  const bytes = Buffer.from(values.buffer);
  return endianness() === "BE" ? bytes.swap64() : bytes;
}
