// The model travels in the fragment, which a browser sends to no server.
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { InputError, LIMITS } from "@tenor/dsl";

const PREFIX = "#model=";
/** Its checksum tells a link that was cut short from a shorter model. */
const COMPRESSION = "gzip";

export async function fragmentOf(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  return PREFIX + toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export const holdsModel = (fragment: string): boolean => fragment.startsWith(PREFIX);

export async function modelOf(fragment: string): Promise<string> {
  const text = await unpack(fragment.slice(PREFIX.length)).catch(() => {
    throw new InputError("This link is damaged or was cut short. Ask for it again.");
  });
  if (text.length <= LIMITS.fileLength) return text;
  throw new InputError(`This link holds more than the limit of ${LIMITS.fileLength} characters.`);
}

/** Stops reading once the text is past the limit. */
async function unpack(encoded: string): Promise<string> {
  const reader = new Blob([new Uint8Array(fromBase64url(encoded))])
    .stream()
    .pipeThrough(new DecompressionStream(COMPRESSION))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  while (text.length <= LIMITS.fileLength) {
    const { value, done } = await reader.read();
    if (done) break;
    text += value;
  }
  await reader.cancel();
  return text;
}
