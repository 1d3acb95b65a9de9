import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "@tenor/dsl";

/** A text file's contents: in the encoding that its byte-order mark shows, or else in the one given. */
export function decodeText(path: string, bytes: Uint8Array, encoding = "utf-8"): string {
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\0")) {
    throw new InputError(`${path}: this is not a text file; save it as UTF-8 text`);
  }
  return text;
}
