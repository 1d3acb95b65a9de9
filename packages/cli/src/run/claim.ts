import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@tenor/dsl";
import { errorCode, onFile } from "../files/failure";
import { makeFolders, removeIfEmpty } from "../files/folders";
import { createFile, type Pieces } from "../files/write";
import { MANIFEST_FILE } from "./manifest";

/** Only one fit can create this file. When all else is written, it is filled and renamed. */
const MARKER_FILE = "unfinished";

/** A folder that belongs to one fit. */
export interface Claim {
  folder: string;
  write(file: string, pieces: Pieces): void;
  /** Writes the manifest in one step; only then is the folder a run. */
  finish(manifest: string): void;
  /** Removes what this fit made, and nothing else. */
  abandon(): void;
}

/** Claims a new or empty folder. */
export function claimFolder(folder: string): Claim {
  const claim = tryClaim(folder);
  if (claim) return claim;
  throw new InputError(`--out ${folder}: ${occupant(folder)}; choose a new or empty folder`);
}

/** Claims the first that is free of NAME, NAME-2, NAME-3… */
export function claimFreeFolder(name: string): Claim {
  for (let number = 1; ; number++) {
    const claim = tryClaim(number === 1 ? name : `${name}-${number}`);
    if (claim) return claim;
  }
}

export function isUnfinished(folder: string): boolean {
  return fs.existsSync(join(folder, MARKER_FILE));
}

function occupant(folder: string): string {
  if (isUnfinished(folder)) return "holds a fit that is still running, or was killed";
  if (fs.existsSync(join(folder, MANIFEST_FILE))) return "holds a run, which is never overwritten";
  return fs.statSync(folder).isDirectory() ? "is not empty" : "is a file";
}

function tryClaim(folder: string): Claim | undefined {
  // Fixed now, as the working directory may change while the chains run.
  const path = resolve(folder);
  const marker = join(path, MARKER_FILE);
  return onFile(folder, "written", () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && (!existing.isDirectory() || fs.readdirSync(path).length > 0)) return undefined;
    const made = makeFolders(path);
    try {
      fs.writeFileSync(marker, "", { flag: "wx" });
    } catch (error) {
      if (errorCode(error) === "EEXIST") return undefined;
      throw error;
    }
    return claimOf(folder, path, made);
  });
}

function claimOf(folder: string, path: string, made: string[]): Claim {
  const marker = join(path, MARKER_FILE);
  const written = [marker];
  return {
    folder,
    write(file, pieces) {
      createFile(join(path, file), pieces);
      written.push(join(path, file));
    },
    finish(manifest) {
      onFile(join(folder, MANIFEST_FILE), "written", () => {
        fs.writeFileSync(marker, manifest);
        fs.renameSync(marker, join(path, MANIFEST_FILE));
      });
    },
    abandon() {
      for (const file of written) fs.rmSync(file, { force: true });
      removeIfEmpty(made);
    },
  };
}
