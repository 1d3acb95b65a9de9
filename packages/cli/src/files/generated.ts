// A generated file ends with a digest of itself, so that making it again can lose no one's work.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@tenor/dsl";
import { onFile } from "./failure";
import { makeFolders } from "./folders";
import { putFile, replaceFile } from "./write";

export interface Generated {
  path: string;
  /** It ends with a line break. */
  text: string;
  language: "markup" | "latex";
}

/** Line ends do not count, as version control may change them. */
const withPlainEnds = (text: string): string => text.replaceAll("\r", "");

function sealed({ text: written, language }: Omit<Generated, "path">): string {
  const text = withPlainEnds(written);
  const seal = `Made by Tenor: ${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
  return `${text}${language === "latex" ? `% ${seal}` : `<!-- ${seal} -->`}\n`;
}

/** Throws if there is a file, unless it is just as Tenor wrote it. */
export function refuseToOverwrite({ path, language }: Omit<Generated, "text">): void {
  if (!existsSync(path)) return;
  const found = withPlainEnds(onFile(path, "written", () => readFileSync(path, "utf8")));
  const text = found.slice(0, found.lastIndexOf("\n", found.length - 2) + 1);
  if (found === sealed({ text, language })) return;
  throw new InputError(
    `${path}: already exists, and is not as \`report\` wrote it; delete it, or choose another name`,
  );
}

/** Writes none of the files if one of them would lose anything. */
export function writeGenerated(files: Generated[]): void {
  files.forEach(refuseToOverwrite);
  for (const file of files) {
    onFile(file.path, "written", () => makeFolders(dirname(file.path)));
    (existsSync(file.path) ? replaceFile : putFile)(file.path, sealed(file));
  }
}
