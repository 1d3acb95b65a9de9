import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname } from "node:path";
import { InputError } from "@tenor/dsl";
import { onFile } from "./failure";
import { makeFolders } from "./folders";

/** A file's content, in pieces, so that a big one is never in memory whole. */
export type Pieces = Iterable<string | Uint8Array>;

/** Writes files that must not exist yet: all of them, or none. */
export function createFiles(files: Map<string, Pieces>): void {
  for (const path of files.keys()) {
    if (fs.existsSync(path)) {
      throw new InputError(
        `${path}: already exists, and is never overwritten; choose another name`,
      );
    }
  }
  const created: string[] = [];
  try {
    for (const [path, pieces] of files) {
      onFile(path, "written", () => makeFolders(dirname(path)));
      createFile(path, pieces);
      created.push(path);
    }
  } catch (error) {
    for (const path of created) fs.rmSync(path);
    throw error;
  }
}

/** Fails if the file exists, and leaves none behind if it cannot be finished. An error gives `name`. */
function createFile(path: string, pieces: Pieces, name = path): void {
  onFile(name, "written", () => {
    const descriptor = fs.openSync(path, "wx");
    try {
      try {
        for (const piece of pieces) fs.writeFileSync(descriptor, piece);
      } finally {
        fs.closeSync(descriptor);
      }
    } catch (error) {
      fs.rmSync(path);
      throw error;
    }
  });
}

/** Replaces a file's text in one step, so that a full disk or a crash cannot lose it. */
export function replaceFile(path: string, text: string): void {
  onFile(path, "written", () => {
    const target = fs.realpathSync(path);
    fs.accessSync(target, fs.constants.W_OK);
    putFile(target, text, fs.statSync(target).mode);
  });
}

/** Writes a file in one step, in the place of any that has its name. */
export function putFile(path: string, text: string, mode?: number): void {
  // Machines that share a folder may share process ids too.
  const draft = `${path}.${randomUUID()}.tmp`;
  createFile(draft, [text], path);
  try {
    if (mode !== undefined) fs.chmodSync(draft, mode);
    onFile(path, "written", () => fs.renameSync(draft, path));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
