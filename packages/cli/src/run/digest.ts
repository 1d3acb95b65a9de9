import { createHash } from "node:crypto";

export interface Digest {
  add(piece: string | Uint8Array): void;
  hex(): string;
}

/** A file's SHA-256. In text, line endings do not count: Git and mail may change them. */
export function startDigest(file: string): Digest {
  const hash = createHash("sha256");
  const binary = file.endsWith(".bin");
  return {
    add(piece) {
      if (binary) hash.update(piece);
      else hash.update(Buffer.from(piece).toString("latin1").replaceAll("\r", ""), "latin1");
    },
    hex: () => hash.digest("hex"),
  };
}
