import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@tenor/dsl";
import { errorCode, onFile } from "../files/failure";
import { makeFolders, removeIfEmpty } from "../files/folders";
import type { Pieces } from "../files/write";
import { isLocked, lockFolder } from "./lock";
import { MANIFEST_FILE, RESUME_FILE } from "./manifest";

/** Only one fit can create this file. It goes when the folder first becomes a run. */
const MARKER_FILE = "unfinished";

/** A folder that one fit may write. */
export interface Claim {
  folder: string;
  /** Fixed at the start, as the working directory may change while the chains run. */
  path: string;
  /** Throws if the folder is no longer this fit's. */
  renew(): void;
  /** Writes a file to the disk, under another name until `publish`. */
  draft(file: string, pieces: Pieces): void;
  /** Renames the drafts, in order. That needs no room, so a full disk cannot leave half of them. */
  publish(): void;
  /** Publishes the drafts and then the manifest; only then is the folder a run. */
  finish(manifest: string): void;
  /** Lets another fit take the folder. */
  release(): void;
  /** Releases it and, if this fit began it, removes what it made and nothing else. */
  abandon(): void;
}

/** Claims a new or empty folder. */
export function claimFolder(folder: string): Claim {
  const claim = tryClaim(folder);
  if (claim) return claim;
  throw new InputError(`--out ${folder}: ${occupant(folder)}choose a new or empty folder`);
}

export function numbered(name: string, number: number): string {
  return number === 1 ? name : `${name}-${number}`;
}

/** Claims the first that is free of NAME, NAME-2, NAME-3… */
export function claimFreeFolder(name: string): Claim {
  for (let number = 1; ; number++) {
    const claim = tryClaim(numbered(name, number));
    if (claim) return claim;
  }
}

/** Claims a folder that `holdsFit`. */
export function reclaimFolder(folder: string): Claim {
  return onFile(folder, "written", () => claimOf(folder));
}

export function isUnfinished(folder: string): boolean {
  return fs.existsSync(join(folder, MARKER_FILE));
}

export function holdsRun(folder: string): boolean {
  return fs.existsSync(join(folder, MANIFEST_FILE));
}

/** Whether a fit has begun in a folder. */
export function holdsFit(folder: string): boolean {
  return isUnfinished(folder) || holdsRun(folder);
}

function occupant(folder: string): string {
  if (!holdsFit(folder))
    return fs.statSync(folder).isDirectory() ? "is not empty; " : "is a file; ";
  if (isLocked(folder)) return "holds a fit that is still running; ";
  return holdsRun(folder)
    ? "holds a run, which is never overwritten; add --resume to extend it, or "
    : "holds a fit that was stopped; add --resume to finish it, or ";
}

function tryClaim(folder: string): Claim | undefined {
  const path = resolve(folder);
  return onFile(folder, "written", () => {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing && (!existing.isDirectory() || fs.readdirSync(path).length > 0)) return undefined;
    const made = makeFolders(path);
    try {
      fs.writeFileSync(join(path, MARKER_FILE), "", { flag: "wx" });
    } catch (error) {
      if (errorCode(error) === "EEXIST") return undefined;
      throw error;
    }
    return claimOf(folder, made);
  });
}

/** `made` are the folders made for a new fit. */
function claimOf(folder: string, made?: string[]): Claim {
  const path = resolve(folder);
  const lock = lockFolder(folder, path);
  const draftOf = (file: string): string => join(path, `${file}.draft`);
  const remove = (file: string): void => fs.rmSync(join(path, file), { force: true });
  const drafts = new Set<string>();
  const claim: Claim = {
    folder,
    path,
    renew: () => onFile(folder, "written", lock.renew),
    draft(file, pieces) {
      claim.renew();
      drafts.add(file);
      onFile(join(folder, file), "written", () => writeToDisk(draftOf(file), pieces));
    },
    publish() {
      claim.renew();
      for (const file of drafts) {
        onFile(join(folder, file), "written", () => fs.renameSync(draftOf(file), join(path, file)));
        drafts.delete(file);
      }
    },
    finish(manifest) {
      claim.draft(MANIFEST_FILE, [manifest]);
      claim.publish();
      remove(MARKER_FILE);
    },
    release() {
      for (const file of drafts) fs.rmSync(draftOf(file), { force: true });
      drafts.clear();
      lock.release();
    },
    abandon() {
      if (made) [RESUME_FILE, MARKER_FILE].forEach(remove);
      claim.release();
      removeIfEmpty(made ?? []);
    },
  };
  return claim;
}

/** Flushed, as a power cut could otherwise keep the new name and lose the content. */
function writeToDisk(path: string, pieces: Pieces): void {
  // A killed fit may have left one.
  fs.rmSync(path, { force: true });
  const descriptor = fs.openSync(path, "wx");
  try {
    for (const piece of pieces) fs.writeFileSync(descriptor, piece);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
