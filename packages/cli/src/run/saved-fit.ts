// resume.bin: a SHA-256, then a SavedFit in V8's format, which keeps infinities and typed arrays as they are.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Deserializer, Serializer } from "node:v8";
import { InputError } from "@tenor/dsl";
import { type Snapshot, suits } from "@tenor/inference";
import { onFile } from "../files/failure";
import { VERSION } from "../version";
import type { Claim } from "./claim";
import { RESUME_FILE } from "./manifest";
import { damaged } from "./open-manifest";
import type { Task } from "./task";

const DIGEST_LENGTH = 32;
/** In milliseconds: the least time between two saves. */
const LEAST_PAUSE = 2000;
/** A pause is also this many times as long as the last save took. */
const PAUSE_FOR_EACH_SAVE = 50;

export interface SavedFit {
  tenor: string;
  task: Task;
  snapshot?: Snapshot;
  /** In seconds, over all sittings. */
  elapsed: number;
}

const digestOf = (bytes: Uint8Array): Buffer => createHash("sha256").update(bytes).digest();

export function readSavedFit(folder: string): SavedFit | undefined {
  const path = join(folder, RESUME_FILE);
  if (!existsSync(path)) return undefined;
  const file = onFile(path, "read", () => readFileSync(path));
  const bytes = file.subarray(DIGEST_LENGTH);
  if (!digestOf(bytes).equals(file.subarray(0, DIGEST_LENGTH)))
    throw damaged(path, "this file has changed since the fit. Delete it to sample afresh");
  try {
    const reader = new Deserializer(bytes);
    reader.readHeader();
    return reader.readValue();
  } catch {
    throw new InputError(
      `${path}: a newer Node wrote this. Use that, or delete it to sample afresh`,
    );
  }
}

/** Whether its tuning means what this sampler takes it to. */
export function isCurrent({ tenor, snapshot }: SavedFit): boolean {
  return tenor === VERSION && (!snapshot || suits(snapshot));
}

/** Keeps a folder's resume.bin up to date, at a small share of the fit's time. */
export class Saver {
  private isSaved = false;
  private due = 0;

  constructor(
    private readonly claim: Claim,
    private readonly task: Task,
    private readonly elapsed: () => number,
    private snapshot?: Snapshot,
  ) {}

  offer(snapshot: Snapshot): void {
    [this.snapshot, this.isSaved] = [snapshot, false];
    if (performance.now() >= this.due) this.save();
  }

  save(): void {
    if (this.isSaved) return;
    const began = performance.now();
    const { task, snapshot } = this;
    const writer = new Serializer();
    writer.writeHeader();
    writer.writeValue({
      tenor: VERSION,
      task,
      snapshot,
      elapsed: this.elapsed(),
    } satisfies SavedFit);
    const bytes = writer.releaseBuffer();
    this.claim.draft(RESUME_FILE, [digestOf(bytes), bytes]);
    this.claim.publish();
    const now = performance.now();
    this.due = now + Math.max(LEAST_PAUSE, PAUSE_FOR_EACH_SAVE * (now - began));
    this.isSaved = true;
  }
}
