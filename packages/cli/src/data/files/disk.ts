// All that reading data asks of the system. The playground has a twin, playground/workers/disk.ts.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@tenor/dsl";
import { modelsFolder } from "../../paths";
import { checkBytes, WORKBOOK_LIMITS } from "./limits";

/** A workbook's sheets as text, or what its reader found wrong. */
export interface Unpacked {
  sheets?: { name: string; rows: string[][] }[];
  fault?: string;
}

export const exists = (path: string): boolean => existsSync(path);

export const bundledPath = (file: string): string => join(modelsFolder(), "data", file);

export function readBytes(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? "a folder" : "a pipe or a device";
      throw new InputError(`${path}: this is ${kind}, not a file`);
    }
    checkBytes(path, stats.size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  }
}

/**
 * A small workbook can unpack to any size, so it is read in a process with limits of its own.
 * That also keeps the library out of every other run's start-up.
 */
export function unpackWorkbook(path: string): Unpacked {
  const { heapMb, seconds, outputBytes } = WORKBOOK_LIMITS;
  const script = fileURLToPath(new URL("./workbook-process.js", import.meta.url));
  const { status, stdout } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${heapMb}`, script],
    { input: readBytes(path), timeout: 1000 * seconds, maxBuffer: outputBytes },
  );
  if (status !== 0) {
    throw new InputError(
      `${path}: this workbook is damaged, or takes more than the limit of ${heapMb} MB or ${seconds} s to unpack; save the sheet as CSV`,
    );
  }
  return JSON.parse(stdout.toString());
}
